/* The small white pictures that effects are made of. */
#ifndef APP_RENDER_MOTES_H
#define APP_RENDER_MOTES_H

#include "atlas.h"

enum { MOTE_PUFF, MOTE_STAR, MOTE_RING, MOTE_ARC, MOTE_BUBBLE, MOTE_BOLT, MOTE_COUNT };
enum { MOTE_SIDE = 192 }; /* of a cell, in pixels */

/* Paints them into the atlas. Reports a failure and returns false. */
bool motes_paint(atlas *into, frame frames[MOTE_COUNT]);

#endif
