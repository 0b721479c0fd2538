/* Input scripts (libamble-io): text files of key, stick and switch events, one a line. */
#ifndef AMBLE_SCRIPT_H
#define AMBLE_SCRIPT_H

#include <amble/game_file.h>

AMBLE_BEGIN_DECLS

typedef struct amble_script amble_script;

/* Reads a script, and checks that `world` has its seats and names. `error` may be null. */
AMBLE_API amble_status amble_script_load(const char *path, const amble_world *world,
                                         amble_script **out, amble_error *error);

/* The same from memory. `path` names it in errors. */
AMBLE_API amble_status amble_script_parse(const char *text, size_t length, const char *path,
                                          const amble_world *world, amble_script **out,
                                          amble_error *error);

/* Null is ignored. */
AMBLE_API void amble_script_destroy(amble_script *script);

/* The tick of its last event; 0 if it has none. */
AMBLE_API uint32_t amble_script_last_tick(const amble_script *script);

/* Applies the events of the world's next tick. Call it before each step. It fails if the script
 * expects something that is not so. `error` may be null. */
AMBLE_API amble_status amble_script_apply(const amble_script *script, amble_world *world,
                                          amble_error *error);

/* The same three for a game. A name may be in any of its levels, and is looked up in the one that
 * the players are in when its tick comes. Ticks count on through doors. */
AMBLE_API amble_status amble_script_load_for_game(const char *path, const amble_game *game,
                                                  amble_script **out, amble_error *error);
AMBLE_API amble_status amble_script_parse_for_game(const char *text, size_t length,
                                                   const char *path, const amble_game *game,
                                                   amble_script **out, amble_error *error);
AMBLE_API amble_status amble_script_apply_to_game(const amble_script *script, amble_game *game,
                                                  amble_error *error);

AMBLE_END_DECLS

#endif
