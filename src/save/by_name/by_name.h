/* Loads a save on a game that was edited since. */
#ifndef AMB_SAVE_BY_NAME_BY_NAME_H
#define AMB_SAVE_BY_NAME_BY_NAME_H

#include "game/game.h"

#include <amble/save.h>

/* A state as it was decoded. Each table has `used` aligned records, and nothing in them or in the
 * globals has been checked, except that a bool is 0 or 1. */
typedef struct amb_saved_state {
    amb_globals globals;
    const void *tables[AMB_TABLE_COUNT];
} amb_saved_state;

typedef struct amb_saved_world {
    const char *id;
    amb_saved_state opening; /* tells what play changed from what the edit did */
    amb_saved_state now;
} amb_saved_world;

typedef struct amb_saved_def {
    amble_def def;
    uint64_t hash;    /* as amb_def_entry has it */
    const char *text; /* of a name, and else null */
} amb_saved_def;

typedef struct amb_saved_game {
    amb_game_state state;
    const amb_saved_world *worlds;
    uint32_t world_count;
    const amb_saved_def *defs; /* all, in their order */
    uint32_t def_count;
} amb_saved_game;

/* What did not carry over. Start with zeros, and release `block` with the game's allocator. */
typedef struct amb_load_notes {
    amb_block block; /* amb_load_note */
    uint32_t count;
} amb_load_notes;

typedef struct amb_load_note {
    uint32_t kind; /* AMBLE_NOTE_ */
    amble_error text;
} amb_load_note;

/* Replaces the state of `draft`, a clone of the game to be loaded, and may add definitions. The
 * caller checks the draft before it trusts it. After a failure it is only fit to be destroyed. */
bool amb_load_by_name(amble_game *draft, const amb_saved_game *save, amb_load_notes *notes,
                      amble_error *error);

#endif
