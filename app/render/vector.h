/* The little vector arithmetic that drawing needs. */
#ifndef APP_RENDER_VECTOR_H
#define APP_RENDER_VECTOR_H

#include <amble/base.h>

#include <math.h>

#define VECTOR_UP ((amble_vec3){0, 1, 0})
#define FULL_TURN 6.2831853f

static inline float clamped(float value, float low, float high) {
    return value < low ? low : value > high ? high : value;
}

static inline float radians(float degrees) {
    return degrees * (FULL_TURN / 360);
}

static inline amble_vec3 vector_scaled(amble_vec3 a, float k) {
    return (amble_vec3){a.x * k, a.y * k, a.z * k};
}

/* About the vertical, as a thing's yaw turns it. */
static inline amble_vec3 vector_turned(amble_vec3 a, float yaw) {
    if (yaw == 0) return a;
    float c = cosf(radians(yaw)), s = sinf(radians(yaw));
    return (amble_vec3){a.x * c + a.z * s, a.y, a.z * c - a.x * s};
}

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
    if (length <= 0) return VECTOR_UP;
    return (amble_vec3){a.x / length, a.y / length, a.z / length};
}

#endif
