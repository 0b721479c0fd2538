#ifndef AMB_WORLD_TELEPORT_H
#define AMB_WORLD_TELEPORT_H

#include "world/ids.h"

/* Takes the actor in a slot to `position` with those who follow it. A `heading` of zero keeps its
 * own. */
void amb_teleport(amble_world *world, uint32_t actor, vec3 position, vec3 heading);

#endif
