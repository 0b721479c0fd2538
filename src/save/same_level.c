#include "save/same_level.h"

#include "world/fields.h"
#include "world/snapshot.h"

static bool is_same_start(const amb_opening *opening, const amb_saved_world *saved) {
    amb_stored_state own;
    amb_open_snapshot(opening->snapshot.memory, &own);
    const amb_globals *globals = &saved->opening.globals;
    /* Records have no padding, and the very bits are what counts. */
    if (strcmp(opening->id.memory, saved->id) != 0 ||
        memcmp((const void *)&own.header.globals, (const void *)globals, sizeof *globals) != 0)
        return false;
    for (int table = 0; table < AMB_TABLE_COUNT; table++) {
        size_t bytes = (size_t)globals->tables[table].used * amb_table_schemas[table].record_size;
        if (memcmp(own.tables[table], saved->opening.tables[table], bytes) != 0) return false;
    }
    return true;
}

bool amb_starts_alike(const amble_game *game, const amb_parsed_save *save) {
    if (save->game.world_count != game->count || save->built_def_count != game->plan->def_count)
        return false;
    const amb_def_entry *entries = amb_world_at(game, 0)->defs->entries;
    for (uint32_t i = 0; i < save->built_def_count; i++) {
        if (entries[i].def != save->defs[i].def || entries[i].hash != save->defs[i].hash)
            return false;
    }
    for (uint32_t i = 0; i < game->count; i++) {
        if (!is_same_start(amb_opening_at(game, i), &save->worlds[i])) return false;
    }
    return true;
}
