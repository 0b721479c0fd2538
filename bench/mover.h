/* What the benchmark asks of a character controller. */
#ifndef BENCH_MOVER_H
#define BENCH_MOVER_H

#include "crowd.h"

AMBLE_BEGIN_DECLS

typedef struct mover_pose {
    amble_vec3 feet;
    bool grounded;
} mover_pose;

/* What a mover knows of itself after a run. */
typedef struct mover_account {
    uint64_t hash;
    double index_seconds;
    double state_per_actor, allocated_per_actor, level_per_triangle; /* bytes */
    double step_allocations, input_allocations;
    double copy_time, take_time, restore_time, hash_time; /* nanoseconds for the whole state */
} mover_account;

typedef struct mover {
    void *(*create)(const crowd *scene, uint32_t threads); /* `scene` outlives what it returns */
    void (*tick)(void *self, const crowd_input *inputs, size_t count); /* all that is timed */
    mover_pose (*pose)(const void *self, uint32_t actor);
    mover_account (*account)(const void *self); /* may be null */
    void (*destroy)(void *self);
} mover;

/* Visible, so that it can be found in the module that holds the scalar core. */
extern AMBLE_API const mover mover_amble;

/* It keeps to one thread, and its actors never collide. */
extern const mover mover_bullet;

/* mover_amble on a second copy of the core, built with AMBLE_NO_SIMD. */
const mover *mover_amble_scalar(void);

AMBLE_END_DECLS

#endif
