#include "edition.h"

#include "handlers.h"
#include "seat_keys.h"

/* All that the program defines, it defines here. So every command builds the same game, and a
 * replay or a client has the numbers that the recording or the server has. */
bool edition_load(edition *out, const game_source *source, amble_error *error) {
    *out = (edition){0};
    if (amble_defs_create(NULL, &out->defs) != AMBLE_OK || handlers_define(out->defs) != AMBLE_OK ||
        seat_keys_define(out->defs, &out->seat_keymap) != AMBLE_OK) {
        *error = (amble_error){.status = AMBLE_ERR_MEMORY, .cause = "out of memory"};
        edition_close(out);
        return false;
    }
    amble_level_config levels;
    amble_level_defaults(&levels, sizeof levels);
    levels.defs = out->defs;
    levels.seat_keymap = out->seat_keymap;
    levels.hero = source->hero;
    levels.files = source->files;

    amble_world_config worlds;
    amble_world_defaults(&worlds, sizeof worlds);
    worlds.parallel_for = source->parallel_for;
    worlds.parallel_user = source->parallel_user;
    if (amble_game_load(source->level, &levels, &worlds, &out->game, error) == AMBLE_OK)
        return true;
    edition_close(out);
    return false;
}

void edition_close(edition *e) {
    amble_game_destroy(e->game);
    amble_defs_destroy(e->defs);
    *e = (edition){0};
}
