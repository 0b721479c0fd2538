#include "shapes.h"

#include "vector.h"

#include <amble/collide.h>

#include <stdlib.h>

enum { CORNER_ATTRIBUTE = 4, NORMAL_ATTRIBUTE = 5, CUBE_VERTICES = 36 };

/* `vertices` holds `count` corners, and room after them for as many normals. */
static geometry upload(amble_def shape, amble_vec3 *vertices, size_t count) {
    for (size_t i = 0; i < count; i += 3) {
        amble_vec3 normal = vector_unit(vector_cross(vector_between(vertices[i], vertices[i + 1]),
                                                     vector_between(vertices[i], vertices[i + 2])));
        for (size_t corner = 0; corner < 3; corner++) vertices[count + i + corner] = normal;
    }
    geometry made = {.shape = shape, .vertex_count = (GLsizei)count};
    glGenBuffers(1, &made.buffer);
    glBindBuffer(GL_ARRAY_BUFFER, made.buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(2 * count * sizeof *vertices), vertices,
                 GL_STATIC_DRAW);
    return made;
}

void shapes_open(shapes *s) {
    /* Bits 0, 1 and 2 of a corner's number are its x, y and z. */
    static const int faces[6][4] = {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4},
                                    {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}};
    static const int fan[6] = {0, 1, 2, 0, 2, 3};
    amble_vec3 vertices[2 * CUBE_VERTICES];
    for (int i = 0; i < CUBE_VERTICES; i++) {
        int corner = faces[i / 6][fan[i % 6]];
        vertices[i] = (amble_vec3){corner & 1 ? 0.5f : -0.5f, corner & 2 ? 0.5f : -0.5f,
                                   corner & 4 ? 0.5f : -0.5f};
    }
    *s = (shapes){.cube = upload(0, vertices, CUBE_VERTICES)};
}

void shapes_close(shapes *s) {
    glDeleteBuffers(1, &s->cube.buffer);
    for (size_t i = 0; i < s->count; i++) glDeleteBuffers(1, &s->meshes[i].buffer);
    free(s->meshes);
}

static const geometry *add_mesh(shapes *s, const amble_defs *defs, amble_def shape) {
    if (s->count == s->capacity) {
        size_t capacity = s->capacity * 2 + 8;
        geometry *grown = realloc(s->meshes, capacity * sizeof *grown);
        if (!grown) return NULL;
        s->meshes = grown;
        s->capacity = capacity;
    }
    uint32_t triangles = amble_shape_triangles(defs, shape, NULL, 0);
    amble_vec3 *vertices = calloc((size_t)triangles + 1, 6 * sizeof *vertices);
    if (!vertices) return NULL;
    amble_shape_triangles(defs, shape, vertices, triangles);
    s->meshes[s->count] = upload(shape, vertices, (size_t)triangles * 3);
    free(vertices);
    return &s->meshes[s->count++];
}

const geometry *shapes_mesh(shapes *s, const amble_defs *defs, amble_def shape) {
    /* Each frame asks in the same order, so the one after the last is nearly always the one. */
    for (size_t tried = 0; tried < s->count; tried++) {
        const geometry *mesh = &s->meshes[s->next];
        s->next = (s->next + 1) % s->count;
        if (mesh->shape == shape) return mesh;
    }
    return add_mesh(s, defs, shape);
}

void geometry_draw(const geometry *g, size_t count) {
    if (count == 0 || g->vertex_count == 0) return;
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes offsets as pointers. */
    const void *normals = (const void *)((size_t)g->vertex_count * sizeof(amble_vec3));
    glBindBuffer(GL_ARRAY_BUFFER, g->buffer);
    glEnableVertexAttribArray(CORNER_ATTRIBUTE);
    glEnableVertexAttribArray(NORMAL_ATTRIBUTE);
    glVertexAttribPointer(CORNER_ATTRIBUTE, 3, GL_FLOAT, GL_FALSE, 0, NULL);
    glVertexAttribPointer(NORMAL_ATTRIBUTE, 3, GL_FLOAT, GL_FALSE, 0, normals);
    glDrawArraysInstanced(GL_TRIANGLES, 0, g->vertex_count, (GLsizei)count);
}
