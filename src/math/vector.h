#ifndef AMB_MATH_VECTOR_H
#define AMB_MATH_VECTOR_H

#include "math/scalar.h"

#include <amble/base.h>

typedef amble_vec3 vec3;

static inline vec3 amb_vec(float x, float y, float z) {
    return (vec3){x, y, z};
}

static inline vec3 amb_zero(void) {
    return amb_vec(0, 0, 0);
}

static inline vec3 amb_up(float height) {
    return amb_vec(0, height, 0);
}

/* As seen from above. */
static inline vec3 amb_level(vec3 v) {
    return amb_vec(v.x, 0, v.z);
}

static inline vec3 amb_add(vec3 a, vec3 b) {
    return amb_vec(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline vec3 amb_sub(vec3 a, vec3 b) {
    return amb_vec(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline vec3 amb_scale(vec3 v, float factor) {
    return amb_vec(v.x * factor, v.y * factor, v.z * factor);
}

static inline vec3 amb_along(vec3 from, vec3 direction, float distance) {
    return amb_add(from, amb_scale(direction, distance));
}

static inline float amb_dot(vec3 a, vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline vec3 amb_cross(vec3 a, vec3 b) {
    return amb_vec(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static inline float amb_length(vec3 v) {
    return sqrtf(amb_dot(v, v));
}

static inline bool amb_is_zero(vec3 v) {
    return amb_abs(v.x) + amb_abs(v.y) + amb_abs(v.z) <= 0; /* one branch, not six */
}

static inline bool amb_same(vec3 a, vec3 b) {
    return amb_is_zero(amb_sub(a, b));
}

static inline vec3 amb_tidy3(vec3 v) {
    return amb_vec(amb_tidy(v.x), amb_tidy(v.y), amb_tidy(v.z));
}

/* Of length 1, or zero if `v` is too short to have a direction. */
static inline vec3 amb_unit(vec3 v) {
    float length = amb_length(v);
    return length < 0.00001f ? amb_zero() : amb_vec(v.x / length, v.y / length, v.z / length);
}

static inline vec3 amb_clamp_length(vec3 v, float limit) {
    float length = amb_length(v);
    return length > limit ? amb_scale(v, limit / length) : v;
}

static inline vec3 amb_min3(vec3 a, vec3 b) {
    return amb_vec(amb_min(a.x, b.x), amb_min(a.y, b.y), amb_min(a.z, b.z));
}

static inline vec3 amb_max3(vec3 a, vec3 b) {
    return amb_vec(amb_max(a.x, b.x), amb_max(a.y, b.y), amb_max(a.z, b.z));
}

static inline vec3 amb_lerp3(vec3 from, vec3 to, float fraction) {
    return fraction >= 1 ? to : amb_along(from, amb_sub(to, from), fraction);
}

#endif
