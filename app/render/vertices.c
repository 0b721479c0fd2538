#include "vertices.h"

#include "vector.h"

#include <stdlib.h>

#define TOP_NORMAL 0.6f   /* a face is a top if its normal is more upright than this */
#define GENTLE_BEND 0.93f /* the cosine of the sharpest bend that is smoothed over */
#define NO_TOP 1000.0f    /* the drop of a side that hangs from nothing */

enum { BUILT_CORNERS = 72 }; /* a mesh with no more is taken for a ramp or a roof, not for land */

/* All corners that are in one place. */
typedef struct joint {
    amble_vec3 place;
    size_t corner;
} joint;

static int order(float a, float b) {
    return (a > b) - (a < b);
}

static int by_place(const void *one, const void *other) {
    const amble_vec3 *a = &((const joint *)one)->place, *b = &((const joint *)other)->place;
    return 4 * order(a->x, b->x) + 2 * order(a->y, b->y) + order(a->z, b->z);
}

static void start_triangle(const amble_vec3 *corners, bool built, vertex *out) {
    amble_vec3 face = vector_unit(vector_cross(vector_between(corners[0], corners[1]),
                                               vector_between(corners[0], corners[2])));
    bool top = fabsf(face.y) > TOP_NORMAL;
    if (top && face.y < 0) face = vector_scaled(face, -1); /* a mesh may be wound either way */
    for (int i = 0; i < 3; i++) {
        out[i] = (vertex){.corner = corners[i],
                          .drop = NO_TOP,
                          .face = face,
                          .follows_slope = built && top && face.y < 0.97f ? 1 : 0,
                          .smooth_normal = face,
                          .is_top = top ? 1 : 0};
    }
}

/* Smooths the tops that meet at a joint, and marks the sides there with a drop of 0. */
static void join(const joint *joints, size_t count, vertex *out) {
    amble_vec3 sum = {0};
    for (size_t i = 0; i < count; i++) {
        const vertex *v = &out[joints[i].corner];
        sum = vector_add_scaled(sum, v->face, v->is_top);
    }
    if (sum.y <= 0) return;
    amble_vec3 mean = vector_unit(sum);
    for (size_t i = 0; i < count; i++) {
        vertex *v = &out[joints[i].corner];
        if (v->is_top == 0) {
            v->drop = 0;
        } else if (v->follows_slope == 0 && vector_dot(mean, v->face) > GENTLE_BEND) {
            v->smooth_normal = mean;
        }
    }
}

/* A side hangs from its marked corners in its upper half. Lower ones are where it meets a floor. */
static void hang(vertex *triangle) {
    float low = triangle[0].corner.y, high = low, rim = -INFINITY;
    for (int i = 1; i < 3; i++) {
        low = fminf(low, triangle[i].corner.y);
        high = fmaxf(high, triangle[i].corner.y);
    }
    bool on_rim[3];
    for (int i = 0; i < 3; i++) {
        on_rim[i] = triangle[i].drop == 0 && triangle[i].corner.y > (low + high) / 2;
        if (on_rim[i]) rim = fmaxf(rim, triangle[i].corner.y);
    }
    for (int i = 0; i < 3; i++) {
        float drop = isinf(rim) ? NO_TOP : fabsf(rim - triangle[i].corner.y);
        triangle[i].drop = on_rim[i] ? 0 : drop;
    }
}

bool vertices_make(const amble_vec3 *corners, size_t count, vertex *out) {
    joint *joints = calloc(count + 1, sizeof *joints);
    if (!joints) return false;
    for (size_t i = 0; i + 2 < count; i += 3) {
        start_triangle(corners + i, count <= BUILT_CORNERS, out + i);
    }
    for (size_t i = 0; i < count; i++) joints[i] = (joint){corners[i], i};
    qsort(joints, count, sizeof *joints, by_place);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && by_place(&joints[first], &joints[end]) == 0) end++;
        join(joints + first, end - first, out);
    }
    for (size_t i = 0; i + 2 < count; i += 3) hang(out + i);
    free(joints);
    return true;
}
