/* Random meshes that strain the search for what is near a body. */
#ifndef AMBLE_TESTS_TERRAIN_H
#define AMBLE_TESTS_TERRAIN_H

#include "course.h"

/* Adds a mesh as a turned solid, with the middle of its ground at `at`: bumps so fine that a body
 * covers hundreds, coarser ones, a fan of long slivers, or a huge slope. `size` is about that of
 * the bodies that it is meant for. */
void add_terrain(course *c, uint64_t *seed, amble_vec3 at, double size);

#endif
