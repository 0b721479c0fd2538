/* Whether what a body would rest on is ground. */
#ifndef AMB_COLLIDE_GROUND_H
#define AMB_COLLIDE_GROUND_H

#include "collide/support.h"

bool amb_is_ground(amb_body *body, const amb_stride *stride, const amb_support *support);

/* Where a standing body touches its ground. */
static inline vec3 amb_ground_point(const amb_build *build, const amb_stance *stance) {
    return amb_along(amb_add(stance->feet, amb_up(build->radius)), stance->footing.normal,
                     -build->radius);
}

#endif
