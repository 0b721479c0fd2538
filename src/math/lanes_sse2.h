/* The operations of lanes.h on x86. */
#ifndef AMB_MATH_LANES_SSE2_H
#define AMB_MATH_LANES_SSE2_H

#include "math/scalar.h"

#include <emmintrin.h>

typedef __m128 amb_lanes;
typedef __m128 amb_verdicts;

static inline amb_lanes amb_lanes_load(const float values[4]) {
    return _mm_loadu_ps(values);
}

static inline void amb_lanes_store(float values[4], amb_lanes a) {
    _mm_storeu_ps(values, a);
}

static inline amb_lanes amb_lanes_all(float value) {
    return _mm_set1_ps(value);
}

static inline amb_lanes amb_lanes_of(float a, float b, float c, float d) {
    return _mm_setr_ps(a, b, c, d);
}

static inline amb_lanes amb_lanes_abs(amb_lanes a) {
    return _mm_andnot_ps(_mm_set1_ps(-0.0f), a);
}

static inline amb_lanes amb_lanes_add(amb_lanes a, amb_lanes b) {
    return _mm_add_ps(a, b);
}

static inline amb_lanes amb_lanes_sub(amb_lanes a, amb_lanes b) {
    return _mm_sub_ps(a, b);
}

static inline amb_lanes amb_lanes_mul(amb_lanes a, amb_lanes b) {
    return _mm_mul_ps(a, b);
}

static inline amb_lanes amb_lanes_div(amb_lanes a, amb_lanes b) {
    return _mm_div_ps(a, b);
}

static inline amb_lanes amb_lanes_min(amb_lanes a, amb_lanes b) {
    return _mm_min_ps(a, b);
}

static inline amb_lanes amb_lanes_max(amb_lanes a, amb_lanes b) {
    return _mm_max_ps(a, b);
}

static inline amb_verdicts amb_lanes_below(amb_lanes a, amb_lanes b) {
    return _mm_cmplt_ps(a, b);
}

static inline amb_verdicts amb_lanes_either(amb_verdicts a, amb_verdicts b) {
    return _mm_or_ps(a, b);
}

static inline amb_lanes amb_lanes_choose(amb_verdicts which, amb_lanes if_so, amb_lanes if_not) {
    return _mm_or_ps(_mm_and_ps(which, if_so), _mm_andnot_ps(which, if_not));
}

static inline uint32_t amb_lanes_bits(amb_verdicts verdicts) {
    return (uint32_t)_mm_movemask_ps(verdicts);
}

static inline float amb_lanes_peak(amb_lanes a) {
    amb_lanes pairs = _mm_max_ps(a, _mm_movehl_ps(a, a));
    return _mm_cvtss_f32(_mm_max_ss(pairs, _mm_shuffle_ps(pairs, pairs, 1)));
}

#endif
