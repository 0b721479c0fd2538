#include "world/cameras.h"

/* The cosine within which a stick is still pushed the same way. */
static const float same_push = 0.9f;

amb_rig *amb_give_rig(amble_world *world, uint32_t seat) {
    amb_seat *record = &amb_seats(world)[seat];
    if (record->rig != AMB_NONE) return amb_at(world, AMB_RIGS, record->rig);
    record->rig = amb_pool_take(&world->pools[AMB_RIGS]);
    amb_rig *rig = amb_pool_at(&world->pools[AMB_RIGS], record->rig);
    amb_lens lens = amb_default_lens();
    rig->seat = seat;
    amb_rig_cut_to(rig, &lens);
    return rig;
}

amb_lens amb_own_lens(const amble_world *world, amble_id seat) {
    if (!seat) return amb_globals_of(world)->lens;
    const amb_rig *rig = amb_at(world, AMB_RIGS, amb_seats(world)[amb_slot_of(seat)].rig);
    return rig ? rig->own : amb_default_lens();
}

float amb_own_yaw(const amble_world *world, amble_id seat) {
    if (!seat) return amb_globals_of(world)->camera.pose.yaw;
    const amb_seat *record = &amb_seats(world)[amb_slot_of(seat)];
    const amb_rig *rig = amb_at(world, AMB_RIGS, record->rig);
    return rig && (rig->yaw_is_set || rig->swinging) ? rig->own_yaw : record->camera.pose.yaw;
}

void amb_cut_camera_to(amble_world *world, uint32_t seat, vec3 position) {
    amb_seat *record = &amb_seats(world)[seat];
    amb_rig *rig = amb_at(world, AMB_RIGS, record->rig);
    if (rig && rig->aim != AMB_AT_SUBJECT) return;
    if (rig) {
        position = amb_within_bounds(&rig->lens, position);
        rig->shot.boom = rig->previous.boom = 1;
        rig->cuts = true;
    }
    amb_camera_cut_to(&record->camera, position);
    if (!record->speed_locked) record->camera.speed = amb_globals_of(world)->tuning.camera_speed;
}

/* The pivot jumps as far as its goal does, so it does not glide from where old bounds held it. */
static void cut_to_bounds(amble_world *world, const amb_rig *rig, const amb_lens *old) {
    amb_seat *seat = &amb_seats(world)[rig->seat];
    amb_camera *camera = &seat->camera;
    const amb_actor *followed = amb_at(world, AMB_ACTORS, amb_followed_by(world, seat));
    vec3 goal = followed ? followed->position : camera->pose.pivot;
    if (rig->aim != AMB_AT_SUBJECT) goal = rig->point;
    vec3 jump = amb_sub(amb_within_bounds(&rig->lens, goal), amb_within_bounds(old, goal));
    camera->pose.pivot = amb_within_bounds(&rig->lens, amb_add(camera->pose.pivot, jump));
    camera->previous.pivot = amb_within_bounds(&rig->lens, amb_add(camera->previous.pivot, jump));
}

void amb_change_lens(amble_world *world, uint32_t seat, const amb_lens *lens) {
    if (amb_seats(world)[seat].rig == AMB_NONE && amb_is_default_lens(lens)) return;
    amb_rig *rig = amb_give_rig(world, seat);
    amb_lens old = rig->lens;
    rig->own = *lens;
    if (amb_referred(rig->zone)) return;
    amb_rig_cut_to(rig, lens);
    cut_to_bounds(world, rig, &old);
}

void amb_change_zone(amble_world *world, amb_rig *rig, const amb_zone *zone) {
    amb_lens old = rig->lens;
    amb_rig_enter(rig, &amb_seats(world)[rig->seat].camera, zone);
    if (rig->cuts) cut_to_bounds(world, rig, &old);
    if (rig->swinging) amb_keep_axes(world, rig->seat);
}

static amb_actions held_directions(const amb_seat *seat) {
    return seat->keys.actions[AMB_HANDLER_FOCUS] &
           (amb_action_bit(AMBLE_ACTION_LEFT) | amb_action_bit(AMBLE_ACTION_RIGHT) |
            amb_action_bit(AMBLE_ACTION_UP) | amb_action_bit(AMBLE_ACTION_DOWN));
}

static vec3 stick_way(const amb_seat *seat) {
    return amb_tidy3(amb_unit(amb_vec(seat->keys.stick_x, 0, seat->keys.stick_y)));
}

void amb_review_axes(amb_seat *seat, const amb_rig *rig) {
    vec3 stick = stick_way(seat);
    bool same_stick = amb_is_zero(rig->kept_stick) ? amb_is_zero(stick)
                                                   : amb_dot(stick, rig->kept_stick) > same_push;
    seat->keeps_axes &= same_stick && held_directions(seat) == rig->kept_directions;
}

void amb_keep_axes(amble_world *world, uint32_t seat) {
    amb_seat *record = &amb_seats(world)[seat];
    if (!amb_globals_of(world)->tuning.hold_across_cuts ||
        (!held_directions(record) && amb_is_zero(stick_way(record))))
        return;
    amb_rig *rig = amb_give_rig(world, seat);
    amb_review_axes(record, rig);
    if (record->keeps_axes) return;
    record->keeps_axes = true;
    rig->kept_yaw = record->camera.pose.yaw;
    rig->kept_axes = record->camera.axes;
    rig->kept_directions = held_directions(record);
    rig->kept_stick = stick_way(record);
}

void amb_aim_camera(amble_world *world, uint32_t seat, amble_id thing, const vec3 *point) {
    amb_rig *rig = amb_give_rig(world, seat);
    rig->aim = point ? AMB_AT_POINT : AMB_AT_SUBJECT;
    if (thing) rig->aim = AMB_AT_THING;
    rig->thing = amb_refer_to(thing);
    rig->point = point ? amb_tidy3(*point) : amb_zero();
}
