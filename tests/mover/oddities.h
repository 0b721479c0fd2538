/* The awkward shapes of a random level. */
#ifndef AMBLE_TESTS_ODDITIES_H
#define AMBLE_TESTS_ODDITIES_H

#include "course.h"

/* Adds a ramp, a corner, a gutter, an overhang or a floor with T-junctions, on the ground at `at`
 * and turned any way. */
void add_oddity(course *c, uint64_t *seed, amble_vec3 at);

#endif
