/* How far an actor is through its animation, so that the hero's strips fit any level's counts. */
#ifndef APP_WINDOW_CYCLES_H
#define APP_WINDOW_CYCLES_H

#include "scene.h"

typedef struct cycle {
    uint32_t state;
    float part; /* 0 to under 1 */
} cycle;

/* Remembers the length of each strip that it has met. Starts zeroed. */
typedef struct cycles {
    struct known_strip *known;
    size_t count;
} cycles;

cycle cycles_find(cycles *c, const scene *s, const amble_view_thing *actor);
void cycles_close(cycles *c);

#endif
