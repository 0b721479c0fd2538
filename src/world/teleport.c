#include "world/teleport.h"

#include "actor/errand.h"
#include "actor/follow.h"
#include "world/cameras.h"
#include "world/roles.h"

static void cut_cameras_to(amble_world *world, uint32_t slot) {
    const amb_actor *actor = &amb_actors(world)[slot];
    const amb_seat *seats = amb_seats(world);
    for (uint32_t seat = actor->first_driver; seat != AMB_NONE; seat = seats[seat].next_driver)
        amb_cut_camera_to(world, seat, actor->position);
    if (actor->seat != AMB_NONE && amb_followed_by(world, &seats[actor->seat]) == slot)
        amb_cut_camera_to(world, actor->seat, actor->position);
}

static void move_prop(amble_world *world, uint32_t slot, vec3 position) {
    amb_clear_deck(world, slot);
    amb_solid *solid = &amb_solids(world)[slot];
    solid->pose.position = amb_prop_origin(world, solid->shape, position);
    solid->previous = solid->pose;
    solid->enabled = true;
    amb_reindex_props(world);
}

static void teleport_one(amble_world *world, uint32_t slot, vec3 position, vec3 heading) {
    amb_actor *actor = &amb_actors(world)[slot];
    amb_role *role = amb_role_of(world, slot);
    amb_leave_vehicle(world, slot);
    amb_actor_teleport(actor, position);
    amb_control_face(&actor->control, heading, amb_axes_of(world, actor));
    world->caches.outcomes[slot].position = actor->position;
    cut_cameras_to(world, slot);
    if (!role) return;
    amb_call_off_errand(actor, role);
    role->start = actor->position;
    if (actor->follows) amb_stop_tracing(actor, amb_trail_of(world, slot));
    if (actor->is_prop) move_prop(world, role->solid, actor->position);
}

void amb_teleport(amble_world *world, uint32_t actor, vec3 position, vec3 heading) {
    for (uint32_t member = actor; member != AMB_NONE; member = amb_follower_of(world, member)) {
        teleport_one(world, member, position, heading);
        if (member != actor) amb_trail_of(world, member)->pending = AMB_LINE_UP;
    }
}
