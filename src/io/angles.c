#include "io/angles.h"

#include <math.h>
#include <stdint.h>

#define RADIANS_PER_DEGREE 0.017453292519943295

/* Taylor's series, for up to an eighth of a turn: of the cosine if `power` is 0, or of the sine
 * divided by x if it is 1. */
static double series(double x, int power) {
    double sum = 1;
    for (int n = 16 + power; n > 1; n -= 2) sum = 1 - sum * x * x / (n * (n - 1));
    return sum;
}

static double sine_ahead(double degrees, uint64_t quarters_ahead) {
    if (!(fabs(degrees) <= 1e15)) degrees = 0;
    /* Reducing in degrees is exact, which reducing by an inexact pi is not. */
    int64_t quarters = (int64_t)(degrees / 90 + (degrees < 0 ? -0.5 : 0.5));
    double x = (degrees - 90 * (double)quarters) * RADIANS_PER_DEGREE;
    uint64_t quadrant = ((uint64_t)quarters + quarters_ahead) % 4;
    double value = quadrant % 2 ? series(x, 0) : x * series(x, 1);
    return quadrant < 2 ? value + 0 : 0 - value; /* never -0 */
}

double amio_sine(double degrees) {
    return sine_ahead(degrees, 0);
}

double amio_cosine(double degrees) {
    return sine_ahead(degrees, 1);
}

/* For slopes from 0 to 1. */
static double angle_of_slope(double slope) {
    if (slope == 1) return 45;
    /* The series is slow near 1, so it gets a quarter of the angle. */
    for (int i = 0; i < 2; i++) slope /= 1 + sqrt(1 + slope * slope);
    double sum = 0;
    for (int n = 23; n > 0; n -= 2) sum = 1.0 / n - sum * slope * slope;
    return 4 * slope * sum / RADIANS_PER_DEGREE;
}

double amio_arctangent(double y, double x) {
    double rise = fabs(y), run = fabs(x);
    if (rise == 0) return x < 0 ? 180 : 0;
    double angle = rise <= run ? angle_of_slope(rise / run) : 90 - angle_of_slope(run / rise);
    if (x < 0) angle = 180 - angle;
    return y < 0 && angle < 180 ? 0 - angle : angle;
}
