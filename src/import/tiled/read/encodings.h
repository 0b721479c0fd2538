/* The ways in which Tiled writes cells. */
#ifndef AMIO_TMX_ENCODINGS_H
#define AMIO_TMX_ENCODINGS_H

#include "import/tiled/read/node.h"

/* A rectangle of cells as the file has it: all of a layer, or a chunk of an infinite one. */
typedef struct amio_tmx_patch {
    amio_tmx_node node; /* which has the text, or in JSON the "data" */
    const char *encoding, *compression;
    int32_t column, row;
    uint32_t width, height;
    size_t layer; /* its index */
} amio_tmx_patch;

/* Fills in exactly width times height gids, or fails the build. */
bool amio_tmx_decode_gids(const amio_tmx_patch *patch, uint32_t *gids);

/* From malloc; null if that failed the build. */
uint8_t *amio_tmx_decode_base64(const amio_tmx_node *node, const char *text, size_t *size);

#endif
