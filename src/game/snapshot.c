/* A game's state as a whole. Its snapshot is a label, and then that of each world. */
#include "world/snapshot.h"

#include "base/hash.h"
#include "game/game.h"

#include <amble/snapshot.h>

#include <stdio.h>

typedef struct game_label {
    uint64_t build_hash;
    amb_game_state state;
} game_label;

size_t amble_game_snapshot_size(const amble_game *game) {
    if (!game) return 0;
    size_t size = sizeof(game_label);
    for (uint32_t i = 0; i < game->count; i++) size += amble_snapshot_size(amb_world_at(game, i));
    return size;
}

amble_status amble_game_snapshot_take(const amble_game *game, void *buffer, size_t capacity) {
    if (!game || !buffer || capacity < amble_game_snapshot_size(game)) return AMBLE_ERR_VALUE;
    game_label label = {game->plan->hash, game->state};
    memcpy(buffer, &label, sizeof label);
    size_t at = sizeof label;
    for (uint32_t i = 0; i < game->count; i++) {
        amble_snapshot_take(amb_world_at(game, i), (char *)buffer + at, capacity - at);
        at += amble_snapshot_size(amb_world_at(game, i));
    }
    return AMBLE_OK;
}

/* Where a state comes from: another game, or else a snapshot. */
typedef struct game_source {
    game_label label;
    const amble_game *game;
    const char *worlds;
    size_t size;
} game_source;

static bool visit_worlds(amble_game *game, game_source source, bool adopting, amble_error *error) {
    for (uint32_t i = 0; i < game->count; i++) {
        amble_world *world = amb_world_at(game, i);
        amb_stored_state state;
        if (source.game ? !amb_prepare_copy(world, amb_world_at(source.game, i), &state)
                        : !amb_prepare_snapshot(world, source.worlds, source.size, &state)) {
            *error = world->error;
            return false;
        }
        if (adopting) amb_adopt_state(world, &state);
        if (source.game) continue;
        source.worlds += state.size;
        source.size -= state.size;
    }
    return true;
}

static bool restore_game(amble_game *game, game_source source, amble_error *error) {
    if (source.label.build_hash != game->plan->hash || source.label.state.current >= game->count)
        return amb_fail(error, AMBLE_ERR_LEVEL, "snapshot", "is not of this game");
    /* No world is changed until all are sure to be. */
    if (!visit_worlds(game, source, false, error)) return false;
    visit_worlds(game, source, true, error);
    game->state = source.label.state;
    amb_tell_restored(game);
    return true;
}

amble_status amble_game_snapshot_restore(amble_game *game, const void *buffer, size_t size,
                                         amble_error *error) {
    amble_error own;
    game_source source = {0};
    bool passed =
        amb_check_given(&own, "game", game) && amb_check_given(&own, "snapshot", buffer) &&
        (size >= sizeof source.label || amb_fail(&own, AMBLE_ERR_FORMAT, "snapshot", "is cut off"));
    if (!passed) return amb_hand_error(false, &own, error);
    memcpy(&source.label, buffer, sizeof source.label);
    source.worlds = (const char *)buffer + sizeof source.label;
    source.size = size - sizeof source.label;
    return amb_hand_error(restore_game(game, source, &own), &own, error);
}

amble_status amble_game_copy(amble_game *to, const amble_game *from, amble_error *error) {
    amble_error own;
    if (!amb_check_given(&own, "to", to) || !amb_check_given(&own, "from", from))
        return amb_hand_error(false, &own, error);
    game_source source = {.label = {from->plan->hash, from->state}, .game = from};
    return amb_hand_error(to == from || restore_game(to, source, &own), &own, error);
}

uint64_t amble_game_hash(const amble_game *game) {
    if (!game) return 0;
    uint64_t hash = amb_hash_words(AMB_HASH_START, &game->state, sizeof game->state);
    for (uint32_t i = 0; i < game->count; i++)
        hash = amb_hash(hash, amble_world_hash(amb_world_at(game, i)));
    return hash;
}

static bool word_differs(amble_error *where, const char *field, uint64_t a, uint64_t b) {
    if (a != b) {
        amb_set_error(where, AMBLE_ERR_DIVERGED, field, "is %llu in one and %llu in the other",
                      (unsigned long long)a, (unsigned long long)b);
    }
    return a != b;
}

amble_bool amble_game_differs(const amble_game *a, const amble_game *b, amble_error *where) {
    amble_error unread;
    if (!where) where = &unread;
    if (!amb_check_given(where, "game", a) || !amb_check_given(where, "game", b) ||
        word_differs(where, "worlds", a->count, b->count) ||
        word_differs(where, "tick", a->state.tick, b->state.tick) ||
        word_differs(where, "index", a->state.current, b->state.current))
        return true;
    for (uint32_t i = 0; i < a->count; i++) {
        if (!amble_world_differs(amb_world_at(a, i), amb_world_at(b, i), where)) continue;
        snprintf(where->file, sizeof where->file, "%s", amble_game_id_at(a, i));
        return true;
    }
    return word_differs(where, "door", amb_referred(a->state.door), amb_referred(b->state.door));
}
