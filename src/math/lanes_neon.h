/* The operations of lanes.h on AArch64. Its own minimum and maximum treat zeros otherwise. */
#ifndef AMB_MATH_LANES_NEON_H
#define AMB_MATH_LANES_NEON_H

#include "math/scalar.h"

#include <arm_neon.h>

typedef float32x4_t amb_lanes;
typedef uint32x4_t amb_verdicts;

static inline amb_lanes amb_lanes_load(const float values[4]) {
    return vld1q_f32(values);
}

static inline void amb_lanes_store(float values[4], amb_lanes a) {
    vst1q_f32(values, a);
}

static inline amb_lanes amb_lanes_all(float value) {
    return vdupq_n_f32(value);
}

static inline amb_lanes amb_lanes_of(float a, float b, float c, float d) {
    const float values[] = {a, b, c, d};
    return vld1q_f32(values);
}

static inline amb_lanes amb_lanes_abs(amb_lanes a) {
    return vabsq_f32(a);
}

static inline amb_lanes amb_lanes_add(amb_lanes a, amb_lanes b) {
    return vaddq_f32(a, b);
}

static inline amb_lanes amb_lanes_sub(amb_lanes a, amb_lanes b) {
    return vsubq_f32(a, b);
}

static inline amb_lanes amb_lanes_mul(amb_lanes a, amb_lanes b) {
    return vmulq_f32(a, b);
}

static inline amb_lanes amb_lanes_div(amb_lanes a, amb_lanes b) {
    return vdivq_f32(a, b);
}

static inline amb_lanes amb_lanes_min(amb_lanes a, amb_lanes b) {
    return vbslq_f32(vcltq_f32(a, b), a, b);
}

static inline amb_lanes amb_lanes_max(amb_lanes a, amb_lanes b) {
    return vbslq_f32(vcgtq_f32(a, b), a, b);
}

static inline amb_verdicts amb_lanes_below(amb_lanes a, amb_lanes b) {
    return vcltq_f32(a, b);
}

static inline amb_verdicts amb_lanes_either(amb_verdicts a, amb_verdicts b) {
    return vorrq_u32(a, b);
}

static inline amb_lanes amb_lanes_choose(amb_verdicts which, amb_lanes if_so, amb_lanes if_not) {
    return vbslq_f32(which, if_so, if_not);
}

static inline uint32_t amb_lanes_bits(amb_verdicts verdicts) {
    const uint32_t weights[] = {1, 2, 4, 8};
    return vaddvq_u32(vandq_u32(verdicts, vld1q_u32(weights)));
}

static inline float amb_lanes_peak(amb_lanes a) {
    return amb_max(amb_max(vgetq_lane_f32(a, 0), vgetq_lane_f32(a, 2)),
                   amb_max(vgetq_lane_f32(a, 1), vgetq_lane_f32(a, 3)));
}

#endif
