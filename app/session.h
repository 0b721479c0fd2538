/* A level being played: what `run` and `play` share, so that a script ends the same in both. */
#ifndef APP_SESSION_H
#define APP_SESSION_H

#include "labels.h"
#include "options.h"

#include <amble/amble.h>

enum { SESSION_EVENT_KINDS = 64 };

typedef struct session {
    amble_defs *defs;
    amble_level *level;
    amble_world *world;
    amble_script *script; /* null without --input */
    amble_id seat;        /* the player's: the lowest-numbered, or 0 if the level has none */
    uint32_t ticks;       /* how long to run when nobody is there to stop it */
    uint64_t event_counts[SESSION_EVENT_KINDS];
    labels names;
    struct thread_pool *pool;
} session;

/* Loads the level and the script, prints the level's warnings, and makes the world. Besides the
 * usual keys, every seat turns its camera with Q and E, or a pad's shoulder buttons.
 * On failure it reports why, leaves nothing to close, and returns false. */
bool session_open(session *out, const options *given);

/* Applies the script's events, steps, and counts the events. Reports a failure and returns false.
 */
bool session_tick(session *game);

/* Its two halves, for a caller that times the first. */
bool session_step(session *game);
void session_count_events(session *game);

/* Prints the ticks, the hash, where the first actors are, and how often each event happened. */
void session_print_summary(const session *game);

void session_close(session *game);

#endif
