/* Measures a body against every triangle of a world, in double precision. It shares no code and no
 * method with the mover. */
#ifndef AMBLE_TESTS_JUDGE_H
#define AMBLE_TESTS_JUDGE_H

#include "check.h"

typedef struct point {
    double x, y, z;
} point;

typedef struct facet {
    point corners[3];
    point min, max;
    bool moves;
} facet;

typedef struct judge {
    facet *facets;
    size_t count;
} judge;

/* The world's solids and platforms as they are now. */
judge judge_world(amble_world *world);
void judge_free(judge *j);

/* From the capsule to the nearest triangle; negative if it is sunk in, and at most 1. */
double judge_gap(const judge *j, const amble_actor_info *actor);

/* Whether the straight line between two places passes through a triangle that does not move. */
bool judge_crosses(const judge *j, amble_vec3 from, amble_vec3 to);

#endif
