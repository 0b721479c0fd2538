/* The two sources of a map's solids. `sky` is the height, in units, that walls reach. */
#ifndef AMIO_MAP_SOLIDS_H
#define AMIO_MAP_SOLIDS_H

#include "import/tiled/level/masonry.h"
#include "import/tiled/level/site.h"

/* The terrain's squares: ground, ramps, decks, whole cells of wall, and the fence round it all. */
void amio_build_terrain(const amio_terrain *terrain, amio_masonry *masonry, float sky);

/* Tiles' collision shapes, and objects that are walls. */
void amio_build_shaped_walls(amio_site *site, amio_masonry *masonry, float sky);

#endif
