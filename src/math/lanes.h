/* Four floats worked on at once. Every operation is one that IEEE 754 fixes, so SSE2, NEON and
 * plain C give the same bits. AMBLE_NO_SIMD chooses plain C. */
#ifndef AMB_MATH_LANES_H
#define AMB_MATH_LANES_H

#include "math/bounds.h"

enum { AMB_LANES = 4 };

#if !defined(AMBLE_NO_SIMD) && (defined(__SSE2__) || defined(_M_X64))
#include "math/lanes_sse2.h"
#elif !defined(AMBLE_NO_SIMD) && defined(__aarch64__)
#include "math/lanes_neon.h"
#else
#include "math/lanes_plain.h"
#endif

static inline amb_lanes amb_lanes_dot2(amb_lanes ax, amb_lanes az, amb_lanes bx, amb_lanes bz) {
    return amb_lanes_add(amb_lanes_mul(ax, bx), amb_lanes_mul(az, bz));
}

/* The same bounds in every lane. */
typedef struct amb_lane_bounds {
    amb_lanes min[3], max[3];
} amb_lane_bounds;

static inline amb_lane_bounds amb_lane_bounds_of(amb_bounds bounds) {
    return (amb_lane_bounds){
        {amb_lanes_all(bounds.min.x), amb_lanes_all(bounds.min.y), amb_lanes_all(bounds.min.z)},
        {amb_lanes_all(bounds.max.x), amb_lanes_all(bounds.max.y), amb_lanes_all(bounds.max.z)}};
}

/* A bit for each lane whose box, from `min` to `max`, overlaps `bounds`. */
static inline uint32_t amb_lanes_overlap(const amb_lanes min[3], const amb_lanes max[3],
                                         const amb_lane_bounds *bounds) {
    amb_verdicts apart[3];
    for (int axis = 0; axis < 3; axis++) {
        apart[axis] = amb_lanes_either(amb_lanes_below(bounds->max[axis], min[axis]),
                                       amb_lanes_below(max[axis], bounds->min[axis]));
    }
    return amb_lanes_bits(amb_lanes_either(amb_lanes_either(apart[0], apart[1]), apart[2])) ^ 0xF;
}

/* The place of the lowest bit that is set. One must be. */
static inline uint32_t amb_lowest_bit(uint64_t bits) {
#ifdef __GNUC__
    return (uint32_t)__builtin_ctzll(bits);
#else
    uint32_t place = 0;
    while (!(bits >> place & 1)) place++;
    return place;
#endif
}

#endif
