/* The tilesets of examples/tiled/, cut from the island's materials. Each image is for free(). */
#ifndef ASSETS_TILES_H
#define ASSETS_TILES_H

#include "materials/materials.h"

enum { TILE = 48 }; /* pixels */

/* A material at that many pixels a side. */
image swatch(material *paint_material, int side);

/* Square tiles, eight to a row: patches of two by two, and then stairs, a ramp and edges. */
image paint_ground_tiles(void);

/* Isometric blocks in a row, each two tiles square. */
image paint_block_tiles(void);

#endif
