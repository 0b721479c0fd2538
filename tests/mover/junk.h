/* Random levels and bodies for the property tests. */
#ifndef AMBLE_TESTS_JUNK_H
#define AMBLE_TESTS_JUNK_H

#include "course.h"
#include "random.h"

double between(uint64_t *seed, double low, double high);

/* A place within `reach` of the origin along x and z, at a height from `low` to `high`. */
amble_vec3 within(uint64_t *seed, double reach, double low, double high);

/* A walled yard, 24 wide, full of boxes, stairs, sheets and slivers. */
course random_course(uint64_t *seed);

/* The same with oddities too, at any tick rate and anywhere within 1,000 of the origin. If
 * `moving`, it may have platforms, and its actors may push each other. */
course wild_course(uint64_t *seed, bool moving);

/* Every other one has random measures. */
amble_actor_config random_build(const amble_world *world, uint64_t *seed);

/* Drops an actor into a yard. */
amble_id add_wanderer(course *c, uint64_t *seed);

#endif
