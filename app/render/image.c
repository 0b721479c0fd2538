#include "image.h"

#include "report.h"
#include "shader.h"

#include <png.h>
#include <stdlib.h>

enum { LONGEST_SIDE = 16384 };

bool image_decode(image *out, const void *png, size_t size, const char *path) {
    *out = (image){0};
    png_image file = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&file, png, size)) {
        report("%s: not a PNG picture: %s", path, file.message);
        return false;
    }
    if (file.width > LONGEST_SIDE || file.height > LONGEST_SIDE) {
        report("%s: it is %ux%u, and no side of a picture may be over %d", path, file.width,
               file.height, LONGEST_SIDE);
        png_image_free(&file);
        return false;
    }
    file.format = PNG_FORMAT_RGBA;
    uint8_t *pixels = malloc((size_t)file.width * file.height * 4);
    if (!pixels || !png_image_finish_read(&file, NULL, pixels, 0, NULL)) {
        report("%s: cannot unpack the picture: %s", path, pixels ? file.message : "out of memory");
        png_image_free(&file);
        free(pixels);
        return false;
    }
    *out = (image){.width = (int)file.width, .height = (int)file.height, .pixels = pixels};
    return true;
}

GLuint image_texture(const image *source, int unit, bool smooth) {
    GLuint texture = texture_create(GL_TEXTURE_2D, unit, GL_LINEAR_MIPMAP_LINEAR, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, smooth ? GL_LINEAR : GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, source->width, source->height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, source->pixels);
    glGenerateMipmap(GL_TEXTURE_2D);
    return texture;
}
