/* The triangles of a model that stay put and can be stood on. */
#ifndef AMIO_GROUND_H
#define AMIO_GROUND_H

#include "import/models/space.h"

typedef struct amio_triangle {
    amble_vec3 corners[3]; /* counter-clockwise seen from its front */
} amio_triangle;

typedef struct amio_ground {
    const amio_triangle *triangles;
    uint32_t triangle_count;
    amble_vec3 min, max;
} amio_ground;

/* The cosine of a triangle's slope, whichever side is up: 1 if flat, 0 if upright or degenerate. */
static inline float amio_flatness(const amio_triangle *triangle) {
    const amble_vec3 *corners = triangle->corners;
    return fabsf(amio_face_normal(corners[0], corners[1], corners[2]).y);
}

#endif
