/* The little vector arithmetic that importers need. */
#ifndef AMIO_GEOMETRY_H
#define AMIO_GEOMETRY_H

#include "import/models/model.h"

#include <math.h>

static inline amble_vec3 amio_subtract(amble_vec3 a, amble_vec3 b) {
    return (amble_vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline float amio_dot(amble_vec3 a, amble_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline amble_vec3 amio_cross(amble_vec3 a, amble_vec3 b) {
    return (amble_vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/* The cosine of a triangle's slope, whichever side is up: 1 if flat, 0 if upright or degenerate. */
static inline float amio_flatness(const amio_triangle *triangle) {
    const amble_vec3 *corners = triangle->corners;
    amble_vec3 normal =
        amio_cross(amio_subtract(corners[1], corners[0]), amio_subtract(corners[2], corners[0]));
    float length = sqrtf(amio_dot(normal, normal));
    return length > 0 ? fabsf(normal.y) / length : 0;
}

#endif
