/* Axis-aligned boxes. */
#ifndef AMB_MATH_BOUNDS_H
#define AMB_MATH_BOUNDS_H

#include "math/vector.h"

typedef struct amb_bounds {
    vec3 min, max;
} amb_bounds;

/* Overlaps and contains nothing, and changes nothing that it is joined to. */
static inline amb_bounds amb_no_bounds(void) {
    return (amb_bounds){{FLT_MAX, FLT_MAX, FLT_MAX}, {-FLT_MAX, -FLT_MAX, -FLT_MAX}};
}

static inline amb_bounds amb_bounds_between(vec3 a, vec3 b) {
    return (amb_bounds){amb_min3(a, b), amb_max3(a, b)};
}

static inline amb_bounds amb_bounds_join(amb_bounds a, amb_bounds b) {
    return (amb_bounds){amb_min3(a.min, b.min), amb_max3(a.max, b.max)};
}

/* The room that `shape` takes anywhere within `places`. */
static inline amb_bounds amb_bounds_sum(amb_bounds places, amb_bounds shape) {
    return (amb_bounds){amb_add(places.min, shape.min), amb_add(places.max, shape.max)};
}

static inline amb_bounds amb_bounds_move(amb_bounds bounds, vec3 by) {
    return (amb_bounds){amb_add(bounds.min, by), amb_add(bounds.max, by)};
}

static inline amb_bounds amb_bounds_grow(amb_bounds bounds, float margin) {
    vec3 all_round = amb_vec(margin, margin, margin);
    return (amb_bounds){amb_sub(bounds.min, all_round), amb_add(bounds.max, all_round)};
}

static inline bool amb_bounds_overlap(amb_bounds a, amb_bounds b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.z <= b.max.z && b.min.z <= a.max.z &&
           a.min.y <= b.max.y && b.min.y <= a.max.y;
}

static inline bool amb_bounds_contain(amb_bounds outer, amb_bounds inner) {
    return outer.min.x <= inner.min.x && outer.min.y <= inner.min.y && outer.min.z <= inner.min.z &&
           inner.max.x <= outer.max.x && inner.max.y <= outer.max.y && inner.max.z <= outer.max.z;
}

#endif
