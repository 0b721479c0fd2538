/* Moves an upright capsule among solids. docs/mover.md tells how. */
#ifndef AMB_COLLIDE_MOVER_H
#define AMB_COLLIDE_MOVER_H

#include "collide/stride.h"

amb_build amb_build_of(float radius, float height, float step_height, float slope_limit,
                       uint32_t mask);

/* Starts a body at the viewpoint's origin. `vicinity` may be null. */
static inline void amb_body_begin(amb_body *body, const amb_build *build, float step_depth,
                                  amb_viewpoint viewpoint, amb_vicinity *vicinity,
                                  amb_footing footing) {
    body->build = build;
    body->step_depth = step_depth;
    body->squarest = 0;
    body->stance = (amb_stance){amb_zero(), footing};
    amb_nearby_begin(&body->nearby, viewpoint, amb_gauge_of(build), vicinity);
}

/* Where it is now. A body that did not move is on the very bits where it began. */
vec3 amb_body_position(const amb_body *body);

/* Undoes a shift too small to be one. Finding the same ground again gives roundings, which must
 * not add up to a drift. */
void amb_body_drop_rounding(amb_body *body);

/* Walks, or flies, by `move`; a walker ignores its y. True if a ceiling ended a rise. */
bool amb_body_move(amb_body *body, vec3 move);

/* The cosine between a level `move` and the wall that it would meet most squarely, or 0. */
float amb_body_probe(amb_body *body, vec3 move, bool rising);

/* Stands the body on ground at most `depth` beneath it, if there is any. */
bool amb_body_land(amb_body *body, float depth);

/* Gives way after platforms have moved against it by up to `distance`, which is at most a stride.
 * False if there is no way left: it is crushed. */
bool amb_body_yield(amb_body *body, float distance, bool rising);

#endif
