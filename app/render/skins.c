#include "skins.h"

#include "shader.h"
#include "vector.h"

#include <stdlib.h>
#include <string.h>

#define UNDERSIDE (-0.3f) /* the most that the normal of one points up */

typedef struct level_skins {
    const amble_level *level;
    skin *list;
    uint32_t count;
    struct level_skins *next;
} level_skins;

static bounds bounds_of(const amble_skin *given, size_t first, size_t count) {
    const uint32_t *indices = given->indices + 3 * first;
    amble_vec3 low = given->vertices[*indices].position, high = low;
    for (size_t i = 1; i < 3 * count; i++) {
        amble_vec3 at = given->vertices[indices[i]].position;
        low = (amble_vec3){fminf(low.x, at.x), fminf(low.y, at.y), fminf(low.z, at.z)};
        high = (amble_vec3){fmaxf(high.x, at.x), fmaxf(high.y, at.y), fmaxf(high.z, at.z)};
    }
    amble_vec3 size = vector_between(low, high);
    return (bounds){vector_add_scaled(low, size, 0.5f), size};
}

static void list_undersides(skin *one, uint32_t *out) {
    const amble_skin *given = &one->given;
    double up = 0, down = 0; /* areas, as seen from above */
    one->lowest_underside = INFINITY;
    for (size_t i = 0; i < given->triangle_count; i++) {
        const uint32_t *indices = given->indices + 3 * i;
        amble_vec3 at[3];
        for (int k = 0; k < 3; k++) at[k] = given->vertices[indices[k]].position;
        amble_vec3 face = vector_cross(vector_between(at[0], at[1]), vector_between(at[0], at[2]));
        up += fmaxf(face.y, 0);
        if (face.y >= UNDERSIDE * vector_length(face)) continue;
        down -= face.y;
        memcpy(out + (size_t)3 * one->underside_count++, indices, 3 * sizeof *out);
        for (int k = 0; k < 3; k++) one->lowest_underside = fminf(one->lowest_underside, at[k].y);
    }
    one->is_inverted = down > 4 * up;
}

static GLuint make_buffer(const void *data, size_t size) {
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)size, data, GL_STATIC_DRAW);
    return buffer;
}

/* Without the memory it is left with no runs, and is not drawn. */
static void make(skins *s, const amble_level *level, skin *one) {
    const amble_skin *given = &one->given;
    size_t count = given->triangle_count, run_count = (count + SKIN_RUN - 1) / SKIN_RUN;
    one->vertex_buffer = make_buffer(given->vertices, given->vertex_count * sizeof(amble_vertex));
    if (count == 0) return;
    uint32_t *indices = calloc(2 * count, 3 * sizeof *indices);
    one->runs = calloc(run_count, sizeof *one->runs);
    if (indices && one->runs) {
        memcpy(indices, given->indices, count * 3 * sizeof *indices);
        if (!given->two_sided) list_undersides(one, indices + 3 * count);
        one->index_buffer =
            make_buffer(indices, (count + one->underside_count) * 3 * sizeof *indices);
        one->whole = bounds_of(given, 0, count);
        for (size_t first = 0; first < count; first += SKIN_RUN) {
            one->runs[one->run_count++] =
                bounds_of(given, first, count - first < SKIN_RUN ? count - first : SKIN_RUN);
        }
        one->lookup = skin_pictures_find(&s->pictures, level, given, s->fine);
    }
    free(indices);
}

static level_skins *find_level(skins *s, const amble_level *level) {
    for (level_skins *known = s->first; known; known = known->next) {
        if (known->level == level) return known;
    }
    uint32_t count = 0;
    amble_skin given;
    while (amble_level_skin(level, count + 1, &given, sizeof given) == AMBLE_OK) count++;
    level_skins *added = malloc(sizeof *added);
    if (!added) return NULL;
    *added =
        (level_skins){.level = level, .list = calloc(count + 1, sizeof(skin)), .next = s->first};
    for (; added->list && added->count < count; added->count++) {
        amble_level_skin(level, added->count + 1, &added->list[added->count].given, sizeof given);
    }
    s->first = added;
    return added;
}

const skin *skins_find(skins *s, const amble_level *level, const amble_look *look) {
    const level_skins *all = look->first_skin && look->skin_count ? find_level(s, level) : NULL;
    if (!all || (uint64_t)look->first_skin - 1 + look->skin_count > all->count) return NULL;
    skin *first = all->list + look->first_skin - 1;
    for (uint32_t i = 0; i < look->skin_count; i++) {
        if (!first[i].vertex_buffer) make(s, level, &first[i]);
    }
    return first;
}

void skins_close(skins *s) {
    while (s->first) {
        level_skins *gone = s->first;
        s->first = gone->next;
        for (uint32_t i = 0; i < gone->count; i++) {
            const skin *one = &gone->list[i];
            glDeleteBuffers(2, (GLuint[]){one->vertex_buffer, one->index_buffer});
            glDeleteSamplers(1, &one->lookup.sampler);
            free(one->runs);
        }
        free(gone->list);
        free(gone);
    }
    skin_pictures_close(&s->pictures);
    *s = (skins){.fine = s->fine};
}

void skin_bind(const skin *one) {
    static const struct {
        GLint count;
        GLenum type;
        size_t offset;
    } attributes[] = {{3, GL_FLOAT, offsetof(amble_vertex, position)},
                      {3, GL_FLOAT, offsetof(amble_vertex, normal)},
                      {2, GL_FLOAT, offsetof(amble_vertex, u)},
                      {4, GL_UNSIGNED_BYTE, offsetof(amble_vertex, color)}};
    const GLuint first = 8;
    glBindBuffer(GL_ARRAY_BUFFER, one->vertex_buffer);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, one->index_buffer);
    for (GLuint i = 0; i < sizeof attributes / sizeof attributes[0]; i++) {
        glEnableVertexAttribArray(first + i);
        glVertexAttribPointer(first + i, attributes[i].count, attributes[i].type,
                              attributes[i].type != GL_FLOAT, sizeof(amble_vertex),
                              buffer_offset(attributes[i].offset));
    }
    glActiveTexture(GL_TEXTURE0 + UNIT_SKIN);
    glBindTexture(GL_TEXTURE_2D, one->lookup.texture);
    glBindSampler(UNIT_SKIN, one->lookup.sampler);
}
