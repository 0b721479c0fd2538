/* Vectors of doubles, for a line that is thousands of units long and must still find an edge. */
#ifndef AMB_MATH_WIDE_H
#define AMB_MATH_WIDE_H

#include "math/turn.h"

typedef union wide3 {
    struct {
        double x, y, z;
    };
    double on[3]; /* by axis */
} wide3;

static inline double amb_wide_min(double a, double b) {
    return a < b ? a : b;
}

static inline double amb_wide_max(double a, double b) {
    return a > b ? a : b;
}

static inline double amb_wide_abs(double value) {
    return amb_wide_max(value, -value);
}

static inline double amb_wide_clamp(double value, double low, double high) {
    return amb_wide_min(amb_wide_max(value, low), high);
}

/* sqrtf refined to about 14 digits. What a float could hold only as a subnormal counts as 0. */
static inline double amb_wide_root(double value) {
    if (value < 1e-36) return 0;
    double guess = sqrtf((float)value);
    return (guess + value / guess) / 2;
}

static inline wide3 amb_wide(double x, double y, double z) {
    return (wide3){{x, y, z}};
}

static inline wide3 amb_widen(vec3 v) {
    return amb_wide(v.x, v.y, v.z);
}

static inline vec3 amb_narrow(wide3 v) {
    return amb_tidy3(amb_vec((float)v.x, (float)v.y, (float)v.z));
}

static inline wide3 amb_wide_add(wide3 a, wide3 b) {
    return amb_wide(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline wide3 amb_wide_sub(wide3 a, wide3 b) {
    return amb_wide(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline wide3 amb_wide_scale(wide3 v, double factor) {
    return amb_wide(v.x * factor, v.y * factor, v.z * factor);
}

static inline wide3 amb_wide_along(wide3 from, wide3 direction, double distance) {
    return amb_wide_add(from, amb_wide_scale(direction, distance));
}

static inline double amb_wide_dot(wide3 a, wide3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline wide3 amb_wide_cross(wide3 a, wide3 b) {
    return amb_wide(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static inline double amb_wide_length(wide3 v) {
    return amb_wide_root(amb_wide_dot(v, v));
}

/* Of length 1, or zero if `v` is. */
static inline wide3 amb_wide_unit(wide3 v) {
    double length = amb_wide_length(v);
    return length > 0 ? amb_wide(v.x / length, v.y / length, v.z / length) : amb_wide(0, 0, 0);
}

static inline wide3 amb_wide_rotate(amb_turn turn, wide3 v) {
    return amb_wide(v.x * turn.cos + v.z * turn.sin, v.y, v.z * turn.cos - v.x * turn.sin);
}

#endif
