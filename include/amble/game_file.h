/* Games from files (libamble-io): a level and all that lie behind its doors, as a game.h game. */
#ifndef AMBLE_GAME_FILE_H
#define AMBLE_GAME_FILE_H

#include <amble/game.h>
#include <amble/look.h>

AMBLE_BEGIN_DECLS

/* Loads a level and every level that its doors lead to, and checks that their spawns exist. A
 * cutscene that names nobody adds a warning to its level. Both configs and `error` may be null. */
AMBLE_API amble_status amble_game_load(const char *path, const amble_level_config *levels,
                                       const amble_world_config *worlds, amble_game **out,
                                       amble_error *error);

/* The level that the players are in, and that of each world; null past the last. */
AMBLE_API const amble_level *amble_game_level(const amble_game *game);
AMBLE_API const amble_level *amble_game_level_at(const amble_game *game, uint32_t index);

/* The id that a thing of the players' world has in the level that made it, which `from` gets. Only
 * an actor with an origin has another. `from` may be null. */
AMBLE_API amble_id amble_game_origin(const amble_game *game, amble_id id, const amble_level **from);

/* As amble_level_look, for any thing in the players' world, those who came through a door included.
 * `from` gets the level whose sheets and materials the look counts. */
AMBLE_API amble_status amble_game_look(const amble_game *game, amble_id id,
                                       const amble_level **from, amble_look *out, uint32_t size);

/* Reloading. Load the edited files as a new game with definitions of its own, call these two, and
 * destroy the old one. If either fails, destroy the new one and play on. `error` may be null. */

/* Reads its pictures and sounds into memory, so that later saves do not change what its levels
 * give. It fails on a picture that is broken and was not so in `old`, and on a file that `old` kept
 * and that is gone; any other missing file is a warning. `old` is null for the first game, and may
 * be played on another thread meanwhile. */
AMBLE_API amble_status amble_game_keep_files(amble_game *game, const amble_game *old,
                                             amble_error *error);

enum {
    AMBLE_CARRIED_IN_PLACE = 0,
    AMBLE_CARRIED_NEARBY = 1,  /* the place is now in a wall or a hazard, or over nothing */
    AMBLE_CARRIED_TO_START = 2 /* and so is all near it, or its level is gone */
};

/* Loads a save of `old`, as save.h does. Beyond that, players stay over the same art of a map, one
 * whose place is blocked is set down nearby, and props, wanderers and the tuning start afresh.
 * `where`, which may be null, gets the worst AMBLE_CARRIED_ of any player. */
AMBLE_API amble_status amble_game_carry_over(amble_game *game, const amble_game *old,
                                             uint32_t *where, amble_error *error);

AMBLE_END_DECLS

#endif
