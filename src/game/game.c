/* Building, cloning and destroying games. */
#include "game/game.h"

#include "base/hash.h"

#include <amble/snapshot.h>

static bool is_being_built(const amble_game *game) {
    return game && !game->is_clone && !game->plan->clone_count && !game->state.tick;
}

static bool keep_opening(amble_game *game, const amble_world *world, const char *id) {
    amb_opening opening = {amb_allocate(&game->allocator, strlen(id) + 1),
                           amb_allocate(&game->allocator, amble_snapshot_size(world))};
    uint64_t count = game->count + 1;
    if (!opening.id.memory || !opening.snapshot.memory ||
        !amb_grow(&game->allocator, &game->plan->openings, count * sizeof opening) ||
        !amb_grow(&game->allocator, &game->worlds, count * sizeof(amble_world *))) {
        amb_release(&game->allocator, opening.id);
        amb_release(&game->allocator, opening.snapshot);
        return false;
    }
    memcpy(opening.id.memory, id, opening.id.size);
    amble_snapshot_take(world, opening.snapshot.memory, opening.snapshot.size);
    ((amb_opening *)game->plan->openings.memory)[game->count] = opening;
    return true;
}

static void take_over_world(amble_game *game, amble_world *world) {
    ((amble_world **)game->worlds.memory)[game->count++] = world;
    amb_watch_world(game, world);
}

amble_status amble_game_add_world(amble_game *game, amble_world *world, const char *id) {
    if (!is_being_built(game) || !world || !id || game->count == AMB_WORLD_LIMIT ||
        (game->count && world->defs != amb_world_at(game, 0)->defs))
        return AMBLE_ERR_VALUE;
    if (world->keeper) return AMBLE_ERR_EXISTS;
    if (!keep_opening(game, world, id)) return AMBLE_ERR_MEMORY;
    take_over_world(game, world);

    amb_plan *plan = game->plan;
    plan->def_count = world->defs->count;
    plan->hash = amb_hash(amb_hash_text(plan->hash, id), amble_world_hash(world));
    plan->hash = amb_hash(plan->hash, world->defs->entries[plan->def_count - 1].fingerprint);
    return AMBLE_OK;
}

static amble_game *make_game(const amble_allocator *allocator) {
    amble_game *game = amb_allocate(allocator, sizeof *game).memory;
    if (game) *game = (amble_game){.allocator = *allocator};
    return game;
}

static amble_status hand_over_game(amble_status status, amble_game *game, amble_game **out) {
    if (status == AMBLE_OK) {
        *out = game;
    } else {
        amble_game_destroy(game);
    }
    return status;
}

amble_status amble_game_create(amble_world *world, const char *id, amble_game **out) {
    if (out) *out = NULL;
    if (!world || !out) return AMBLE_ERR_VALUE;
    amble_game *game = make_game(&world->allocator);
    if (game) game->plan = amb_allocate(&game->allocator, sizeof *game->plan).memory;
    if (!game || !game->plan) return hand_over_game(AMBLE_ERR_MEMORY, game, out);
    *game->plan = (amb_plan){.hash = AMB_HASH_START};
    return hand_over_game(amble_game_add_world(game, world, id), game, out);
}

amble_status amble_game_route(amble_game *game, uint32_t from, amble_def level, uint32_t to) {
    if (!is_being_built(game) || from >= game->count || to >= game->count) return AMBLE_ERR_VALUE;
    if (!amb_def_content(amb_world_at(game, 0)->defs, level, AMB_DEF_NAME)) return AMBLE_ERR_HANDLE;
    amb_plan *plan = game->plan;
    uint64_t size = ((uint64_t)plan->route_count + 1) * sizeof(amb_route);
    if (!amb_grow(&game->allocator, &plan->routes, size)) return AMBLE_ERR_MEMORY;
    amb_route route = {from, to, level};
    ((amb_route *)plan->routes.memory)[plan->route_count++] = route;
    plan->hash = amb_hash_words(plan->hash, &route, sizeof route);
    return AMBLE_OK;
}

static amble_status clone_worlds(amble_game *clone, const amble_game *game) {
    if (!amb_grow(&clone->allocator, &clone->worlds, game->worlds.size)) return AMBLE_ERR_MEMORY;
    for (uint32_t i = 0; i < game->count; i++) {
        const amble_world *model = amb_world_at(game, i);
        amble_world_config config = {.size = sizeof config,
                                     .defs = model->defs,
                                     .allocator = model->allocator,
                                     .parallel_for = model->parallel_for,
                                     .parallel_user = model->parallel_user};
        amble_world *world;
        amble_status status = amble_world_create(&config, &world);
        if (status != AMBLE_OK) return status;
        take_over_world(clone, world);
    }
    return amble_game_copy(clone, game, NULL);
}

amble_status amble_game_clone(const amble_game *game, amble_game **out) {
    if (out) *out = NULL;
    if (!game || !out) return AMBLE_ERR_VALUE;
    amble_game *clone = make_game(&game->allocator);
    if (!clone) return AMBLE_ERR_MEMORY;
    clone->is_clone = true;
    clone->plan = game->plan;
    clone->plan->clone_count++;
    return hand_over_game(clone_worlds(clone, game), clone, out);
}

static void release_plan(amble_game *game) {
    amb_plan *plan = game->plan;
    for (int i = AMBLE_ATTACHMENT_LIMIT - 1; i >= 0; i--) {
        if (plan->attachments[i].release) plan->attachments[i].release(plan->attachments[i].value);
    }
    for (uint32_t i = 0; i < game->count; i++) {
        amb_release(&game->allocator, amb_opening_at(game, i)->id);
        amb_release(&game->allocator, amb_opening_at(game, i)->snapshot);
    }
    amb_release(&game->allocator, plan->openings);
    amb_release(&game->allocator, plan->routes);
    amb_release(&game->allocator, (amb_block){plan, sizeof *plan});
}

static void release_game(amble_game *game) {
    /* The first world may own the definitions of the rest. */
    for (uint32_t i = game->count; i > 0; i--) {
        amble_world *world = amb_world_at(game, i - 1);
        world->keeper = NULL;
        amble_world_destroy(world);
    }
    if (game->is_clone) {
        game->plan->clone_count--;
    } else if (game->plan) {
        release_plan(game);
    }
    amble_allocator allocator = game->allocator;
    amb_release(&allocator, game->worlds);
    amb_release(&allocator, game->before);
    amb_release(&allocator, (amb_block){game, sizeof *game});
}

void amble_game_destroy(amble_game *game) {
    if (!game) return;
    if (game->twin) release_game(game->twin);
    release_game(game);
}

uint32_t amble_game_count(const amble_game *game) {
    return game ? game->count : 0;
}

uint32_t amble_game_index(const amble_game *game) {
    return game ? game->state.current : 0;
}

amble_world *amble_game_world_at(const amble_game *game, uint32_t index) {
    return index < amble_game_count(game) ? amb_world_at(game, index) : NULL;
}

amble_world *amble_game_world(const amble_game *game) {
    return amble_game_world_at(game, amble_game_index(game));
}

const char *amble_game_id_at(const amble_game *game, uint32_t index) {
    return index < amble_game_count(game) ? amb_opening_at(game, index)->id.memory : "";
}

uint64_t amble_game_build_hash(const amble_game *game) {
    return game ? game->plan->hash : 0;
}

amble_status amble_game_attach(amble_game *game, const void *key, void *value,
                               void (*on_release)(void *value)) {
    if (!game || !key) return AMBLE_ERR_VALUE;
    for (int i = 0; i < AMBLE_ATTACHMENT_LIMIT; i++) {
        amb_attachment *attachment = &game->plan->attachments[i];
        if (attachment->key == key) return AMBLE_ERR_EXISTS;
        if (attachment->key) continue;
        *attachment = (amb_attachment){key, value, on_release};
        return AMBLE_OK;
    }
    return AMBLE_ERR_VALUE;
}

void *amble_game_attached(const amble_game *game, const void *key) {
    for (int i = 0; game && i < AMBLE_ATTACHMENT_LIMIT; i++) {
        if (game->plan->attachments[i].key == key) return game->plan->attachments[i].value;
    }
    return NULL;
}
