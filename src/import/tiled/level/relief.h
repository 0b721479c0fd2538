/* From what shows on screen to where it is. */
#ifndef AMIO_MAP_RELIEF_H
#define AMIO_MAP_RELIEF_H

#include "import/tiled/level/terrain.h"

/* Gives a slope to each patch of ramp squares that has none yet, from the ground at its ends.
 * `on_screen` is for squares that are not footprints yet. */
void amio_slope_ramps(amio_terrain *terrain, bool on_screen);

/* Moves each square down the screen by its height, and fills in what higher ground hides. */
void amio_find_footprints(amio_terrain *terrain);

#endif
