/* Levels that are reviewed. JSON is given as for quoted(). */
#ifndef AMBLE_TESTS_REVIEWING_H
#define AMBLE_TESTS_REVIEWING_H

#include "loading.h"

/* Pieces of levels. The floor's top is at 0, and the hero is out of everything's way. */
#define FLOOR "{`center`: [0, -0.5, 0], `size`: [60, 1, 60]}"
#define HERO "{`position`: [-20, 0, -20], `seat`: 0}"

/* A box as a mesh, with its faces looking outward: four corners at y0, and four at y1. */
#define CUBE_CORNERS(x0, y0, z0, x1, y1, z1)                                                    \
    "`vertices`: [[" #x0 "," #y0 "," #z0 "], [" #x1 "," #y0 "," #z0 "], [" #x1 "," #y0 "," #z1  \
    "], [" #x0 "," #y0 "," #z1 "], [" #x0 "," #y1 "," #z0 "], [" #x1 "," #y1 "," #z0 "], [" #x1 \
    "," #y1 "," #z1 "], [" #x0 "," #y1 "," #z1 "]]"
#define CUBE_SIDES "[0,4,5], [0,5,1], [1,5,6], [1,6,2], [2,6,7], [2,7,3], [3,7,4], [3,4,0]"
#define CUBE_TOP "[4,7,6], [4,6,5]"
#define CUBE_FACES "`triangles`: [" CUBE_SIDES "," CUBE_TOP ", [0,1,2], [0,2,3]]"

/* The findings in a level with these members, a line each, until the next call. */
const char *findings_in(const char *members);

typedef struct review_case {
    const char *name;
    const char *members;
    const char *finding; /* part of the only one; null if there must be none */
} review_case;

void assert_cases(const review_case *cases, size_t count);

#endif
