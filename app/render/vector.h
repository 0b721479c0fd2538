/* The little vector arithmetic that drawing needs. */
#ifndef APP_RENDER_VECTOR_H
#define APP_RENDER_VECTOR_H

#include <amble/base.h>

#include <math.h>

static inline amble_vec3 vector_add_scaled(amble_vec3 a, amble_vec3 b, float k) {
    return (amble_vec3){a.x + b.x * k, a.y + b.y * k, a.z + b.z * k};
}

static inline amble_vec3 vector_between(amble_vec3 from, amble_vec3 to) {
    return vector_add_scaled(to, from, -1);
}

static inline float vector_dot(amble_vec3 a, amble_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline float vector_length(amble_vec3 a) {
    return sqrtf(vector_dot(a, a));
}

static inline amble_vec3 vector_cross(amble_vec3 a, amble_vec3 b) {
    return (amble_vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/* Straight up for a vector without length. */
static inline amble_vec3 vector_unit(amble_vec3 a) {
    float length = vector_length(a);
    if (length <= 0) return (amble_vec3){0, 1, 0};
    return (amble_vec3){a.x / length, a.y / length, a.z / length};
}

#endif
