/* The operations of lanes.h in plain C. */
#ifndef AMB_MATH_LANES_PLAIN_H
#define AMB_MATH_LANES_PLAIN_H

#include "math/scalar.h"

typedef struct amb_lanes {
    float lane[4];
} amb_lanes;

typedef uint32_t amb_verdicts;

static inline amb_lanes amb_lanes_load(const float values[4]) {
    return (amb_lanes){{values[0], values[1], values[2], values[3]}};
}

static inline void amb_lanes_store(float values[4], amb_lanes a) {
    for (int i = 0; i < 4; i++) values[i] = a.lane[i];
}

static inline amb_lanes amb_lanes_all(float value) {
    return (amb_lanes){{value, value, value, value}};
}

static inline amb_lanes amb_lanes_of(float a, float b, float c, float d) {
    return (amb_lanes){{a, b, c, d}};
}

static inline amb_lanes amb_lanes_abs(amb_lanes a) {
    for (int i = 0; i < 4; i++) a.lane[i] = amb_abs(a.lane[i]);
    return a;
}

static inline amb_lanes amb_lanes_add(amb_lanes a, amb_lanes b) {
    for (int i = 0; i < 4; i++) a.lane[i] = a.lane[i] + b.lane[i];
    return a;
}

static inline amb_lanes amb_lanes_sub(amb_lanes a, amb_lanes b) {
    for (int i = 0; i < 4; i++) a.lane[i] = a.lane[i] - b.lane[i];
    return a;
}

static inline amb_lanes amb_lanes_mul(amb_lanes a, amb_lanes b) {
    for (int i = 0; i < 4; i++) a.lane[i] = a.lane[i] * b.lane[i];
    return a;
}

static inline amb_lanes amb_lanes_div(amb_lanes a, amb_lanes b) {
    for (int i = 0; i < 4; i++) a.lane[i] = a.lane[i] / b.lane[i];
    return a;
}

static inline amb_lanes amb_lanes_min(amb_lanes a, amb_lanes b) {
    for (int i = 0; i < 4; i++) a.lane[i] = amb_min(a.lane[i], b.lane[i]);
    return a;
}

static inline amb_lanes amb_lanes_max(amb_lanes a, amb_lanes b) {
    for (int i = 0; i < 4; i++) a.lane[i] = amb_max(a.lane[i], b.lane[i]);
    return a;
}

static inline amb_verdicts amb_lanes_below(amb_lanes a, amb_lanes b) {
    amb_verdicts verdicts = 0;
    for (int i = 0; i < 4; i++) verdicts |= (uint32_t)(a.lane[i] < b.lane[i]) << i;
    return verdicts;
}

static inline amb_verdicts amb_lanes_either(amb_verdicts a, amb_verdicts b) {
    return a | b;
}

static inline amb_lanes amb_lanes_choose(amb_verdicts which, amb_lanes if_so, amb_lanes if_not) {
    for (int i = 0; i < 4; i++) {
        if (which >> i & 1) if_not.lane[i] = if_so.lane[i];
    }
    return if_not;
}

/* A bit for each lane that is true. */
static inline uint32_t amb_lanes_bits(amb_verdicts verdicts) {
    return verdicts;
}

/* The highest of the four. */
static inline float amb_lanes_peak(amb_lanes a) {
    return amb_max(amb_max(a.lane[0], a.lane[2]), amb_max(a.lane[1], a.lane[3]));
}

#endif
