/* A box as triangles. */
#ifndef AMBLE_TESTS_FIGURES_H
#define AMBLE_TESTS_FIGURES_H

#include "vectors.h"

enum { BOX_CORNERS = 8, BOX_TRIANGLES = 12 };

static const uint32_t box_indices[3 * BOX_TRIANGLES] = {0, 1, 3, 0, 3, 2, 4, 6, 7, 4, 7, 5,
                                                        0, 4, 5, 0, 5, 1, 2, 3, 7, 2, 7, 6,
                                                        0, 2, 6, 0, 6, 4, 1, 5, 7, 1, 7, 3};

static inline amble_vec3 box_corner(amble_vec3 min, amble_vec3 max, uint32_t index) {
    return vec(index & 1 ? max.x : min.x, index & 2 ? max.y : min.y, index & 4 ? max.z : min.z);
}

#endif
