/* Using a level once it is loaded. */
#include "common/sized.h"
#include "io/fail.h"
#include "io/files/text.h"
#include "io/level_data.h"

#include <amble/command.h>
#include <amble/defs.h>

#include <stdlib.h>
#include <string.h>

void amble_level_defaults(amble_level_config *out, uint32_t size) {
    amble_level_config defaults = {.size = size};
    amc_give(out, size, &defaults, sizeof defaults);
}

amble_status amio_take_level_config(amble_level_config *own, const amble_level_config *given,
                                    const char *path, amble_error *error) {
    amble_level_defaults(own, sizeof *own);
    amble_status status = amc_take_config(own, sizeof *own, given);
    if (status == AMBLE_OK) return AMBLE_OK;
    return amio_fail(error, status, path, 0,
                     "the config's size is wrong; fill it in with amble_level_defaults");
}

void amble_level_destroy(amble_level *level) {
    if (!level) return;
    if (level->owns_defs) amble_defs_destroy(level->defs);
    for (size_t i = 0; i < level->blocks.count; i++) free(((void **)level->blocks.items)[i]);
    amio_list *lists[] = {&level->commands, &level->things,   &level->materials, &level->sheets,
                          &level->frames,   &level->skins,    &level->inner,     &level->markers,
                          &level->tickets,  &level->scenery,  &level->sounds,    &level->keymaps,
                          &level->routes,   &level->mentions, &level->warnings,  &level->blocks};
    for (size_t i = 0; i < sizeof lists / sizeof lists[0]; i++) amio_list_free(lists[i]);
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
    if (!level || !out) return AMBLE_ERR_VALUE;
    amble_world_config own;
    amble_world_defaults(&own, sizeof own);
    amble_status status = amc_take_config(&own, sizeof own, config);
    if (status != AMBLE_OK) return status;
    own.defs = level->defs;

    amble_world *world = NULL;
    status = amble_world_create(&own, &world);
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

const char *amble_level_path(const amble_level *level) {
    return level ? level->path : "";
}

amble_status amble_level_get_source(const amble_level *level, amble_level_source *out,
                                    uint32_t size) {
    return level ? amc_give(out, size, &level->source, sizeof *out) : AMBLE_ERR_VALUE;
}

amble_status amio_give_item(const amio_list *list, size_t item_size, uint32_t number, void *out,
                            uint32_t size) {
    if (number == 0 || number > list->count) return AMBLE_ERR_HANDLE;
    return amc_give(out, size, (const char *)list->items + (number - 1) * item_size, item_size);
}

int amio_compare_ids(const void *a, const void *b) {
    amble_id first = *(const amble_id *)a, second = *(const amble_id *)b;
    return (first > second) - (first < second);
}

const amio_thing *amio_find_thing(const amble_level *level, amble_id id) {
    if (!level || level->things.count == 0) return NULL;
    return bsearch(&id, level->things.items, level->things.count, sizeof(amio_thing),
                   amio_compare_ids);
}

const char *amble_level_place(const amble_level *level, amble_id id) {
    const amio_thing *thing = amio_find_thing(level, id);
    return thing ? thing->place : NULL;
}

amble_def amble_level_keymap(const amble_level *level, const char *name) {
    uint32_t number =
        level && name ? amio_number_of(&level->keymaps, sizeof(amio_keymap), name) : 0;
    return number ? ((const amio_keymap *)level->keymaps.items)[number - 1].def : 0;
}
