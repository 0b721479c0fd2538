/* Runs a mover through a crowd, and times it. */
#ifndef BENCH_MEASURE_H
#define BENCH_MEASURE_H

#include "mover.h"

AMBLE_BEGIN_DECLS

enum {
    SETTLING_TICKS = 60, /* in which the actors drop to the ground */
    MOST_RUNS = 99
};

/* All are nanoseconds per actor-tick, and all but TIME_WALL are the calling thread's. */
typedef enum timing {
    TIME_MEAN,
    TIME_WALL,
    TIME_SETTLED, /* this and the rest leave out the settling ticks */
    TIME_MEDIAN_TICK,
    TIME_SLOW_TICK, /* the 99th percentile */
    TIME_COUNT
} timing;

typedef struct measurement {
    double times[TIME_COUNT];
    /* The work that was done, by the first thousand actors. */
    double distance; /* per tick, seen from above */
    double grounded; /* as a share of the ticks */
    uint32_t lost;   /* how often one sank below all ground */
    mover_account account;
} measurement;

/* The crowd must last longer than SETTLING_TICKS. */
measurement measure(const mover *subject, const crowd *scene, uint32_t threads);

/* The first of up to MOST_RUNS, with each time replaced by the median of all. */
measurement median_of(const measurement *runs, uint32_t count);

AMBLE_END_DECLS

#endif
