/* Where in a heightfield an actor can stand, how much room it has, and where it can walk to. */
#ifndef AMIO_FLOORS_H
#define AMIO_FLOORS_H

#include "import/models/start/heightfield.h"

#include <amble/actor.h>

/* The top of a walkable span with headroom above it. */
typedef struct amio_floor {
    uint32_t x, z; /* its column */
    float y, ceiling;
    float room;      /* from its centre to the nearest wall or drop, along either axis */
    uint32_t region; /* from 1; shared by all that are joined, however narrowly */
    uint32_t reach;  /* how many floors the actor can walk to from it; 0 if it does not fit here */
} amio_floor;

typedef struct amio_floors {
    amio_floor *items; /* column by column, and upward in each */
    uint32_t count;
    uint32_t region_count;
} amio_floors;

/* False if memory ran out. Free `items` either way. */
bool amio_find_floors(const amio_heightfield *field, const amble_actor_config *actor,
                      amio_floors *out);

#endif
