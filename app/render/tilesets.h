/* The images of paintings, each put into an atlas of their own when it is first shown. */
#ifndef APP_RENDER_TILESETS_H
#define APP_RENDER_TILESETS_H

#include "atlas.h"

/* An image is cut into square blocks that fit a page of the atlas. */
enum { TILESET_BLOCK = ATLAS_LONGEST_SIDE };

typedef struct block {
    area part;      /* of the image, without what is clear round it */
    int x, y, page; /* where that is in the atlas */
} block;

typedef struct tileset {
    const char *image;
    uint32_t key;
    block *blocks; /* row by row; null if the image could not be had */
    int columns, rows;
} tileset;

/* Starts zeroed. */
typedef struct tilesets {
    atlas atlas;
    block placeholder; /* what stands for a tile of a missing image */
    tileset *list;     /* sorted, for searching */
    size_t count, capacity;
} tilesets;

/* Reports once an image that cannot be had. The result lasts until the next call, and is null for
 * want of memory. */
const tileset *tilesets_find(tilesets *t, const amble_level *level, const char *path, uint32_t key);

/* Leaves it as it started. */
void tilesets_close(tilesets *t);

#endif
