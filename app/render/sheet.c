#include "sheet.h"

#include "hero/cell.h"
#include "report.h"
#include "shader.h"

#include <amble/sprite.h>

#include <png.h>
#include <stdlib.h>

enum { DIRECTIONS = 8 };

extern const unsigned char hero_stand_png[], hero_walk_png[], hero_jump_png[], hero_fall_png[];
extern const size_t hero_stand_png_size, hero_walk_png_size, hero_jump_png_size, hero_fall_png_size;

static bool upload_strip(png_image *image, uint32_t first_layer) {
    image->format = PNG_FORMAT_RGBA;
    uint8_t *pixels = malloc((size_t)image->width * image->height * 4);
    bool read = pixels && png_image_finish_read(image, NULL, pixels, 0, NULL);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, (GLint)image->width);
    for (uint32_t frame = 0; read && frame < image->width / HERO_CELL; frame++) {
        glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, (GLint)(first_layer + frame), HERO_CELL,
                        HERO_CELL, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                        pixels + (size_t)frame * HERO_CELL * 4);
    }
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    free(pixels);
    return read;
}

bool sheet_open(sheet *s) {
    const unsigned char *files[STRIP_COUNT] = {hero_stand_png, hero_walk_png, hero_jump_png,
                                               hero_fall_png};
    size_t sizes[STRIP_COUNT] = {hero_stand_png_size, hero_walk_png_size, hero_jump_png_size,
                                 hero_fall_png_size};
    png_image images[STRIP_COUNT];
    uint32_t layers = 0;
    bool ok = true;
    for (int i = 0; i < STRIP_COUNT; i++) {
        images[i] = (png_image){.version = PNG_IMAGE_VERSION};
        ok = ok && png_image_begin_read_from_memory(&images[i], files[i], sizes[i]);
        s->strips[i].first_layer = layers;
        s->strips[i].length = images[i].width / HERO_CELL / DIRECTIONS;
        layers += s->strips[i].length * DIRECTIONS;
    }
    s->texture = texture_create(GL_TEXTURE_2D_ARRAY, UNIT_PICTURES, GL_LINEAR_MIPMAP_LINEAR,
                                GL_CLAMP_TO_EDGE);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, HERO_CELL, HERO_CELL, (GLsizei)layers, 0,
                 GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAX_LEVEL, 4);
    for (int i = 0; i < STRIP_COUNT; i++) {
        ok = ok && upload_strip(&images[i], s->strips[i].first_layer);
        png_image_free(&images[i]);
    }
    glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
    if (!ok) report("cannot unpack the hero's pictures");
    return ok;
}

void sheet_close(sheet *s) {
    glDeleteTextures(1, &s->texture);
}

static int strip_for(uint32_t state) {
    switch (state) {
    case AMBLE_STATE_WALK:
    case AMBLE_STATE_DASH:
        return STRIP_WALK;
    case AMBLE_STATE_JUMP:
        return STRIP_JUMP;
    case AMBLE_STATE_FALL:
    case AMBLE_STATE_FLY:
        return STRIP_FALL;
    default:
        return STRIP_STAND;
    }
}

uint32_t sheet_layer(const sheet *s, uint32_t state, uint32_t direction, float cycle) {
    int strip = strip_for(state);
    uint32_t length = s->strips[strip].length;
    /* The nudge keeps a third of three pictures from rounding down to the first. */
    uint32_t picture = (uint32_t)(cycle * (float)length + 0.001f) % length;
    return s->strips[strip].first_layer + direction * length + picture;
}
