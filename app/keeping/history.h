/* The last ticks of a game, to go back to. */
#ifndef APP_KEEPING_HISTORY_H
#define APP_KEEPING_HISTORY_H

#include <amble/game.h>

#include <stdbool.h>

/* The oldest are forgotten beyond either. */
enum { HISTORY_TICKS = 1800, HISTORY_BYTES = 128 << 20 };

/* Starts zeroed. */
typedef struct history {
    struct moment {
        void *snapshot;
        size_t size;
    } ring[HISTORY_TICKS];
    uint32_t oldest, count;
    size_t bytes;
} history;

/* Keeps the game as it is now. Without the memory for that, it leaves this tick out. */
void history_note(history *h, const amble_game *game);

/* Forgets the newest `ticks`, but never the oldest, and restores the newest that is left. False if
 * there is none, or memory ran out. */
bool history_go_back(history *h, amble_game *game, uint32_t ticks);

/* Forgets and frees all. */
void history_clear(history *h);

#endif
