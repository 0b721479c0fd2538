/* Turns the time that has passed into whole ticks, and a fraction of one to draw. */
#ifndef APP_WINDOW_PACER_H
#define APP_WINDOW_PACER_H

#include <stdint.h>

/* Time beyond this in one frame is dropped, or a slow frame would make the next one slower. */
#define PACER_MOST_SECONDS 0.2

/* Starts zeroed. */
typedef struct pacer {
    double fraction; /* of a tick, left over */
} pacer;

/* Returns how many ticks are due. */
uint32_t pacer_advance(pacer *p, double seconds, double tick_rate);

#endif
