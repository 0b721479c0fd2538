/* Playing a game once it is loaded. */
#include "io/fail.h"
#include "io/game_data.h"
#include "io/kinds.h"

#include <amble/amble.h>

amble_world *amble_game_world_at(const amble_game *game, uint32_t index) {
    return game && index < game->rooms.count ? amio_room_at(game, index)->world : NULL;
}

const amble_level *amble_game_level_at(const amble_game *game, uint32_t index) {
    return game && index < game->rooms.count ? amio_room_at(game, index)->level : NULL;
}

amble_world *amble_game_world(const amble_game *game) {
    return game ? amble_game_world_at(game, game->current) : NULL;
}

const amble_level *amble_game_level(const amble_game *game) {
    return game ? amble_game_level_at(game, game->current) : NULL;
}

amble_status amble_game_step(amble_game *game) {
    if (!game) return AMBLE_ERR_VALUE;
    game->doors_pending = true;
    return amble_world_step(amble_game_world(game));
}

/* A sum, not a counter, so that it goes back with a world that is rewound. */
uint32_t amble_game_tick(const amble_game *game) {
    uint32_t ticks = game ? game->ticks_before : 0;
    for (size_t i = 0; game && i < game->rooms.count; i++) {
        ticks += amble_world_tick(amio_room_at(game, i)->world);
    }
    return ticks;
}

amio_guest amio_origin_in(const amio_room *room, amble_id id) {
    const amio_guest *guests = room->guests.items;
    for (size_t i = 0; i < room->guests.count; i++) {
        if (guests[i].id == id) return guests[i];
    }
    return (amio_guest){id, room->level, id};
}

amble_id amble_game_origin(const amble_game *game, amble_id id, const amble_level **from) {
    amio_guest origin =
        game ? amio_origin_in(amio_room_at(game, game->current), id) : (amio_guest){0};
    if (from) *from = origin.home;
    return origin.id_at_home;
}

amble_status amble_game_look(const amble_game *game, amble_id id, const amble_level **from,
                             amble_look *out, uint32_t size) {
    const amble_level *home;
    amble_id id_at_home = amble_game_origin(game, id, &home);
    if (from) *from = home;
    return amble_level_look(home, id_at_home, out, size);
}

/* The member of a seat's party after `id`, or the first after 0. Other players' actors are passed
 * over, as they travel with their own seats. */
static amble_id next_traveller(const amble_world *world, amble_id seat, amble_id id) {
    amble_seat_info info = {0};
    amble_seat_get(world, seat, &info, sizeof info);
    amble_actor_info actor;
    if (amble_actor_get(world, id ? id : info.actor, &actor, sizeof actor) != AMBLE_OK) return 0;
    if (!id && !actor.leader) return info.actor;
    for (id = id ? actor.follower : actor.leader; id; id = actor.follower) {
        amble_actor_get(world, id, &actor, sizeof actor);
        if (!actor.seat || actor.seat == seat) break;
    }
    return id;
}

static void forget_those_gone(amio_room *room) {
    amio_guest *guests = room->guests.items;
    size_t kept = 0;
    for (size_t i = 0; i < room->guests.count; i++) {
        if (amble_exists(room->world, guests[i].id)) guests[kept++] = guests[i];
    }
    room->guests.count = kept;
}

/* Travel makes new actors, in the party's order, by which each is told from the others. */
static amble_status move_seat(amio_room *from, amble_id seat, amio_room *to, amble_id spawn,
                              amble_error *error) {
    size_t first = to->guests.count;
    for (amble_id id = 0; from != to && (id = next_traveller(from->world, seat, id)) != 0;) {
        amio_guest guest = amio_origin_in(from, id);
        guest.id = 0;
        if (!amio_list_push(&to->guests, &guest, sizeof guest)) {
            return amio_fail_memory(error, to->level->path);
        }
    }
    amble_id arrived, id = 0;
    if (amble_seat_travel(from->world, seat, to->world, spawn, &arrived) != AMBLE_OK) {
        return amio_fail_as(error, amble_world_error(from->world), to->level->path, 0);
    }
    for (size_t i = first; i < to->guests.count; i++) {
        id = next_traveller(to->world, arrived, id);
        ((amio_guest *)to->guests.items)[i].id = id;
    }
    forget_those_gone(from);
    forget_those_gone(to);
    return AMBLE_OK;
}

amble_status amble_game_travel(amble_game *game, uint32_t index, const char *spawn,
                               amble_error *error) {
    if (!game || !spawn || index >= game->rooms.count) {
        return amio_fail(error, AMBLE_ERR_VALUE, NULL, 0,
                         "`game` and `spawn` must not be null, and `index` must be a level's");
    }
    amio_room *from = amio_room_at(game, game->current), *to = amio_room_at(game, index);
    amble_id place = amio_find_of(to->world, spawn, AMIO_SPAWNS);
    if (!place) {
        return amio_fail(error, AMBLE_ERR_VALUE, to->level->path, 0, "no spawn is named \"%.60s\"",
                         spawn);
    }
    for (amble_id seat = amble_next(from->world, AMBLE_KIND_SEAT, 0), next; seat; seat = next) {
        next = amble_next(from->world, AMBLE_KIND_SEAT, seat);
        amble_status status = move_seat(from, seat, to, place, error);
        if (status != AMBLE_OK) return status;
    }
    game->current = index;
    from->visited = to->visited = true;
    game->doors_pending = false;
    return AMBLE_OK;
}

static const amio_exit *exit_taken(const amio_room *room) {
    const amio_exit *exits = room->exits.items;
    uint32_t count = 0;
    const amble_event *events = room->exits.count ? amble_world_events(room->world, &count) : NULL;
    for (uint32_t i = 0; i < count; i++) {
        for (size_t k = 0; events[i].kind == AMBLE_EVENT_DOOR && k < room->exits.count; k++) {
            if (exits[k].door == events[i].other) return &exits[k];
        }
    }
    return NULL;
}

amble_status amble_game_follow_door(amble_game *game, amble_bool *moved, amble_error *error) {
    if (moved) *moved = false;
    if (!game) return amio_fail(error, AMBLE_ERR_VALUE, NULL, 0, "`game` must not be null");
    uint32_t before = game->current;
    const amio_exit *way = game->doors_pending ? exit_taken(amio_room_at(game, before)) : NULL;
    game->doors_pending = false;
    amble_status status = way ? amble_game_travel(game, way->room, way->spawn, error) : AMBLE_OK;
    if (moved) *moved = game->current != before;
    return status;
}
