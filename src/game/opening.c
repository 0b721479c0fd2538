/* The state in which a game was built. */
#include "game/game.h"
#include "world/snapshot.h"

bool amb_game_is_at_opening(const amble_game *game) {
    if (game->state.tick || game->state.current || amb_referred(game->state.door)) return false;
    for (uint32_t i = 0; i < game->count; i++) {
        if (!amb_is_as_snapshot(amb_world_at(game, i), amb_opening_at(game, i)->snapshot.memory))
            return false;
    }
    return true;
}

static bool visit_openings(amble_game *game, bool adopting, amble_error *error) {
    for (uint32_t i = 0; i < game->count; i++) {
        amble_world *world = amb_world_at(game, i);
        amb_block snapshot = amb_opening_at(game, i)->snapshot;
        amb_stored_state state;
        if (!amb_prepare_snapshot(world, snapshot.memory, snapshot.size, &state)) {
            *error = world->error;
            return false;
        }
        if (adopting) amb_adopt_state(world, &state);
    }
    return true;
}

bool amb_game_restart(amble_game *game, amble_error *error) {
    /* No world is changed until all are sure to be. */
    if (!visit_openings(game, false, error)) return false;
    visit_openings(game, true, error);
    game->state = (amb_game_state){0};
    amb_tell_restored(game);
    return true;
}
