/* Whether what a body touches entitles it to be grounded. */
#ifndef AMBLE_TESTS_FOOTHOLD_H
#define AMBLE_TESTS_FOOTHOLD_H

#include "survey.h"

/* What a body can climb. */
typedef struct legs {
    double step_height;
    double slope_limit; /* in degrees */
} legs;

/* The least y of a walkable normal, with half a degree for rounding. */
double least_walkable_y(legs l);

/* True for a walkable contact, the edge or bevel of a step, or a wedge between opposing walls whose
 * crease is itself walkable. */
bool has_foothold(const survey *s, capsule body, legs l, double step_depth, const touches *near);

#endif
