/* PNG files as pixels and as textures. */
#ifndef APP_RENDER_IMAGE_H
#define APP_RENDER_IMAGE_H

#include <amble/level.h>

#include <epoxy/gl.h>
#include <stdbool.h>

typedef struct image {
    int width, height;
    uint8_t *pixels; /* RGBA from the top row, not premultiplied; free it */
} image;

/* Each reports a failure, which it lays to `path`, and returns false. */
bool image_decode(image *out, const void *png, size_t size, const char *path);
bool image_read(image *out, const amble_level *level, const char *path);

/* Makes a texture with mipmaps, whose top row is at t = 0, and leaves it bound to `unit`. Unless it
 * is `smooth`, it is enlarged as pixel art. */
GLuint image_texture(const image *source, int unit, bool smooth);

#endif
