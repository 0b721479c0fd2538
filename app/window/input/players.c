#include "players.h"

/* The seat with the lowest number that is at least `least`, which it then goes past. */
static amble_id take_next_seat(const amble_world *world, uint64_t *least) {
    amble_id found = 0;
    uint64_t number = UINT64_MAX;
    for (amble_id id = 0; (id = amble_next(world, AMBLE_KIND_SEAT, id)) != 0;) {
        amble_seat_info seat;
        amble_seat_get(world, id, &seat, sizeof seat);
        if (seat.number < *least || seat.number > number) continue;
        found = id;
        number = seat.number;
    }
    *least = number + 1;
    return found;
}

void players_enter(players *group, amble_world *world) {
    uint32_t seats = amble_count(world, AMBLE_KIND_SEAT);
    group->count = seats > MOST_PLAYERS ? 1 : seats;
    uint64_t least = 0;
    if (group->online) {
        least = group->own_number;
        group->count = least != NO_SEAT && amble_seat_find(world, group->own_number);
    }
    for (uint32_t i = 0; i < MOST_PLAYERS; i++) {
        group->all[i].world = world;
        group->all[i].index = i;
        group->all[i].seat = i < group->count ? take_next_seat(world, &least) : 0;
    }
}

player *players_in_seat(players *group, amble_id seat) {
    for (uint32_t i = 0; i < group->count; i++) {
        if (group->all[i].seat == seat) return &group->all[i];
    }
    return NULL;
}

amble_seat_info player_seat(const player *p) {
    amble_seat_info seat = {0};
    if (p->seat) amble_seat_get(p->world, p->seat, &seat, sizeof seat);
    return seat;
}

amble_id player_actor(const player *p) {
    amble_seat_info seat = player_seat(p);
    return amble_id_kind(seat.focus) == AMBLE_KIND_ACTOR ? seat.focus : seat.actor;
}

amble_actor_info actor_info(const amble_world *world, amble_id actor) {
    amble_actor_info info = {0};
    if (amble_id_kind(actor) == AMBLE_KIND_ACTOR) amble_actor_get(world, actor, &info, sizeof info);
    return info;
}
