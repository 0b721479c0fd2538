/* Measures what a client would draw of the ferry and its riders. */
#ifndef AMBLE_TESTS_SCREEN_H
#define AMBLE_TESTS_SCREEN_H

#include "ferry.h"

#include <amble/client.h>

#include <stdatomic.h>

typedef struct screen {
    atomic_uint riders_drawn;     /* over all frames */
    _Atomic double worst_gap;     /* between a rider's feet and the top of the deck */
    _Atomic double worst_slip;    /* of seat 0's actor from its start on the deck */
    _Atomic double most_smoothed; /* how far the deck was drawn from where the game had it */
} screen;

void screen_draw(screen *self, amble_client *client, const amble_game *game);

#endif
