/* A game of several levels that are joined by doors (libamble-io). It keeps a world for each, and
 * steps the one that the players are in; the others wait as they were left. All seats go through a
 * door together. A host that wants it otherwise calls amble_seat_travel itself. */
#ifndef AMBLE_GAME_H
#define AMBLE_GAME_H

#include <amble/look.h>

AMBLE_BEGIN_DECLS

typedef struct amble_game amble_game;

/* Loads a level and every level that its doors lead to, and checks that their spawns exist. A
 * cutscene that names nobody adds a warning to its level. Both configs and `error` may be null. */
AMBLE_API amble_status amble_game_load(const char *path, const amble_level_config *levels,
                                       const amble_world_config *worlds, amble_game **out,
                                       amble_error *error);

/* Null is ignored. */
AMBLE_API void amble_game_destroy(amble_game *game);

/* Where the players are. */
AMBLE_API amble_world *amble_game_world(const amble_game *game);
AMBLE_API const amble_level *amble_game_level(const amble_game *game);

/* All of its levels, counting from 0, which is the first; null past the last. */
AMBLE_API const amble_level *amble_game_level_at(const amble_game *game, uint32_t index);
AMBLE_API amble_world *amble_game_world_at(const amble_game *game, uint32_t index);

/* Steps the players' world. */
AMBLE_API amble_status amble_game_step(amble_game *game);

/* Takes the players through the door that one of them entered in the last step, if any. Call it
 * once that step's events are read. If `moved` is then true, every id is of another world, so find
 * seats anew by their numbers. `moved` and `error` may be null. */
AMBLE_API amble_status amble_game_follow_door(amble_game *game, amble_bool *moved,
                                              amble_error *error);

/* Takes the players to a spawn of the level at `index`, as a door would. `error` may be null. */
AMBLE_API amble_status amble_game_travel(amble_game *game, uint32_t index, const char *spawn,
                                         amble_error *error);

/* How many ticks have been stepped, in all worlds together. */
AMBLE_API uint32_t amble_game_tick(const amble_game *game);

/* The id that a thing of the players' world has in the level that made it, which `from` gets. Only
 * one that came through a door has another. `from` may be null. */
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

/* Puts the players where they are in `old`, with their parties, cameras, bindings and held keys,
 * and keeps the switches whose starting values were not edited. Worlds are stepped until finished
 * cutscenes have finished again and ridden platforms are as far along; drop those events. All else
 * starts afresh. `where`, which may be null, gets the worst AMBLE_CARRIED_ of any player. */
AMBLE_API amble_status amble_game_carry_over(amble_game *game, const amble_game *old,
                                             uint32_t *where, amble_error *error);

AMBLE_END_DECLS

#endif
