/* One actor's tick: platforms, control, the body, respawning, the sprite. */
#include "actor/respawn.h"
#include "actor/ride.h"

#include "collide/unstick.h"

/* A body placed this close above the ground stands on it. */
static const float placing_gap = 0.01f;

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

static void begin_body(amb_body *body, const amb_actor *actor, const amb_setting *setting,
                       amb_vicinity *vicinity, float fraction) {
    amb_body_begin(body, &actor->build, setting->tuning->step_depth,
                   amb_viewpoint_of(actor, setting->scene, actor->position, fraction), vicinity,
                   actor->footing);
}

static void settle(amb_actor *actor, const amb_setting *setting, float fraction) {
    amb_body body;
    begin_body(&body, actor, setting, NULL, fraction);
    if (amb_is_stuck(&body)) amb_unstick(&body);
    /* One that was already in the air lands in its own time, with its event. */
    bool may_stand = actor->unsettled || amb_is_grounded(actor);
    if (may_stand && actor->velocity.y <= 0 && !amb_is_flying(actor))
        amb_body_land(&body, placing_gap + AMB_TOUCH);
    amb_body_drop_rounding(&body);
    amb_adopt_stance(actor, setting, &body);
    amb_note_standing_place(actor);
    actor->unsettled = false;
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

/* Applies a tick of gravity, and returns the exact rise over it, whatever the tick rate. */
static float fall(float *speed, const amble_tuning *tuning) {
    float seconds = 1 / tuning->tick_rate, terminal = -tuning->max_fall_speed;
    float start = amb_max(*speed, terminal), end = start - tuning->gravity * seconds;
    /* At the very top it is no longer rising, however the ticks before it rounded. */
    *speed = start > 0 && amb_abs(end) < AMB_TOUCH ? 0 : amb_tidy(amb_max(end, terminal));
    if (end >= terminal) return (start + end) / 2 * seconds;
    float speeding_up = (start - terminal) / tuning->gravity;
    return (start + terminal) / 2 * speeding_up + terminal * (seconds - speeding_up);
}

static float rise_in_tick(amb_actor *actor, const amb_setting *setting) {
    const amble_tuning *tuning = setting->tuning;
    if (amb_is_grounded(actor)) return 0;
    if (!amb_is_flying(actor)) return fall(&actor->velocity.y, tuning);
    float cruise = actor->take_off + tuning->fly_height;
    return amb_ease(actor->position.y, cruise, tuning->fly_ease, setting->step) - actor->position.y;
}

static vec3 move_in_tick(const amb_actor *actor, const amb_setting *setting, vec3 push,
                         float rise) {
    vec3 move = amb_along(push, amb_add(actor->velocity, actor->drift), setting->seconds);
    return amb_vec(move.x, rise, move.z);
}

static void move_body(amb_actor *actor, const amb_setting *setting, const amb_actor_input *input,
                      amb_control_tick *control, bool expects_wall) {
    amb_advance advance = {.angles = setting->wall_angles,
                           .rising = actor->velocity.y > 0 || amb_is_flying(actor),
                           .expects_wall = expects_wall};
    float rise = rise_in_tick(actor, setting);
    advance.move = move_in_tick(actor, setting, input->push, rise);
    if (control->cues & AMB_CUE_PROBE_WALL) {
        advance.probe = amb_scale(actor->control.heading, setting->tuning->wall_probe);
    } else if (amb_is_zero(advance.move)) {
        return;
    }

    amb_body body;
    begin_body(&body, actor, setting, input->vicinity, 1);
    amb_advance_end end = amb_body_advance(&body, &advance);
    if (end == AMB_STOPPED) {
        amb_control_stop_at_wall(control);
        if (amb_body_move(&body, move_in_tick(actor, setting, input->push, rise)))
            end = AMB_HIT_CEILING;
    }
    if (end == AMB_HIT_CEILING) actor->velocity.y = amb_min(actor->velocity.y, 0);
    /* Rising ground lifts a flier, but does not end its flight. */
    if (amb_is_flying(actor)) body.stance.footing = amb_no_footing();
    amb_adopt_stance(actor, setting, &body);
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
    settle(actor, setting, 1);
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

/* Keeps a stride's room around the actor in its vicinity. A new one lies mostly ahead of it. */
static void look_around(const amb_actor *actor, const amb_scene *scene, amb_vicinity *vicinity) {
    const amb_build *build = &actor->build;
    amb_region needed = amb_region_grow(amb_capsule_region(build, actor->position),
                                        AMB_STRIDE * build->radius + 2 * scene->rounding);
    needed.base.y -= build->step_height;
    needed.height += 2 * build->step_height + build->radius;
    if (amb_vicinity_covers(vicinity, scene, amb_gauge_of(build), needed,
                            amb_platform_watch(build)))
        return;

    float margin = 1.5f * build->radius;
    amb_region ahead = amb_region_grow(needed, margin);
    ahead.base = amb_along(ahead.base, actor->control.heading, 0.9f * margin);
    ahead.base.y -= build->radius;
    ahead.height += 2 * build->radius;
    amb_vicinity_fill(vicinity, scene, amb_gauge_of(build), ahead, amb_platform_watch(build));
}

static void live(amb_actor *actor, const amb_setting *setting, const amb_actor_input *input,
                 amb_outcome *outcome) {
    if (actor->unsettled || setting->solids_changed) settle(actor, setting, 0);
    look_around(actor, setting->scene, input->vicinity);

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
    move_body(actor, setting, input, &control, was_at_wall);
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
    if (actor->unsettled && !actor->respawning) settle(actor, setting, 1);
    amb_control_freeze(&actor->control, &actor->velocity);
}

/* The short path for an actor that stands on fixed ground, with nothing to move it. */
static bool rests(amb_actor *actor, const amb_setting *setting, const amb_actor_input *input) {
    if (!amb_is_zero(actor->velocity) || !amb_is_zero(input->push) ||
        !amb_is_standing(&actor->footing) || actor->deck != AMB_NONE || actor->unsettled ||
        setting->solids_changed)
        return false;
    look_around(actor, setting->scene, input->vicinity);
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
