/* What a body would rest on at a place. */
#ifndef AMB_COLLIDE_SUPPORT_H
#define AMB_COLLIDE_SUPPORT_H

#include "collide/stride.h"

enum { AMB_SUSPECT_CAPACITY = 8 };

typedef struct amb_support {
    bool found;
    amb_piece piece;
    amb_rest rest;
    float wall_top; /* the highest rest on a wall, if that is higher */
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

/* Visits each piece that may overlap a body at `feet`, which is where `support` was sought, and is
 * steep or would hold it higher than that. They come in any order. */
void amb_visit_suspects(amb_body *body, const amb_support *support, vec3 feet,
                        amb_piece_visitor visit, void *context);

#endif
