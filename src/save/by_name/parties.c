/* Parties are as play left them, less those whom the edit took out, and with those it put in. */
#include "save/by_name/merge.h"

static const amb_role *role_in_slot(const amb_saved_state *state, uint32_t slot) {
    return amb_saved_role(state, amb_saved_at(state, AMB_ACTORS, slot));
}

/* The next member of the party of `leader`, or AMB_NONE. `left` ends a line that goes round. */
static uint32_t next_saved_member(const amb_merge *merge, uint32_t leader, uint32_t member,
                                  uint32_t *left) {
    const amb_role *role = role_in_slot(merge->now, member);
    const amb_role *next = role ? role_in_slot(merge->now, role->follower) : NULL;
    if (!next || next->leader != leader || role->follower == leader || !*left) return AMB_NONE;
    --*left;
    return role->follower;
}

amble_id amb_stand_in_for(const amb_merge *merge, uint32_t slot) {
    const amb_role *role = role_in_slot(merge->now, slot);
    uint32_t leader = role ? role->leader : AMB_NONE, left = amb_saved_count(merge->now, AMB_ROLES);
    for (uint32_t member = leader; member != AMB_NONE;
         member = next_saved_member(merge, leader, member, &left)) {
        amble_id heir = amb_heir_at(merge, AMB_ACTORS, member);
        const amb_actor *saved = amb_saved_at(merge->now, AMB_ACTORS, member);
        if (heir && saved->seat == AMB_NONE) return heir;
    }
    return 0;
}

static bool was_taken_out(const amb_merge *merge, uint32_t slot) {
    const amb_actor *now = amb_saved_at(merge->now, AMB_ACTORS, slot);
    const amb_actor *base = amb_base_of(merge, AMB_ACTORS, slot);
    amble_id pair = base ? merge->ancestors[AMB_ACTORS][slot].pair : 0;
    if (!pair || !base->follows || now->seat != AMB_NONE) return false;
    const amb_role *role = amb_role_of(merge->fresh, amb_slot_of(pair));
    return !role || role->leader == AMB_NONE;
}

/* The leader, in the edited opening, of an actor that only follows since the edit; or 0. */
static amble_id new_leader_of(const amb_merge *merge, uint32_t slot) {
    const amb_role *before = amb_saved_role(merge->base, merge->sources[AMB_ACTORS][slot]);
    if (!amb_actors(merge->fresh)[slot].follows || (before && before->leader != AMB_NONE) ||
        !amble_exists(merge->world, amb_id_of(merge->fresh, AMBLE_KIND_ACTOR, slot)))
        return 0;
    return amb_id_of(merge->fresh, AMBLE_KIND_ACTOR, amb_leader_of(merge->fresh, slot));
}

static void reform_party(const amb_merge *merge, uint32_t leader, uint32_t *left) {
    amble_id first = 0;
    for (uint32_t member = leader; member != AMB_NONE;
         member = next_saved_member(merge, leader, member, left)) {
        amble_id heir = amb_heir_at(merge, AMB_ACTORS, member);
        if (!heir || was_taken_out(merge, member)) continue;
        if (first) amb_obeyed(merge, amble_actor_follow(merge->world, heir, first));
        if (!first) first = heir;
    }
}

/* The thing of a world, as the edited game opens it, that an actor of `world` came from. */
static amble_id traveller_from(const amble_world *world, uint32_t index, amble_id origin) {
    const amb_role *role;
    AMB_EACH(role, slot, world, AMB_ROLES) {
        if (role->origin_index == index && amb_referred(role->origin) == origin)
            return amb_id_of(world, AMBLE_KIND_ACTOR, role->actor);
    }
    return 0;
}

void amb_merge_parties(const amb_merge *merge) {
    const amb_actor *actor;
    AMB_EACH(actor, slot, merge->world, AMB_ACTORS) {
        if (actor->follows && !merge->is_gone) amb_leave_party(merge->world, slot);
    }
    uint32_t left = amb_saved_count(merge->now, AMB_ROLES);
    AMB_EACH_SAVED(actor, slot, merge->now, AMB_ACTORS) {
        const amb_role *role = amb_saved_role(merge->now, actor);
        if (role && role->leader == slot) reform_party(merge, slot, &left);
    }
    AMB_EACH(actor, slot, merge->fresh, AMB_ACTORS) {
        amble_id leader = merge->is_gone ? 0 : new_leader_of(merge, slot);
        if (!leader || amb_actors(merge->world)[slot].follows ||
            amb_follower_of(merge->world, slot) != AMB_NONE)
            continue;
        if (!amble_exists(merge->world, leader))
            leader = traveller_from(merge->world, merge->index, leader);
        amble_id id = amb_id_of(merge->fresh, AMBLE_KIND_ACTOR, slot);
        if (leader) amb_obeyed(merge, amble_actor_follow(merge->world, id, leader));
    }
}

static void send_follower(const amb_merge *from, const amb_merge *to, amble_id id,
                          amble_id leader) {
    amble_actor_config config;
    amble_use_config use;
    amble_id arrived;
    amble_actor_get_config(from->fresh, id, &config, sizeof config);
    amble_position_of(to->world, leader, &config.position);
    amble_remove(from->world, id);
    if (!amb_obeyed(to, amble_actor_add(to->world, &config, &arrived))) return;
    amble_actor_set_origin(to->world, arrived, from->index, id);
    amb_obeyed(to, amble_actor_follow(to->world, arrived, leader));
    if (amble_use_get(from->fresh, id, &use, sizeof use) == AMBLE_OK)
        amb_obeyed(to, amble_use_set(to->world, arrived, &use));
}

void amb_send_new_followers(const amb_merge *from, const amb_merge *to) {
    if (from->is_gone || from == to) return;
    const amb_actor *actor;
    AMB_EACH(actor, slot, from->fresh, AMB_ACTORS) {
        amble_id id = amb_id_of(from->fresh, AMBLE_KIND_ACTOR, slot);
        amble_id leader = new_leader_of(from, slot);
        if (!leader || amble_exists(from->world, leader)) continue;
        amble_id namesake = amb_thing_named(to->world, actor->thing.name);
        leader = traveller_from(to->world, from->index, leader);
        if (leader && (!namesake || from->world == to->world)) send_follower(from, to, id, leader);
    }
}
