/* A platform's deck as boxes, which the core can be asked about, in the deck's own frame. */
#ifndef AMIO_DECK_H
#define AMIO_DECK_H

#include "io/review/findings.h"

enum { AMIO_MOST_PROBES = 32 };

typedef struct amio_probe {
    amble_vec3 center, size;
} amio_probe;

typedef struct amio_deck {
    amble_def shape;
    /* What a wall must reach into to be in the way. They keep off the deck's edges and its
     * underside, so that it may scrape a wall or plough through its floor. */
    amio_probe probes[AMIO_MOST_PROBES];
    uint32_t probe_count;
    amio_probe around; /* all of them */
    amble_vec3 middle; /* where a rider stands */
    float width;       /* of its narrower side */
} amio_deck;

/* It has no probes if the shape has no top. */
void amio_measure_deck(amio_review *review, amble_def shape, amio_deck *out);

#endif
