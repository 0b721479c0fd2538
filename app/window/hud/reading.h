/* How far a player's message has been typed out. The world knows nothing of it. */
#ifndef APP_WINDOW_HUD_READING_H
#define APP_WINDOW_HUD_READING_H

#include "input/players.h"

/* Starts zeroed. */
typedef struct reading {
    amble_message message; /* without a text while there is none */
    double opened;         /* seconds */
    double typing_ends, typing_takes;
} reading;

/* Call it after each step. */
void reading_tick(reading *r, const player *p, double now);

/* How much of the page shows, from 0 to 1. */
float reading_progress(const reading *r, double now);

/* Shows the whole page at once. Returns false if there was no more to show. */
bool reading_hurry(reading *r, double now);

#endif
