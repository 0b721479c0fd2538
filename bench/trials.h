/* A trial is one mover on one crowd. */
#ifndef BENCH_TRIALS_H
#define BENCH_TRIALS_H

#include "measure.h"

typedef enum trial_id {
    TRIAL_BULLET,
    TRIAL_1K,
    TRIAL_1K_SCALAR,
    TRIAL_1K_IDLE,
    TRIAL_1K_MILLION,
    TRIAL_10K,
    TRIAL_10K_THREADS,
    TRIAL_10K_COLLIDE,
    TRIAL_10K_MILLION,
    TRIAL_100K,
    TRIAL_COUNT
} trial_id;

typedef uint32_t trial_set;
#define TRIAL_BIT(id) (1u << (id))

typedef struct trial_plan {
    trial_set trials;
    uint32_t runs, ticks, seed;
    uint32_t shrink; /* divides the actors, and the million triangles */
} trial_plan;

typedef struct trial_results {
    trial_set trials;
    measurement of[TRIAL_COUNT];
} trial_results;

const char *trial_name(trial_id id);

/* Goes round the trials once for each run, so that a slow spell of the machine is shared. */
trial_results trials_run(const trial_plan *plan);

void trials_print(const trial_results *results);

#endif
