/* What a body would rest on at a place, and whether that is ground. */
#ifndef AMB_COLLIDE_SUPPORT_H
#define AMB_COLLIDE_SUPPORT_H

#include "collide/stride.h"

typedef struct amb_support {
    bool found;
    amb_piece piece;
    amb_rest rest;
    bool crowded; /* some piece may overlap a body that rests there */
} amb_support;

/* The highest rest over `feet` that a stride can reach, other than on one of `walls`. */
void amb_find_support(amb_body *body, const amb_stride *stride, vec3 feet, const amb_piece *walls,
                      uint32_t wall_count, amb_support *support);

bool amb_is_ground(const amb_body *body, const amb_stride *stride, const amb_support *support);

/* Where a standing body touches its ground. */
static inline vec3 amb_ground_point(const amb_build *build, const amb_stance *stance) {
    return amb_along(amb_add(stance->feet, amb_up(build->radius)), stance->footing.normal,
                     -build->radius);
}

#endif
