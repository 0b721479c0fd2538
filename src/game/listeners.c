/* Tells recorders, servers and the host what happens to a game. */
#include "base/sized.h"
#include "game/game.h"

amble_status amble_game_listen(amble_game *game, const amble_game_listener *listener) {
    if (!game || game->listener_count == AMBLE_LISTENER_LIMIT) return AMBLE_ERR_VALUE;
    amble_game_listener own = {0};
    amble_error error;
    if (!amb_take_config(&error, &own, sizeof own, listener)) return error.status;
    game->listeners[game->listener_count++] = own;
    return AMBLE_OK;
}

void amble_game_unlisten(amble_game *game, const void *user) {
    if (!game) return;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < game->listener_count; i++) {
        if (game->listeners[i].user != user) game->listeners[kept++] = game->listeners[i];
    }
    game->listener_count = kept;
}

static uint32_t listeners_now(const amble_game *game) {
    return game->hushed ? 0 : game->listener_count;
}

void amb_tell_commanded(amble_game *game, uint32_t index, const amble_command *command) {
    for (uint32_t i = 0; i < listeners_now(game); i++) {
        const amble_game_listener *listener = &game->listeners[i];
        if (listener->commanded) listener->commanded(listener->user, index, command);
    }
}

void amb_tell_stepping(amble_game *game) {
    for (uint32_t i = 0; i < listeners_now(game); i++) {
        if (game->listeners[i].stepping) game->listeners[i].stepping(game->listeners[i].user);
    }
}

void amb_tell_stepped(amble_game *game) {
    for (uint32_t i = 0; i < listeners_now(game); i++) {
        if (game->listeners[i].stepped) game->listeners[i].stepped(game->listeners[i].user);
    }
}

void amb_tell_restored(amble_game *game) {
    for (uint32_t i = 0; i < listeners_now(game); i++) {
        if (game->listeners[i].restored) game->listeners[i].restored(game->listeners[i].user);
    }
}

static void hear_world(const amble_world *world, const amble_command *command) {
    if (command) {
        amb_tell_commanded(world->keeper, world->index, command);
    } else {
        amb_tell_restored(world->keeper);
    }
}

void amb_watch_world(amble_game *game, amble_world *world) {
    world->keeper = game;
    world->index = game->count - 1;
    world->tell_keeper = hear_world;
}
