#include "math/scalar.h"

#include <amble/input.h>

void amble_stick_dead_zone(float *x, float *y, float radius) {
    if (!x || !y) return;
    float length = sqrtf(*x * *x + *y * *y);
    radius = amb_max(radius, 0);
    if (!amb_finite(length) || length <= radius || radius >= 1) {
        *x = *y = 0;
        return;
    }
    float strength = amb_min(1, (length - radius) / (1 - radius));
    *x = *x / length * strength;
    *y = *y / length * strength;
}
