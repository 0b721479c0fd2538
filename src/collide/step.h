/* Whether something that touches a body too steeply to walk on is a step. */
#ifndef AMB_COLLIDE_STEP_H
#define AMB_COLLIDE_STEP_H

#include "collide/body.h"

/* `point` is where it touches, and `normal` leads from there to the body. The answer depends on
 * the level and not the stride, so it is the same at any speed, angle and tick rate, up or down. */
bool amb_is_step(amb_body *body, vec3 point, vec3 normal, bool on_face);

#endif
