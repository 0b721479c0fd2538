/* A picture in memory, and its PNG. */
#ifndef ASSETS_IMAGE_H
#define ASSETS_IMAGE_H

#include "base/color.h"

typedef struct image {
    int width, height;
    color *pixels; /* from the top left; for free() */
} image;

/* Wholly transparent. */
image image_make(int width, int height);

static inline color *image_at(const image *m, int x, int y) {
    return &m->pixels[y * m->width + x];
}

/* Writes a palette PNG, which is about a quarter of the size of a full-colour one. */
void image_save(const image *m, int colors, const char *path);

#endif
