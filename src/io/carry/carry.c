#include "io/carry/carry.h"

#include "io/fail.h"

#include <string.h>

static bool same_place(const amio_origin *a, const amio_origin *b) {
    const char *first = amble_level_place(a->home, a->id_at_home);
    const char *second = amble_level_place(b->home, b->id_at_home);
    return first && second && strcmp(first, second) == 0 &&
           strcmp(a->home->path, b->home->path) == 0;
}

static bool is_successor(const amio_edit *edit, const amio_origin *origin, amble_id id) {
    amio_origin other = amio_origin_in(edit->new->game, edit->new->index, id);
    return !*amble_name_of(edit->new->world, id) && same_place(origin, &other);
}

amble_id amio_successor(const amio_edit *edit, amble_id id) {
    const amble_world *world = edit->new->world;
    const char *name = amble_name_of(edit->old->world, id);
    uint32_t kind = amble_id_kind(id);
    if (!id) return 0;
    if (*name) return amble_id_kind(amble_find(world, name)) == kind ? amble_find(world, name) : 0;
    amio_origin origin = amio_origin_in(edit->old->game, edit->old->index, id);
    if (amble_exists(world, id) && is_successor(edit, &origin, id)) return id;
    amble_id found = amble_next(world, kind, 0);
    while (found && !is_successor(edit, &origin, found)) found = amble_next(world, kind, found);
    return found;
}

/* Any spawn by which a door leads into that room; every room but the first has one. */
static const char *way_into(const amble_game *game, uint32_t index) {
    for (size_t i = 0; i < amio_room_count(game); i++) {
        const amio_list *exits = &amio_room_at(game, i)->exits;
        for (size_t k = 0; k < exits->count; k++) {
            const amio_exit *way = (const amio_exit *)exits->items + k;
            if (way->room == index) return way->spawn;
        }
    }
    return NULL;
}

static amble_status carry_players(amio_edit *edit, amble_game *game, const amble_game *old,
                                  uint32_t *where) {
    uint32_t index = edit->new->index;
    amble_status status = index ? amble_game_travel(game, index, way_into(game, index), NULL) : 0;
    if (status == AMBLE_OK) status = amio_align_art(edit) ? AMBLE_OK : AMBLE_ERR_MEMORY;
    if (status == AMBLE_OK) status = amio_seat_players(edit);
    if (status == AMBLE_OK) status = amio_place_players(edit, where);
    if (status == AMBLE_OK) amio_hand_over_keys(edit, game, old);
    return status;
}

static amble_status carry_room(amio_edit *edit, amble_game *game, const amble_game *old,
                               uint32_t *where) {
    amble_status status = amble_level_create_world(edit->old->level, NULL, &edit->start);
    if (status != AMBLE_OK) return status;
    if (!amio_plan_switches(edit) || !amio_pass_cutscenes(edit)) return AMBLE_ERR_MEMORY;
    if (edit->old == amio_room_at(old, amble_game_index(old)))
        return carry_players(edit, game, old, where);
    return amio_pass_time(edit) ? AMBLE_OK : AMBLE_ERR_MEMORY;
}

amio_room *amio_same_room(const amble_game *game, const amble_game *old, size_t index) {
    if (index == 0) return amio_room_at(game, 0);
    for (size_t i = 1; i < amio_room_count(game); i++) {
        amio_room *room = amio_room_at(game, i);
        if (strcmp(room->identity, amio_room_at(old, index)->identity) == 0) return room;
    }
    return NULL;
}

static bool was_visited(const amio_room *room) {
    return amble_world_tick(room->world) > 0 || room->index == amble_game_index(room->game);
}

static amble_status carry_rooms(amble_game *game, const amble_game *old, uint32_t *where) {
    amble_status status = AMBLE_OK;
    /* The first room comes first, since the players leave from there. */
    for (size_t i = 0; status == AMBLE_OK && i < amio_room_count(old); i++) {
        amio_edit edit = {.old = amio_room_at(old, i)};
        edit.new = i == 0 || was_visited(edit.old) ? amio_same_room(game, old, i) : NULL;
        if (!edit.new) continue;
        status = carry_room(&edit, game, old, where);
        amble_world_destroy(edit.start);
        amio_list_free(&edit.switches);
    }
    if (status == AMBLE_OK && !amio_same_room(game, old, amble_game_index(old))) {
        amio_edit lost = {.old = amio_room_at(old, amble_game_index(old)),
                          .new = amio_room_at(game, 0)};
        amio_hand_over_keys(&lost, game, old);
    }
    return status;
}

amble_status amble_game_carry_over(amble_game *game, const amble_game *old, uint32_t *where,
                                   amble_error *error) {
    if (!amio_was_loaded(game) || !amio_was_loaded(old) || game == old ||
        amble_game_index(game) != 0) {
        return amio_fail(error, AMBLE_ERR_VALUE, NULL, 0,
                         "`game` must be freshly loaded, and `old` another game");
    }
    uint32_t outcome = AMBLE_CARRIED_TO_START;
    amble_status status = carry_rooms(game, old, &outcome);
    if (status != AMBLE_OK) {
        return amio_fail(error, status, amble_game_level(game)->path, 0,
                         "the players cannot be brought over: %s", amble_status_text(status));
    }
    amble_game_set_tick(game, amble_game_tick(old));
    if (where) *where = outcome;
    return AMBLE_OK;
}
