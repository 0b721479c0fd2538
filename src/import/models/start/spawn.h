/* Choosing where a hero starts in a model that does not say. */
#ifndef AMIO_SPAWN_H
#define AMIO_SPAWN_H

#include "import/models/start/ground.h"

#include <amble/actor.h>

typedef struct amio_spawn {
    amble_vec3 position;
    bool roomy;   /* false if there is no ground to walk about on, and so no position */
    bool indoors; /* most of the area around it has a roof */
} amio_spawn;

/* Finds an open spot, in the camera's view if possible, near the middle of the main area that
 * `actor` can walk in. False if memory ran out. */
bool amio_find_spawn(const amio_ground *ground, const amble_actor_config *actor, amio_spawn *out);

#endif
