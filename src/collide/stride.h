/* One short move of a body, the mover's only way of meeting the level.
 *
 * The ground decides the body's height and never its place; walls decide its place and never its
 * height. So a slope does not slow a body, and a wall cannot lift one. */
#ifndef AMB_COLLIDE_STRIDE_H
#define AMB_COLLIDE_STRIDE_H

#include "collide/body.h"

typedef enum amb_gait {
    AMB_WALKING, /* follows the ground, up and down */
    AMB_FALLING, /* lands on any ground */
    AMB_RISING   /* lands only on a slope that rises faster than it does */
} amb_gait;

typedef struct amb_stride {
    amb_gait gait;
    amb_stance from;
    vec3 move;     /* no longer than AMB_STRIDE radii */
    float rise;    /* how far the ground can rise or fall in it without being a step */
    float shoved;  /* how far platforms have just moved against it */
    bool cornered; /* it may escape by stepping onto the platform that pushes it */
} amb_stride;

typedef struct amb_arrival {
    amb_stance stance;
    bool ducked;   /* a ceiling pressed it down */
    bool blocked;  /* a wall turned it aside */
    float head_on; /* the cosine between the move and the most squarely met such wall, or 0 */
} amb_arrival;

/* From where the body is. */
static inline amb_stride amb_stride_of(const amb_body *body, amb_gait gait, vec3 move,
                                       float shoved) {
    float run = sqrtf(move.x * move.x + move.z * move.z) + shoved;
    float rise = amb_max(amb_steepest_rise(body->build, run), shoved) + AMB_FLUSH;
    return (amb_stride){gait, body->stance, move, rise, shoved, false};
}

/* How many strides cover `distance`. */
static inline uint32_t amb_stride_count(const amb_build *build, float distance) {
    /* Bounds a tick's work whatever the numbers; at the default radius it is 32,768 units. */
    const float most = 1 << 18;
    return (uint32_t)amb_min(distance / (AMB_STRIDE * build->radius), most) + 1;
}

/* False if the move ends nowhere free: in a wedge, or squeezed. */
bool amb_take_stride(amb_body *body, const amb_stride *stride, amb_arrival *arrival);

#endif
