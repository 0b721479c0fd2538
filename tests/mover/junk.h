/* Random levels and bodies for the property tests. */
#ifndef AMBLE_TESTS_JUNK_H
#define AMBLE_TESTS_JUNK_H

#include "course.h"
#include "random.h"

/* The environment's AMBLE_SEEDS says how many, and AMBLE_FIRST_SEED where to start. */
void for_each_seed(void (*try_seed)(uint64_t seed));

double between(uint64_t *seed, double low, double high);

/* A place within `reach` of the origin along x and z, at a height from `low` to `high`. */
amble_vec3 within(uint64_t *seed, double reach, double low, double high);

/* A walled yard, 24 wide, full of boxes, stairs, sheets and slivers. If `moving`, it may have
 * platforms, and its actors may push each other. */
course random_course(uint64_t *seed, bool moving);

/* Drops an actor into it; every other one has random measures. */
amble_id add_wanderer(course *c, uint64_t *seed);

#endif
