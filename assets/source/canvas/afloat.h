/* For what floats, whose anchor is its waterline. */
#ifndef ASSETS_AFLOAT_H
#define ASSETS_AFLOAT_H

#include "canvas/moment.h"

/* A little above the ground, so that the water in front of the anchor hides nothing. */
joint waterline(joint ground);

/* Takes away all that has been drawn under the water. */
void sink(canvas *c, joint water);

/* A ring of foam, `radii.y` thick. */
void draw_foam(canvas *c, joint water, vec radii, float phase);

#endif
