/* Each seat's camera follows its actor, takes on zones and gives way to walls. */
#include "world/cameras.h"

#include "world/tick/tick.h"

#include <amble/query.h>

/* The eye keeps this far from what it gives way to, so that the near plane cuts nothing. */
static const float eye_radius = 0.25f;

static amb_subject subject_of(const amb_outcome *outcome) {
    return (amb_subject){.position = outcome->position,
                         .idle = outcome->cues & AMB_CUE_IDLE,
                         .driven = outcome->cues & AMB_CUE_DRIVEN,
                         .toward_camera = outcome->cues & AMB_CUE_TOWARD_CAMERA,
                         .hit_wall = outcome->cues & AMB_CUE_AT_WALL};
}

static inline int wanted_turn(const amb_seat *seat) {
    amb_actions held = seat->keys.actions[AMB_HANDLER_SEAT];
    return amb_has_action(held, AMBLE_ACTION_CAMERA_LEFT) -
           amb_has_action(held, AMBLE_ACTION_CAMERA_RIGHT);
}

static inline void turn_by_keys(amb_seat *seat, const amble_tuning *tuning) {
    int turn = wanted_turn(seat);
    if (!turn) return;
    amb_camera_turn(&seat->camera, (float)turn * tuning->camera_turn_speed / tuning->tick_rate);
    seat->keeps_axes = false;
}

static void step_plain_cameras(void *context, uint32_t begin, uint32_t end) {
    const amb_tick *tick = context;
    for (uint32_t slot = begin; slot < end; slot++) {
        amb_seat *seat = &amb_seats(tick->world)[slot];
        if (!amb_is_live(&seat->thing.slot) || seat->rig != AMB_NONE) continue;
        uint32_t followed = amb_followed_by(tick->world, seat);
        amb_subject subject;
        if (followed != AMB_NONE) subject = subject_of(&tick->world->caches.outcomes[followed]);
        amb_camera_follow(&seat->camera, followed == AMB_NONE ? NULL : &subject, seat->speed_locked,
                          tick->setting.tuning, tick->setting.step);
        turn_by_keys(seat, tick->setting.tuning);
    }
}

/* The slot of the smallest trigger with a zone that an actor's middle is in, or AMB_NONE. */
static uint32_t zone_around(const amble_world *world, const amb_actor *actor) {
    amb_visitor middle = {
        {amb_middle_of(actor), AMB_FLUSH, 2 * AMB_FLUSH}, actor->layers, true, true};
    amb_sensing sensing;
    amb_sensing_begin(&sensing, &world->caches.sensors, middle);
    uint32_t smallest = AMB_NONE;
    float least = FLT_MAX;
    for (uint32_t slot; (slot = amb_sensing_next(&sensing)) != AMB_NONE;) {
        const amb_trigger *trigger = &amb_triggers(world)[slot];
        float size = trigger->volume.half.x * trigger->volume.half.y * trigger->volume.half.z;
        if (trigger->zone == AMB_NONE || size > least || (size == least && slot > smallest))
            continue;
        least = size;
        smallest = slot;
    }
    return smallest;
}

static void find_zone(amble_world *world, amb_rig *rig, const amb_actor *followed) {
    uint32_t slot = followed ? zone_around(world, followed) : AMB_NONE;
    amble_id id = amb_id_of(world, AMBLE_KIND_TRIGGER, slot);
    if (id == amb_referred(rig->zone)) return;
    rig->zone = amb_refer_to(id);
    amb_change_zone(world, rig,
                    id ? amb_at(world, AMB_ZONES, amb_triggers(world)[slot].zone) : NULL);
}

/* The part of the way to the eye that is clear of what the lens avoids. */
static float clear_boom(amble_world *world, const amb_rig *rig, uint32_t followed) {
    if (!rig->lens.avoid || rig->lens.orthographic || followed == AMB_NONE ||
        rig->aim != AMB_AT_SUBJECT)
        return 1;
    float radius = amb_min(eye_radius, amb_actors(world)[followed].build.radius / 2);
    vec3 eye = amb_eye_of(&amb_seats(world)[rig->seat].camera.pose, &rig->shot.framing);
    amble_filter filter = {sizeof filter, rig->lens.avoid, AMBLE_MEET_SOLIDS | AMBLE_MEET_PLATFORMS,
                           amb_id_of(world, AMBLE_KIND_ACTOR, followed)};
    amble_hit hit;
    if (amble_cast_capsule(world, amb_sub(rig->shot.anchor, amb_up(radius)), radius, 2 * radius,
                           amb_sub(eye, rig->shot.anchor), &filter, &hit, sizeof hit) != AMBLE_OK ||
        hit.inside)
        return 1;
    return hit.fraction;
}

static void extend_boom(const amb_tick *tick, amb_rig *rig, uint32_t followed) {
    const amb_actor *actor = amb_at(tick->world, AMB_ACTORS, followed);
    if (actor) rig->shot.anchor = amb_middle_of(actor);
    float clear = clear_boom(tick->world, rig, followed);
    float eased =
        amb_ease(rig->shot.boom, clear, tick->setting.tuning->camera_boom_ease, tick->setting.step);
    rig->shot.boom = rig->cuts ? clear : amb_min(eased, clear);
    if (rig->cuts) rig->previous = rig->shot;
}

static bool find_subject(const amble_world *world, amb_rig *rig, uint32_t followed,
                         amb_subject *subject) {
    if (rig->aim == AMB_AT_THING &&
        amble_position_of(world, amb_referred(rig->thing), &rig->point) != AMBLE_OK)
        rig->aim = AMB_AT_SUBJECT;
    if (rig->aim != AMB_AT_SUBJECT) {
        *subject = (amb_subject){.position = rig->point, .idle = true};
    } else if (followed != AMB_NONE) {
        *subject = subject_of(&world->caches.outcomes[followed]);
    } else {
        return false;
    }
    subject->position = amb_within_bounds(&rig->lens, subject->position);
    return true;
}

static void step_rig(const amb_tick *tick, amb_rig *rig) {
    amble_world *world = tick->world;
    const amb_setting *setting = &tick->setting;
    amb_seat *seat = &amb_seats(world)[rig->seat];
    amb_camera *camera = &seat->camera;
    uint32_t followed = amb_followed_by(world, seat);
    find_zone(world, rig, amb_at(world, AMB_ACTORS, followed));
    /* The swing back out of a zone has a long tail, which the player need not sit through. */
    if (!rig->yaw_is_set && wanted_turn(seat)) rig->swinging = false;

    amb_subject subject;
    bool has_subject = find_subject(world, rig, followed, &subject);
    amb_camera_follow(camera, has_subject ? &subject : NULL, seat->speed_locked, setting->tuning,
                      setting->step);
    if (!amb_rig_ease(rig, camera, setting->step)) turn_by_keys(seat, setting->tuning);
    extend_boom(tick, rig, followed);
    rig->cuts = false;

    /* Its keys no longer say which way it goes on the screen. */
    amb_actor *focus = amb_at(world, AMB_ACTORS, seat->focus);
    if (seat->keeps_axes && focus && focus->first_driver == rig->seat && focus->control.driven)
        amb_control_show_heading(&focus->control, camera->axes);
}

void amb_review_kept_axes(amble_world *world) {
    const amb_rig *rig;
    AMB_EACH(rig, slot, world, AMB_RIGS) amb_review_axes(&amb_seats(world)[rig->seat], rig);
}

void amb_step_cameras(amb_tick *tick) {
    amble_world *world = tick->world;
    const amb_seat *seat;
    if (amb_live(world, AMB_ZONES) && amb_live(world, AMB_RIGS) < amb_live(world, AMB_SEATS)) {
        AMB_EACH(seat, slot, world, AMB_SEATS) amb_give_rig(world, slot);
    }
    amb_for_each_slot(tick, AMB_SEATS, step_plain_cameras);
    amb_rig *rig;
    AMB_EACH(rig, slot, world, AMB_RIGS) step_rig(tick, rig);
}
