/* Vector maths for expected values. It shares no code with the library, so that a fault there
 * cannot hide by appearing on both sides of a comparison. */
#ifndef AMBLE_TESTS_VECTORS_H
#define AMBLE_TESTS_VECTORS_H

#include <amble/base.h>

amble_vec3 vec(double x, double y, double z);
amble_vec3 vec_plus(amble_vec3 a, amble_vec3 b);
amble_vec3 vec_minus(amble_vec3 a, amble_vec3 b);
amble_vec3 vec_times(amble_vec3 v, double factor);
double vec_length(amble_vec3 v);
amble_vec3 vec_unit(amble_vec3 v);

/* `v` without its height. */
amble_vec3 vec_level(amble_vec3 v);

/* `v` turned about the vertical, counter-clockwise seen from above. */
amble_vec3 vec_turned(amble_vec3 v, double degrees);

double to_radians(double degrees);

#endif
