/* Using a level once it is loaded. */
#include "io/level_data.h"

#include <amble/command.h>
#include <amble/defs.h>

#include <stdlib.h>
#include <string.h>

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

void amble_level_defaults(amble_level_config *out, uint32_t size) {
    amble_level_config defaults = {.size = size, .seat_keymap = AMBLE_KEYMAP_SEAT};
    if (out) memcpy(out, &defaults, smaller(size, sizeof defaults));
}

void amble_level_destroy(amble_level *level) {
    if (!level) return;
    if (level->owns_defs) amble_defs_destroy(level->defs);
    amio_list_free(&level->commands);
    amio_list_free(&level->looks);
    amio_list_free(&level->warnings);
    free(level->id);
    free(level);
}

static amble_status replay(const amble_level *level, amble_world *world) {
    const char *bytes = level->commands.items;
    for (size_t at = 0; at < level->commands.count;) {
        amble_command command;
        memcpy(&command.size, bytes + at, sizeof command.size);
        memcpy(&command, bytes + at, command.size);
        at += command.size;
        amble_status status = amble_world_apply(world, &command, NULL);
        if (status != AMBLE_OK) return status;
    }
    return AMBLE_OK;
}

amble_status amble_level_create_world(const amble_level *level, const amble_world_config *config,
                                      amble_world **out) {
    if (out) *out = NULL;
    if (!level || !out || (config && config->size < sizeof config->size)) return AMBLE_ERR_VALUE;
    if (config && config->size > sizeof *config) return AMBLE_ERR_VERSION;
    amble_world_config own;
    amble_world_defaults(&own, sizeof own);
    if (config) memcpy(&own, config, config->size);
    own.size = sizeof own;
    own.defs = level->defs;

    amble_world *world = NULL;
    amble_status status = amble_world_create(&own, &world);
    if (status == AMBLE_OK) status = replay(level, world);
    if (status == AMBLE_OK) {
        *out = world;
    } else {
        amble_world_destroy(world);
    }
    return status;
}

const char *amble_level_id(const amble_level *level) {
    return level ? level->id : "";
}

const amble_error *amble_level_warning(const amble_level *level, uint32_t index) {
    if (!level || index >= level->warnings.count) return NULL;
    return (const amble_error *)level->warnings.items + index;
}

int amio_compare_looks(const void *a, const void *b) {
    amble_id first = ((const amio_look *)a)->id, second = ((const amio_look *)b)->id;
    return (first > second) - (first < second);
}

amble_status amble_level_look(const amble_level *level, amble_id id, amble_look *out,
                              uint32_t size) {
    if (!level || !out) return AMBLE_ERR_VALUE;
    if (level->looks.count == 0) return AMBLE_ERR_HANDLE;
    amio_look wanted = {.id = id};
    const amio_look *found =
        bsearch(&wanted, level->looks.items, level->looks.count, sizeof wanted, amio_compare_looks);
    if (!found) return AMBLE_ERR_HANDLE;

    amble_look look = {.has_color = found->color != AMIO_NO_COLOR};
    for (int i = 0; i < 3; i++) look.color[i] = (float)(found->color >> (16 - 8 * i) & 255) / 255;
    memcpy(out, &look, smaller(size, sizeof look));
    return AMBLE_OK;
}
