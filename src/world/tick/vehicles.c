/* Taking the keys of another actor, riding in it, and getting out. */
#include "actor/errand.h"
#include "actor/respawn.h"
#include "world/seating.h"
#include "world/teleport.h"
#include "world/tick/tick.h"

enum { LANDING_BEARINGS = 16, LANDING_RINGS = 5 };

void amb_take_vehicle(amble_world *world, uint32_t actor, uint32_t vehicle, bool boards) {
    amb_actor *user = &amb_actors(world)[actor];
    amb_give_role(world, actor)->vehicle = vehicle;
    user->aboard = boards;
    amb_change_focus(world, user->seat, amb_id_of(world, AMBLE_KIND_ACTOR, vehicle));
}

/* A host that closes a menu may hand the keys to the seat's own actor, not knowing of a vehicle.
 * One that is aboard passes them on, and one that stands by has let go. */
void amb_review_driver(amble_world *world, uint32_t seat) {
    uint32_t own = amb_seats(world)[seat].actor;
    const amb_role *role = amb_role_of(world, own);
    if (!role || role->vehicle == AMB_NONE || amb_seats(world)[seat].focus != own) return;
    amb_actor *actors = amb_actors(world);
    if (actors[own].aboard) {
        actors[role->vehicle].control.pressed |=
            actors[own].control.pressed & ~(uint32_t)AMB_PRESSED_BY_HOST;
        amb_change_focus(world, seat, amb_id_of(world, AMBLE_KIND_ACTOR, role->vehicle));
    } else {
        amb_leave_vehicle(world, own);
    }
}

/* What keeps a driver from its keys, such as a text or a pause, also keeps its vehicle from them.
 * That is scripted for the actors' phase alone, so no hold outlasts the tie between the two. */
void amb_hold_vehicles(amble_world *world) {
    amb_actor *actors = amb_actors(world);
    const amb_role *role;
    AMB_EACH(role, slot, world, AMB_ROLES) {
        if (role->vehicle != AMB_NONE && !amb_reads_buttons(&actors[role->actor].control))
            actors[role->vehicle].control.flags |= AMB_GATE_ERRAND;
    }
}

static bool is_sent(const amb_role *role) {
    return role && role->errand.kind == AMB_SENT;
}

/* Ring by ring, and on each from straight ahead round to behind. */
static bool find_landing(amb_tick *tick, const amb_actor *actor, uint32_t slot, vec3 *place) {
    const amb_actor *vehicle = &amb_actors(tick->world)[slot];
    float reach = tick->setting.tuning->reach, height = vehicle->build.height + reach;
    vec3 hatch = amb_add(vehicle->position, amb_up(height));
    for (int ring = 0; ring < LANDING_RINGS; ring++) {
        float distance = vehicle->build.radius + actor->build.radius +
                         (reach + actor->build.radius) * (float)ring / (LANDING_RINGS - 1);
        for (int i = 1; i <= LANDING_BEARINGS; i++) {
            int turns = i % 2 ? i / 2 : -i / 2;
            vec3 way = amb_rotate(amb_turn_of(360.0f * (float)turns / LANDING_BEARINGS),
                                  vehicle->control.heading);
            vec3 above = amb_along(hatch, way, distance);
            if (!amb_find_footing_at(actor, &tick->setting, above, height + reach, place)) continue;
            vec3 head = amb_add(*place, amb_up(actor->build.height - actor->build.radius));
            vec3 over_vehicle =
                amb_vec(hatch.x, amb_max(head.y, amb_middle_of(vehicle).y), hatch.z);
            if (!amb_obstacle_on(tick->world, over_vehicle, amb_sub(head, over_vehicle),
                                 actor->build.mask, slot))
                return true;
        }
    }
    return false;
}

void amb_let_go(amb_tick *tick, uint32_t actor) {
    amble_world *world = tick->world;
    amb_actor *user = &amb_actors(world)[actor];
    uint32_t slot = amb_role_of(world, actor)->vehicle;
    const amb_actor *vehicle = &amb_actors(world)[slot];
    amble_id user_id = amb_id_of(world, AMBLE_KIND_ACTOR, actor);
    amble_id vehicle_id = amb_id_of(world, AMBLE_KIND_ACTOR, slot);
    vec3 place;
    if (!user->aboard) {
        amb_leave_vehicle(world, actor);
    } else if (!(vehicle->control.flags & AMBLE_MODE_DIGGING) &&
               find_landing(tick, user, slot, &place)) {
        amb_camera camera = amb_seats(world)[user->seat].camera; /* it eases ashore */
        /* Side on, so that its followers line up along the vehicle and not in it. */
        vec3 away = amb_sub(place, vehicle->position);
        amb_teleport(world, actor, place, amb_rotate(amb_turn_of(-90), away));
        amb_seats(world)[user->seat].camera = camera;
    } else {
        amb_report(world, AMBLE_EVENT_BLOCKED, user_id, vehicle_id, 0);
        return;
    }
    amb_report(world, AMBLE_EVENT_LET_GO, user_id, vehicle_id, 0);
}

void amb_carry_passengers(amb_tick *tick) {
    amble_world *world = tick->world;
    amb_actor *actors = amb_actors(world);
    const amb_role *role;
    AMB_EACH(role, index, world, AMB_ROLES) {
        if (role->vehicle == AMB_NONE) continue;
        if (!is_sent(amb_role_of(world, role->vehicle)))
            actors[role->vehicle].control.flags &= ~(uint32_t)AMB_GATE_ERRAND;
        if (!actors[role->actor].aboard) continue;
        for (uint32_t slot = role->actor; slot != AMB_NONE; slot = amb_follower_of(world, slot)) {
            amb_actor *passenger = &actors[slot];
            amb_actor_place(passenger, actors[role->vehicle].position);
            passenger->aboard = true;
            passenger->control.pressed = 0;
            passenger->control.driven = passenger->control.hit_wall = false;
            amb_role *own = amb_role_of(world, slot);
            world->caches.outcomes[slot] =
                (amb_outcome){.cues = is_sent(own) ? AMB_CUE_BLOCKED : 0,
                              .generation = passenger->thing.slot.generation,
                              .tag = passenger->thing.tag,
                              .position = passenger->position};
            amb_call_off_errand(passenger, own);
        }
    }
}
