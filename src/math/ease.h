#ifndef AMB_MATH_EASE_H
#define AMB_MATH_EASE_H

#include "math/lanes.h"

/* As amb_ease, on each axis. */
static inline vec3 amb_ease3(vec3 v, vec3 target, float rate, float step) {
    if (rate * step >= 1 || amb_same(v, target)) return target;
    const amb_lanes zero = amb_lanes_all(0);
    amb_lanes from = amb_lanes_of(v.x, v.y, v.z, 0),
              to = amb_lanes_of(target.x, target.y, target.z, 0);
    amb_lanes eased =
        amb_lanes_add(from, amb_lanes_mul(amb_lanes_sub(to, from), amb_lanes_all(rate * step)));
    amb_verdicts on_its_way =
        amb_lanes_below(amb_lanes_all(AMB_EASE_END), amb_lanes_abs(amb_lanes_sub(to, eased)));
    amb_verdicts tiny = amb_lanes_below(amb_lanes_abs(eased), amb_lanes_all(AMB_TINY));
    float result[AMB_LANES];
    amb_lanes_store(result, amb_lanes_choose(on_its_way, amb_lanes_choose(tiny, zero, eased), to));
    return amb_vec(result[0], result[1], result[2]);
}

#endif
