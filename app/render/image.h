/* Pictures as pixels and as textures. */
#ifndef APP_RENDER_IMAGE_H
#define APP_RENDER_IMAGE_H

#include <amble/level.h>

#include <epoxy/gl.h>
#include <stdbool.h>

typedef struct image {
    int width, height;
    uint8_t *pixels; /* RGBA from the top row, not premultiplied; free it */
} image;

/* Reports a failure, which it lays to `path`, and returns false. */
bool image_read(image *out, const amble_level *level, const char *path);

/* Multiplies colours by their alpha, so that filtering brings out no dark fringe. */
void image_premultiply(image *picture);

/* Shrinks it in place to the next level of a mipmap. */
void image_halve(image *picture);

/* Fills `to` with a tiling picture, stretched to fit. Much enlarged, it keeps square pixels. */
void image_stretch(image *to, const image *from);

static inline uint8_t *image_at(const image *picture, int x, int y) {
    return picture->pixels + ((size_t)y * (size_t)picture->width + (size_t)x) * 4;
}

/* Puts it and its mipmaps into the active array texture, which uses it up. */
void image_upload_layer(image *picture, int x, int y, int layer, int levels);

#endif
