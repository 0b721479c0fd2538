/* Draws a painting: the colours of all its tiles in one call, and in another the depth of those
 * that may hide somebody. */
#ifndef APP_RENDER_TILES_H
#define APP_RENDER_TILES_H

#include "batch.h"
#include "shader.h"
#include "tilesets.h"
#include "travels.h"

typedef struct tiles {
    shader_family programs;
    unsigned quality, variant; /* SHADER_FINE or 0, and the variant for this view */
    batch colors, covers;
    amble_tile *seen;
    size_t capacity;
    tilesets sets;
    travels travels;
} tiles;

void tiles_open(tiles *t, unsigned variant);
void tiles_close(tiles *t);

/* Drops what came from levels. */
void tiles_forget(tiles *t);

/* The scene must be a painted one. */
void tiles_gather(tiles *t, const scene *s);

/* Paints over the depth of the painted solids. Reports a failure and returns false. */
bool tiles_draw(tiles *t);

#endif
