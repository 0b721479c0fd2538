#ifndef AMB_ACTOR_RESPAWN_H
#define AMB_ACTOR_RESPAWN_H

#include "actor/actor.h"

/* The nearest place to where an actor last stood that is clear of platforms and not on the lip of
 * a drop. It is sought only when needed, so walking pays nothing for it. */
vec3 amb_find_safe_place(const amb_actor *actor, const amb_setting *setting);

#endif
