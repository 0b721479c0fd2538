/* Patterns that repeat when `u` or `v` grows by 1, so that what is made of them has no seam. */
#ifndef ASSETS_PATTERN_H
#define ASSETS_PATTERN_H

#include "base/maths.h"

/* Smooth, from 0 to 1, with that many bumps across and down. */
float noise(float u, float v, int across, int down, int seed);

/* Three sizes of noise together. */
float clouds(float u, float v, int bumps, int seed);

/* A crazy paving. */
typedef struct cell {
    int id;
    float edge;         /* how far inside it is, with rounded corners, in widths of the picture */
    float out_u, out_v; /* the way to that edge */
    float u, v;         /* from its middle, in cells */
} cell;

cell cell_at(float u, float v, int across, int down, int seed);

#endif
