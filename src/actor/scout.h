/* A scout is a copy of an actor's body that is sent ahead, to learn where the actor could stand. */
#ifndef AMB_ACTOR_SCOUT_H
#define AMB_ACTOR_SCOUT_H

#include "actor/actor.h"

enum { AMB_FIXED_ONLY = 1 << AMB_FIXED };

vec3 amb_compass_point(int point, int count);

bool amb_body_fits(const amb_build *build, amb_viewpoint viewpoint);

/* Sets a scout down among the solids of `trees`. False if there is no ground there. */
bool amb_scout_start(amb_body *scout, const amb_actor *actor, const amb_setting *setting,
                     vec3 place, uint16_t trees);

/* False if it has met a wall or a drop. */
bool amb_scout_advance(amb_body *scout, vec3 move);

bool amb_is_on_lip(amb_body *scout);

bool amb_is_in_hazard(const amb_actor *actor, const amb_setting *setting, vec3 place);

/* Whether a hazard is at `place` or a step away from it. */
bool amb_is_near_hazard(const amb_actor *actor, const amb_setting *setting, vec3 place);

/* How far along the level `way` a scout gets before a wall, a lip or a hazard. */
vec3 amb_scout_along(amb_body *scout, const amb_actor *actor, const amb_setting *setting, vec3 way);

#endif
