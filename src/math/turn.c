#include "math/turn.h"

amb_turn amb_turn_of(float degrees) {
    /* Reducing in degrees is exact, which reducing by an inexact pi is not. */
    int32_t quarters = amb_round(degrees / 90);
    float x = amb_tidy((degrees - 90 * (float)quarters) * AMB_RADIANS_PER_DEGREE);

    /* Taylor series, which reach float precision within an eighth of a turn. */
    float x2 = x * x;
    float sine = x + x * x2 * (-1.0f / 6 + x2 * (1.0f / 120 + x2 * (-1.0f / 5040 + x2 / 362880)));
    float cosine = 1 + x2 * (-0.5f + x2 * (1.0f / 24 + x2 * (-1.0f / 720 + x2 / 40320)));

    switch ((uint32_t)quarters % 4) {
    case 0:
        return (amb_turn){cosine, sine};
    case 1:
        return (amb_turn){0 - sine, cosine};
    case 2:
        return (amb_turn){-cosine, 0 - sine};
    default:
        return (amb_turn){sine, -cosine};
    }
}
