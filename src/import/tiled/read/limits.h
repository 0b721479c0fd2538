/* What one map may hold, with its tilesets and templates. */
#ifndef AMIO_MAP_LIMITS_H
#define AMIO_MAP_LIMITS_H

#include "io/files/limits.h"

enum {
    AMIO_MAP_NUMBER_LIMIT = 1000000000,
    AMIO_MAP_CELL_LIMIT =
        AMIO_UNPACKED_LIMIT / 4,    /* of all layers, empty or not, in whole chunks */
    AMIO_MAP_AREA_LIMIT = 1 << 25,  /* cells in the box around it */
    AMIO_MAP_REACH_LIMIT = 1 << 20, /* cells from the origin */
    AMIO_MAP_TILE_SIZE_LIMIT = 1 << 16,
    AMIO_MAP_LAYER_LIMIT = 4096, /* groups count too */
    AMIO_MAP_OBJECT_LIMIT = 1000000,
    AMIO_MAP_TILESET_LIMIT = 4096,
    AMIO_MAP_TILE_LIMIT = 1 << 18,                /* different ones in use */
    AMIO_MAP_FILE_LIMIT = 1 << 15,                /* tilesets, templates and pictures */
    AMIO_MAP_EMBEDDED_LIMIT = 4096,               /* pictures */
    AMIO_MAP_TEXT_LIMIT = 1 << 27,                /* bytes of all tilesets and templates */
    AMIO_MAP_INHERITED_LIMIT = 1 << 27,           /* bytes that all objects take from templates */
    AMIO_XML_ELEMENT_LIMIT = 1 << 21,             /* in a file, but for cells */
    AMIO_XML_DEPTH_LIMIT = 4 * AMIO_NESTING_LIMIT /* groups, and classes within them */
};

#endif
