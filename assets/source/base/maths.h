/* Small sums that the painter and the synthesiser share. */
#ifndef ASSETS_MATHS_H
#define ASSETS_MATHS_H

#include <math.h>
#include <stdint.h>

#define TAU 6.2831853f
#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline float sine(float degrees) {
    return sinf(degrees * (TAU / 360));
}

static inline float cosine(float degrees) {
    return cosf(degrees * (TAU / 360));
}

static inline float lerp(float a, float b, float t) {
    return a + (b - a) * t;
}

static inline float saturate(float x) {
    return x < 0 ? 0 : x > 1 ? 1 : x;
}

/* Eases from 0 where `x` is `from` to 1 where it is `to`, which may be the smaller. */
static inline float ramp(float from, float to, float x) {
    float t = saturate((x - from) / (to - from));
    return t * t * (3 - 2 * t);
}

static inline float fraction(float x) {
    return x - floorf(x);
}

static inline int wrap(int i, int period) {
    return (i % period + period) % period;
}

/* From 0 to 1: the same for the same arguments, and unrelated for any others. Chance is always
 * looked up like this, never drawn in turn, so the order of evaluation cannot change a picture. */
static inline float chance(int a, int b) {
    uint32_t x = (uint32_t)a * 0x9e3779b1U + (uint32_t)b * 0x85ebca77U + 0x1234567U;
    x = (x ^ x >> 16) * 0x7feb352dU;
    x = (x ^ x >> 15) * 0x846ca68bU;
    return (float)((x ^ x >> 16) >> 8) / 16777216.0f;
}

static inline float between(float low, float high, int a, int b) {
    return lerp(low, high, chance(a, b));
}

/* From -`reach` to `reach`. */
static inline float jitter(float reach, int a, int b) {
    return between(-reach, reach, a, b);
}

#endif
