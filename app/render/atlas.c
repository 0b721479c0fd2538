#include "atlas.h"

#include "shader.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_PAGES = 90, /* which stay under the 2 GB that drivers allow a texture */
    LEVELS = 4,
    BLOCK = 1 << (LEVELS - 1), /* what a pixel of the smallest level covers */
    PADDING = BLOCK,           /* so that no level blends one frame into the next */
    EDGE = 2                   /* of that is drawn, where filtering softens the outline */
};

static area trimmed(const image *source, area cell) {
    int left = cell.width, right = 0, top = cell.height, bottom = 0;
    for (int y = 0; y < cell.height; y++) {
        const uint8_t *alpha = image_at(source, cell.x, cell.y + y) + 3;
        int first = 0, end = cell.width;
        while (first < end && !alpha[(size_t)first * 4]) first++;
        while (first < end && !alpha[(size_t)(end - 1) * 4]) end--;
        if (first == end) continue;
        if (first < left) left = first;
        if (end > right) right = end;
        if (y < top) top = y;
        bottom = y + 1;
    }
    return right > left ? (area){left, top, right - left, bottom - top} : (area){0};
}

static int levels_of(const atlas *a) {
    return a->has_mipmaps ? LEVELS : 1;
}

static void copy_pages(GLuint from, int count, int levels) {
    GLint was_read = 0;
    glGetIntegerv(GL_READ_FRAMEBUFFER_BINDING, &was_read);
    GLuint reader = 0;
    glGenFramebuffers(1, &reader);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, reader);
    for (int page = 0; page < count; page++) {
        for (int level = 0; level < levels; level++) {
            glFramebufferTextureLayer(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, from, level, page);
            glCopyTexSubImage3D(GL_TEXTURE_2D_ARRAY, level, 0, 0, page, 0, 0, ATLAS_SIDE >> level,
                                ATLAS_SIDE >> level);
        }
    }
    glBindFramebuffer(GL_READ_FRAMEBUFFER, (GLuint)was_read);
    glDeleteFramebuffers(1, &reader);
}

static void add_pages(atlas *a) {
    int count = a->page_count == 0 ? 1 : a->page_count + 2 + a->page_count / 3;
    if (count > MOST_PAGES) count = MOST_PAGES;
    GLuint larger =
        texture_array_create(a->unit, ATLAS_SIDE, count, levels_of(a), a->fine, GL_CLAMP_TO_EDGE);
    copy_pages(a->texture, a->page_count, levels_of(a));
    glDeleteTextures(1, &a->texture);
    a->texture = larger;
    a->page_count = count;
}

static bool make_room(atlas *a, int width, int height) {
    shelf at = a->next;
    if (at.x + width > ATLAS_SIDE) at = (shelf){.page = at.page, .y = at.y + at.height};
    if (at.y + height > ATLAS_SIDE) at = (shelf){.page = at.page + 1};
    if (at.page == MOST_PAGES) return false;
    if (at.page == a->page_count) add_pages(a);
    if (height > at.height) at.height = height;
    a->next = at;
    return true;
}

static int padded(int length) {
    return (length + 2 * PADDING + BLOCK - 1) / BLOCK * BLOCK;
}

bool atlas_add(atlas *a, const image *source, area cell, frame *out) {
    area kept = trimmed(source, cell);
    *out = (frame){0};
    if (kept.width == 0) return true;
    int width = padded(kept.width), height = padded(kept.height);
    if (!make_room(a, width, height)) return false;
    image copy = {width, height, calloc((size_t)width * (size_t)height, 4)};
    if (!copy.pixels) return false;
    for (int y = 0; y < kept.height; y++) {
        memcpy(image_at(&copy, PADDING, PADDING + y),
               image_at(source, cell.x + kept.x, cell.y + kept.y + y), (size_t)kept.width * 4);
    }
    glActiveTexture(GL_TEXTURE0 + (GLenum)a->unit);
    image_upload_layer(&copy, a->next.x, a->next.y, a->next.page, levels_of(a));
    free(copy.pixels);

    kept = (area){kept.x - EDGE, kept.y - EDGE, kept.width + 2 * EDGE, kept.height + 2 * EDGE};
    *out = (frame){.region = {(float)(a->next.x + PADDING - EDGE) / ATLAS_SIDE,
                              (float)(a->next.y + PADDING - EDGE) / ATLAS_SIDE,
                              (float)kept.width / ATLAS_SIDE, (float)kept.height / ATLAS_SIDE},
                   .page = (float)a->next.page,
                   .kept = kept};
    a->next.x += width;
    return true;
}

void atlas_close(atlas *a) {
    glDeleteTextures(1, &a->texture);
}
