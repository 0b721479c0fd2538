/* Solids and actors between two ticks, as a renderer wants them. */
#ifndef AMB_VIEW_THINGS_H
#define AMB_VIEW_THINGS_H

#include "actor/actor.h"

#include <amble/view.h>

typedef struct amb_moment {
    const amb_scene *scene;
    float fraction;
    float shadow_reach;
    amb_turn camera;
    float direction_grip;
} amb_moment;

/* Both leave the thing's id, kind and signal to the caller. */
amble_view_thing amb_solid_thing(const amb_solid *solid, const amb_moment *moment);
amble_view_thing amb_actor_thing(const amb_actor *actor, const amb_clips *clips,
                                 const amb_moment *moment);

#endif
