/* The world's shapes as vertex buffers, each made when it is first seen. */
#ifndef APP_RENDER_SHAPES_H
#define APP_RENDER_SHAPES_H

#include <amble/base.h>

#include <epoxy/gl.h>
#include <stdbool.h>

typedef struct geometry {
    amble_def shape;
    GLuint buffer;
    GLsizei vertex_count;
} geometry;

typedef struct shapes {
    geometry cube; /* of side 1, which serves every box */
    geometry *meshes;
    size_t count, capacity;
    size_t next; /* where the next search starts */
} shapes;

void shapes_open(shapes *s);
void shapes_close(shapes *s);

/* A mesh's geometry, valid until the next call; null without the memory for it. */
const geometry *shapes_mesh(shapes *s, const amble_defs *defs, amble_def shape);

/* Draws `count` instances of the bound batch, with corners as attribute 4 and normals as 5. */
void geometry_draw(const geometry *g, size_t count);

#endif
