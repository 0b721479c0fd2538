#ifndef AMB_MATH_STICK_H
#define AMB_MATH_STICK_H

#include "math/scalar.h"

/* A stick's axis in whole ten-thousandths, so that it travels as 16 bits without loss. The unit is
 * decimal so that a push of exactly 0.1 is not above a threshold of 0.1. */
static inline float amb_quantise_axis(float value) {
    return (float)amb_round(amb_clamp(value, -1, 1) * 10000) / 10000;
}

#endif
