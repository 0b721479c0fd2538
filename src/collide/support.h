/* What a body would rest on at a place, and whether that is ground. */
#ifndef AMB_COLLIDE_SUPPORT_H
#define AMB_COLLIDE_SUPPORT_H

#include "collide/stride.h"

enum { AMB_SUSPECT_CAPACITY = 8 };

typedef struct amb_support {
    bool found;
    amb_piece piece;
    amb_rest rest;
    /* The pieces that may overlap a body that rests there, as many as fit, and the height under
     * which each may. */
    uint32_t suspect_count;
    amb_piece suspects[AMB_SUSPECT_CAPACITY];
    float suspect_heights[AMB_SUSPECT_CAPACITY];
} amb_support;

/* The highest rest over `feet` that a stride can reach, other than on one of `walls`. */
void amb_find_support(amb_body *body, const amb_stride *stride, vec3 feet, const amb_piece *walls,
                      uint32_t wall_count, amb_support *support);

/* The short path of a walking stride: true, with the very same end, if that is plainly on a face of
 * walkable ground with nothing else in the way. */
bool amb_stride_onto_face(amb_body *body, vec3 move);

/* Visits each piece that may overlap a body at `feet`, which is over the place where `support` was
 * sought and not under it. They come in any order. */
void amb_visit_suspects(amb_body *body, const amb_support *support, vec3 feet,
                        amb_piece_visitor visit, void *context);

bool amb_is_ground(amb_body *body, const amb_stride *stride, const amb_support *support);

/* Where a standing body touches its ground. */
static inline vec3 amb_ground_point(const amb_build *build, const amb_stance *stance) {
    return amb_along(amb_add(stance->feet, amb_up(build->radius)), stance->footing.normal,
                     -build->radius);
}

#endif
