/* What a deck and its rider meet on one leg of a path. */
#ifndef AMIO_SWEEP_H
#define AMIO_SWEEP_H

#include "io/review/deck.h"
#include "io/review/walls.h"

typedef struct amio_pose {
    amble_vec3 position;
    float yaw;
} amio_pose;

typedef struct amio_leg {
    amio_pose from, to;
    bool both_ways;
} amio_leg;

typedef struct amio_mishap {
    enum {
        AMIO_CLEAR,
        AMIO_THROUGH, /* the deck goes in at one side and out at another */
        AMIO_SCRAPED, /* the rider is pushed off */
        AMIO_CRUSHED
    } kind;
    amble_id solid;
} amio_mishap;

/* To end in something is no mishap unless the rider suffers, since decks dock and sink. */
amio_mishap amio_sweep(amio_walls *walls, const amio_deck *deck, amio_leg leg);

#endif
