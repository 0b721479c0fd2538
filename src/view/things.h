/* Solids and actors between two ticks, as a renderer wants them. */
#ifndef AMB_VIEW_THINGS_H
#define AMB_VIEW_THINGS_H

#include "actor/actor.h"

#include <amble/view.h>

typedef struct amb_moment {
    const amb_scene *scene;
    float fraction;
    float shadow_reach;
    uint32_t seat; /* whose camera it is, or AMB_NONE for the level's */
    amb_turn camera;
    float direction_grip;
    float card_turn; /* degrees in a whole tick */
} amb_moment;

static inline float amb_card_turn(const amble_tuning *tuning) {
    return tuning->card_speed * (AMB_FRAMES_PER_SECOND / tuning->tick_rate);
}

/* An actor's picture for a camera that sees it in `direction`, with its card turned on by up to
 * `card_turn`. `card_angle` may be null. */
amble_picture amb_actor_picture(const amb_actor *actor, const amb_clips *clips, uint32_t direction,
                                float card_turn, float *card_angle);

/* Both leave the thing's id, kind and signal to the caller. */
amble_view_thing amb_solid_thing(const amb_solid *solid, const amb_moment *moment);
amble_view_thing amb_actor_thing(const amb_actor *actor, const amb_clips *clips,
                                 const amb_moment *moment);

#endif
