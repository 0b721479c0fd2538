#include "skin_pictures.h"

#include "grow.h"
#include "image.h"
#include "shader.h"

#include <math.h>
#include <string.h>

enum {
    LONGEST_SIDE = 4096,
    PALETTE_SIDE = 64 /* the smallest mipmap of a picture whose parts may be unrelated */
};

typedef struct skin_picture {
    const char *path;
    bool opaque;
    GLuint texture; /* 0 if it could not be read */
    int side;       /* the longer one */
} skin_picture;

static void upload(skin_picture *out, image *picture) {
    if (out->opaque) {
        const uint8_t *end = image_at(picture, 0, picture->height);
        for (uint8_t *pixel = picture->pixels; pixel < end; pixel += 4) pixel[3] = 255;
    }
    image_premultiply(picture);
    while (picture->width > LONGEST_SIDE || picture->height > LONGEST_SIDE) image_halve(picture);
    out->side = picture->width > picture->height ? picture->width : picture->height;
    out->texture = texture_create(GL_TEXTURE_2D, UNIT_SKIN, GL_LINEAR, GL_REPEAT);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, picture->width, picture->height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, picture->pixels);
    glGenerateMipmap(GL_TEXTURE_2D);
}

static const skin_picture *find(skin_pictures *p, const amble_level *level, const char *path,
                                bool opaque) {
    for (const skin_picture *known = p->list; p->list && known < p->list + p->count; known++) {
        if (strcmp(known->path, path) == 0 && (known->opaque == opaque || !known->texture))
            return known;
    }
    skin_picture *grown = grow(p->list, &p->capacity, p->count + 1, sizeof *grown);
    if (!grown) return NULL;
    p->list = grown;
    skin_picture *added = &grown[p->count++];
    *added = (skin_picture){.path = path, .opaque = opaque};
    image picture;
    if (image_read(&picture, level, path)) upload(added, &picture);
    free(picture.pixels);
    return added;
}

/* Whether a triangle spans the whole picture, which is then no palette. */
static bool is_tiled(const amble_skin *given) {
    for (size_t i = 0; i < (size_t)given->triangle_count * 3; i++) {
        const amble_vertex *a = &given->vertices[given->indices[i]];
        const amble_vertex *b = &given->vertices[given->indices[i % 3 == 2 ? i - 2 : i + 1]];
        if (fabsf(a->u - b->u) > 0.99f || fabsf(a->v - b->v) > 0.99f) return true;
    }
    return false;
}

static GLint wrap_of(uint32_t wrap) {
    if (wrap == AMBLE_WRAP_MIRROR) return GL_MIRRORED_REPEAT;
    return wrap == AMBLE_WRAP_CLAMP ? GL_CLAMP_TO_EDGE : GL_REPEAT;
}

static GLuint make_sampler(const amble_skin *given, int side, bool fine) {
    static const GLint minify[2][2] = {{GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST_MIPMAP_LINEAR},
                                       {GL_LINEAR_MIPMAP_NEAREST, GL_LINEAR_MIPMAP_LINEAR}};
    GLuint sampler = 0;
    glGenSamplers(1, &sampler);
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, wrap_of(given->wrap_u));
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, wrap_of(given->wrap_v));
    glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, given->smooth ? GL_LINEAR : GL_NEAREST);
    glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, minify[given->smooth != 0][fine]);
    glSamplerParameterf(sampler, GL_TEXTURE_LOD_BIAS, -0.5f);
    if (!is_tiled(given)) {
        glSamplerParameterf(sampler, GL_TEXTURE_MAX_LOD,
                            fmaxf(floorf(log2f((float)side / PALETTE_SIDE)), 0));
    } else if (given->smooth && driver_filters_slopes()) {
        glSamplerParameterf(sampler, GL_TEXTURE_MAX_ANISOTROPY_EXT, 8);
    }
    return sampler;
}

skin_lookup skin_pictures_find(skin_pictures *p, const amble_level *level, const amble_skin *given,
                               bool fine) {
    const skin_picture *found =
        given->image ? find(p, level, given->image, given->alpha == AMBLE_ALPHA_OPAQUE) : NULL;
    if (!found || !found->texture) return (skin_lookup){0};
    return (skin_lookup){found->texture, make_sampler(given, found->side, fine)};
}

void skin_pictures_close(skin_pictures *p) {
    for (size_t i = 0; i < p->count; i++) glDeleteTextures(1, &p->list[i].texture);
    free(p->list);
}
