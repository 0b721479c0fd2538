/* Making a level's painting of a map. */
#ifndef AMIO_MAP_PAINT_H
#define AMIO_MAP_PAINT_H

#include "import/tiled/read/map.h"

#include <amble/painting.h>

/* A cell, a tile object, or with `cell` 0 an image layer's picture. */
typedef struct amio_piece {
    const amio_map_layer *layer;
    amio_cell cell;
    int32_t column, row;           /* of a cell */
    const amio_map_object *object; /* or null */
} amio_piece;

/* What a piece is in the world. Zeroed, it is flat and depicts no thing. */
typedef struct amio_role {
    bool left_out;
    uint32_t stance; /* AMBLE_TILE_ */
    amble_vec3 foot; /* if it is upright */
    uint32_t ticket; /* from amio_draft_ticket, or 0; a cell's thing must stay where it is */
} amio_role;

typedef struct amio_paint_config {
    /* As amble_painting's. */
    amble_vec3 origin, across, down;
    float pixels_per_unit;
    bool smooth;

    /* Asked once about each piece that is not hidden, a layer at a time from the back, and in a
     * tile layer chunk by chunk. May be null. */
    amio_role (*role_of)(void *user, const amio_piece *piece);
    void *user;
} amio_paint_config;

/* Gives the builder's level its painting, which needs nothing of the map afterwards. */
void amio_paint_map(amio_builder *builder, const amio_map *map, const amio_paint_config *config);

#endif
