/* Draws ellipsoids as a cartoon: flat colours, one band of shade and an ink outline. */
#ifndef HERO_CANVAS_H
#define HERO_CANVAS_H

#include "cell.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct vec {
    float x, y, z;
} vec;

/* A frame of reference. The figure's own has x to its left, y up and z ahead. */
typedef struct joint {
    vec origin, x, y, z;
} joint;

/* Each moves or turns a joint in its own axes. Angles are degrees. */
joint joint_move(joint from, vec by);
joint joint_nod(joint from, float angle);  /* about x: the top goes forward */
joint joint_turn(joint from, float angle); /* about y: the front goes to the figure's left */
joint joint_tilt(joint from, float angle); /* about z: the top goes to the figure's right */

enum { CANVAS_SAMPLES = 2, CANVAS_SIDE = HERO_CELL * CANVAS_SAMPLES };

typedef struct sample {
    float depth;    /* toward the viewer */
    float light;    /* how squarely it faces the lamp, -1 to 1 */
    uint32_t color; /* 0xRRGGBB */
    uint32_t part;  /* 0 where nothing is drawn */
} sample;

typedef struct canvas {
    sample samples[CANVAS_SIDE][CANVAS_SIDE];
    uint32_t part;
    float ink_gap; /* a part is outlined only against what lies at least this far behind it */
} canvas;

/* Clears the canvas, and gives the joint between the feet of a figure that faces the viewer. */
joint canvas_begin(canvas *c);

/* Starts a new part: an outlined ellipsoid. */
void canvas_ball(canvas *c, joint at, vec center, vec radii, uint32_t color);

/* A curved, tapering tube: a quadratic curve through places and through radii. */
typedef struct limb {
    vec points[3];
    float radii[3];
    float flatten; /* 0 is round; toward 1 it is thin along z */
} limb;

/* Starts a new part: an outlined limb. */
void canvas_limb(canvas *c, joint at, limb shape, uint32_t color);

/* Recolours what lies inside an ellipsoid, of the latest part only. */
void canvas_paint(canvas *c, joint at, vec center, vec radii, uint32_t color);

/* Writes one cell of RGBA pixels, whose rows are `stride` bytes apart. */
void canvas_finish(const canvas *c, uint8_t *pixels, size_t stride);

#endif
