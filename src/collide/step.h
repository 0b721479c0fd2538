/* Whether something that touches a body too steeply to walk on is a step. */
#ifndef AMB_COLLIDE_STEP_H
#define AMB_COLLIDE_STEP_H

#include "collide/body.h"

/* What the body touches. */
typedef enum amb_riser {
    AMB_BEVEL, /* a steep face */
    AMB_EDGE,
    AMB_EDGE_OR_LIP /* an edge, which also counts if it is the lip of a shallow cleft */
} amb_riser;

/* `point` is where it touches, and `normal` leads from there to the body. The answer depends on
 * the level and not the stride, so it is the same at any speed, angle and tick rate, up or down. */
bool amb_is_step(amb_body *body, vec3 point, vec3 normal, amb_riser riser);

#endif
