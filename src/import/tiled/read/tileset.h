/* A tileset while its map is read. Its tiles are read only once something shows them. */
#ifndef AMIO_TMX_TILESET_H
#define AMIO_TMX_TILESET_H

#include "import/tiled/read/reader.h"

struct amio_tmx_tileset {
    const amio_map_tileset *shared; /* what the map keeps of it */
    amio_tmx_node node;
    uint32_t number; /* among all that have been read */

    struct amio_tmx_entry *entries; /* the tiles that the file says something of, by id */
    size_t entry_count;

    /* If it is cut from one picture, and is no collection of them: */
    bool is_sheet;
    uint32_t tile_width, tile_height, margin, spacing;
    amio_map_image image; /* this and the rest are read when its first tile is */
    uint32_t columns, count_in_image, count;
};

typedef struct amio_tmx_range {
    uint32_t first_gid;
    uint32_t order;            /* in the file */
    amio_tmx_tileset *tileset; /* null for the one that is built into Tiled */
} amio_tmx_range;

/* What the file says of a tile; absent if nothing. */
amio_tmx_node amio_tmx_tile_node(const amio_tmx_tileset *tileset, uint32_t id);

/* Gives a tile its picture and its part of that. False if the tileset has no tile of its id. */
bool amio_tmx_cut_tile(amio_tmx_reader *reader, amio_tmx_tileset *tileset, amio_map_tile *tile);

#endif
