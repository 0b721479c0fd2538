/* Solid shapes. Each starts a new outlined part, unless its paint is JOINED. */
#ifndef ASSETS_SHAPES_H
#define ASSETS_SHAPES_H

#include "canvas/canvas.h"

/* An ellipsoid round the joint. */
void ball(canvas *c, joint at, vec radii, uint32_t paint);

/* A box with rounded edges round the joint. */
void block(canvas *c, joint at, vec half_size, uint32_t paint);

/* A lump with flat faces, which is another for each seed. */
void boulder(canvas *c, joint at, vec radii, int seed, uint32_t paint);

/* Stands on the joint. `radii` is a quadratic curve: at the bottom, between, and at the top. */
void drum(canvas *c, joint at, float height, vec radii, uint32_t paint);

/* A ring that lies level round the joint. */
void hoop(canvas *c, joint at, float radius, float thickness, uint32_t paint);

/* A tube with round ends, along a quadratic curve through places and through `radii`. */
void limb(canvas *c, joint at, vec from, vec by, vec to, vec radii, uint32_t paint);

/* A straight limb of one thickness. */
void rod(canvas *c, joint at, vec from, vec to, float radius, uint32_t paint);

/* A limb that is flat along z, for ears, leaves and feathers. It goes up from the joint to `tip`.
 */
void blade(canvas *c, joint at, vec tip, vec radii, uint32_t paint);

/* Any surface, as a grid of points in its joint's axes. */
enum { PATCH_SIDE = 33 };
typedef struct patch {
    int rows, columns;
    bool closed; /* its last column is its first again */
    vec points[PATCH_SIDE][PATCH_SIDE];
} patch;

void patch_draw(canvas *c, joint at, patch *p, uint32_t paint);

#endif
