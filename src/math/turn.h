/* Angles as a cosine and a sine. libm's differ between machines in their last bits. */
#ifndef AMB_MATH_TURN_H
#define AMB_MATH_TURN_H

#include "math/bounds.h"

typedef struct amb_turn {
    float cos, sin;
} amb_turn;

/* Exact at multiples of 90 degrees, and within 2e-7 elsewhere. */
amb_turn amb_turn_of(float degrees);

/* Turns `v` about the vertical, counter-clockwise seen from above. */
static inline vec3 amb_rotate(amb_turn turn, vec3 v) {
    return amb_vec(v.x * turn.cos + v.z * turn.sin, v.y, v.z * turn.cos - v.x * turn.sin);
}

static inline amb_turn amb_turn_back(amb_turn turn) {
    return (amb_turn){turn.cos, -turn.sin};
}

/* The ground axes of a camera with this yaw. */
static inline vec3 amb_right(amb_turn yaw) {
    return amb_vec(yaw.cos, 0, -yaw.sin);
}

static inline vec3 amb_forward(amb_turn yaw) {
    return amb_vec(-yaw.sin, 0, -yaw.cos);
}

static inline amb_bounds amb_rotate_bounds(amb_turn turn, amb_bounds bounds) {
    vec3 center = amb_rotate(turn, amb_scale(amb_add(bounds.min, bounds.max), 0.5f));
    vec3 half = amb_scale(amb_sub(bounds.max, bounds.min), 0.5f);
    float x = half.x * amb_abs(turn.cos) + half.z * amb_abs(turn.sin);
    float z = half.z * amb_abs(turn.cos) + half.x * amb_abs(turn.sin);
    return (amb_bounds){{center.x - x, bounds.min.y, center.z - z},
                        {center.x + x, bounds.max.y, center.z + z}};
}

#endif
