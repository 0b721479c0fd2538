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

/* One line at a time, for a host that keeps its own count of ticks or plays as another seat. */

enum {
    AMBLE_LINE_INPUT = 0,  /* what a player may send to a server */
    AMBLE_LINE_CHANGE = 1, /* any other change to the game */
    AMBLE_LINE_EXPECT = 2,
    AMBLE_LINE_CHAT = 3 /* applying it does nothing: pass it on yourself */
};

typedef struct amble_script_line {
    const char *text; /* of chat; else "". It lasts as long as the script. */
    uint32_t channel; /* of chat: an AMBLE_CHAT_ of net.h */
    uint32_t kind;    /* AMBLE_LINE_ */
    uint32_t number;  /* in the file, from 1 */
    uint32_t tick;
    uint32_t seat; /* its number; 0 for an event of no seat */
} amble_script_line;

/* Lines that hold an event are counted from 0. False past the last. */
AMBLE_API amble_bool amble_script_line_at(const amble_script *script, uint32_t index,
                                          amble_script_line *out, uint32_t size);

/* Applies one at once, for the seat with that number in place of its own. */
AMBLE_API amble_status amble_script_apply_line(const amble_script *script, uint32_t index,
                                               amble_game *game, uint32_t seat, amble_error *error);

AMBLE_END_DECLS

#endif
