/* One actor's tick: platforms, control, the body, respawning, the sprite. */
#include "actor/motion.h"
#include "actor/respawn.h"
#include "actor/ride.h"

/* Frames between searches for a place to respawn, while all are blocked. */
static const float respawn_retry = 15;

amb_setting amb_setting_of(const amb_scene *scene, const amble_tuning *tuning) {
    return (amb_setting){
        .scene = scene,
        .tuning = tuning,
        .step = AMB_FRAMES_PER_SECOND / tuning->tick_rate,
        .seconds = 1 / tuning->tick_rate,
        .wall_angles = amb_wall_angles_of(tuning->wall_stop_angle),
        .direction_grip = amb_direction_grip(tuning->direction_hysteresis),
    };
}

static float friction_under(const amb_actor *actor, const amb_setting *setting) {
    if (!amb_is_grounded(actor)) return setting->tuning->air_friction;
    uint32_t ground = actor->footing.solid;
    float own = ground == AMB_NONE ? -1 : setting->scene->solids[ground].friction;
    return own < 0 ? setting->tuning->friction : own;
}

static void run_control(amb_control_tick *tick, amb_actor *actor, const amb_setting *setting,
                        const amb_controls *controls) {
    *tick = (amb_control_tick){
        .control = &actor->control,
        .velocity = &actor->velocity,
        .tuning = setting->tuning,
        .step = setting->step,
        .grounded = amb_is_grounded(actor),
        .friction = friction_under(actor, setting),
    };
    amb_control_steer(tick, controls);
    if (tick->cues & AMB_CUE_JUMP) amb_leave_ground(actor, setting);
    amb_control_move(tick);
}

static void vanish(amb_actor *actor, const amb_setting *setting) {
    amb_actor_place(actor, actor->position);
    actor->respawning = true;
    actor->respawn_wait = setting->tuning->respawn_delay;
    actor->control.driven = actor->control.hit_wall = false;
}

static void wait_to_respawn(amb_actor *actor, const amb_setting *setting, amb_outcome *outcome) {
    actor->control.pressed = 0;
    if (actor->respawn_wait > 0) {
        actor->respawn_wait = amb_count_down(actor->respawn_wait, setting->step);
        return;
    }
    vec3 place;
    if (!amb_find_safe_place(actor, setting, &place)) {
        actor->respawn_wait = respawn_retry;
        return;
    }
    amb_actor_place(actor, place);
    amb_settle(actor, setting, 1);
    outcome->cues |= AMB_CUE_RESPAWN;
}

static void note_landing(const amb_actor *actor, bool was_grounded, float vertical_speed,
                         amb_outcome *outcome) {
    if (was_grounded || !amb_is_grounded(actor)) return;
    outcome->cues |= AMB_CUE_LAND;
    outcome->landing_speed = amb_max(-vertical_speed, 0);
}

static bool has_fallen_out(const amb_actor *actor, const amb_setting *setting) {
    float lowest = setting->scene->lowest;
    return lowest < FLT_MAX && !amb_is_grounded(actor) &&
           actor->position.y < lowest - setting->tuning->floor_margin;
}

static void live(amb_actor *actor, const amb_setting *setting, const amb_actor_input *input,
                 amb_outcome *outcome) {
    if (actor->unsettled || setting->solids_changed) amb_settle(actor, setting, 0);
    amb_look_around(actor, setting->scene, input->vicinity);

    if (setting->platforms_moved && (input->vicinity->platform_count || actor->deck != AMB_NONE)) {
        bool was_grounded = amb_is_grounded(actor);
        float vertical_speed = actor->velocity.y;
        if (!amb_ride_platforms(actor, setting, input->vicinity)) {
            outcome->cues = AMB_CUE_CRUSHED;
            return;
        }
        note_landing(actor, was_grounded, vertical_speed, outcome);
    }

    bool was_at_wall = actor->control.hit_wall;
    amb_control_tick control;
    run_control(&control, actor, setting, &input->controls);
    bool was_grounded = amb_is_grounded(actor);
    float vertical_speed = actor->velocity.y;
    amb_move_actor(actor, setting, input, &control, was_at_wall);
    outcome->cues |= control.cues;
    note_landing(actor, was_grounded, vertical_speed, outcome);
    amb_control_note_footing(&actor->control, amb_is_grounded(actor), setting->tuning,
                             setting->step);

    amb_note_standing_place(actor);
    if (has_fallen_out(actor, setting)) outcome->cues |= AMB_CUE_FELL;
}

static void act(amb_actor *actor, const amb_setting *setting, const amb_actor_input *input,
                amb_outcome *outcome) {
    outcome->cues = 0;
    if (!actor->respawning) live(actor, setting, input, outcome);
    if (outcome->cues & (AMB_CUE_CRUSHED | AMB_CUE_FELL)) {
        outcome->lost_at = actor->position;
        vanish(actor, setting);
    }
    if (actor->respawning) wait_to_respawn(actor, setting, outcome);
    if (actor->control.hit_wall) outcome->cues |= AMB_CUE_AT_WALL;
}

static bool is_faster(vec3 velocity, float speed) {
    return velocity.x * velocity.x + velocity.z * velocity.z > speed * speed;
}

static void animate(amb_actor *actor, const amb_setting *setting, const amb_actor_input *input) {
    const amb_control *control = &actor->control;
    amb_doing doing = {
        .modes = control->flags,
        .grounded = amb_is_grounded(actor),
        .rising = actor->velocity.y > 0,
        .moving = control->driven || is_faster(actor->velocity, setting->tuning->walk_threshold),
        .keeps_state = control->flags & AMBLE_GATE_MESSAGE,
    };
    amb_sprite_animate(&actor->sprite, input->clips, doing, setting->step);
    actor->sprite.direction = amb_direction_of(control->heading, input->controls.camera,
                                               actor->sprite.direction, setting->direction_grip);
}

void amb_actor_hold_still(amb_actor *actor, const amb_setting *setting) {
    if (actor->unsettled && !actor->respawning) amb_settle(actor, setting, 1);
    amb_control_freeze(&actor->control, &actor->velocity);
}

/* The short path for an actor that stands on fixed ground, with nothing to move it. */
static bool rests(amb_actor *actor, const amb_setting *setting, const amb_actor_input *input) {
    if (!amb_is_zero(actor->velocity) || !amb_is_zero(input->push) ||
        !amb_is_standing(&actor->footing) || actor->deck != AMB_NONE || actor->unsettled ||
        setting->solids_changed)
        return false;
    amb_look_around(actor, setting->scene, input->vicinity);
    return !(input->vicinity->platform_count &&
             amb_is_in_traffic(actor, setting, input->vicinity)) &&
           amb_control_rest(&actor->control, &input->controls, setting->tuning, setting->step);
}

void amb_actor_tick(amb_actor *actor, const amb_setting *setting, const amb_actor_input *input,
                    amb_outcome *outcome) {
    actor->previous_position = actor->position;
    if (rests(actor, setting, input)) {
        outcome->cues = AMB_CUE_IDLE;
    } else {
        act(actor, setting, input, outcome);
    }
    animate(actor, setting, input);
    outcome->generation = actor->thing.slot.generation;
    outcome->tag = actor->thing.tag;
    outcome->position = actor->position;
}
