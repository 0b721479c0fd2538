/* A world's shapes as vertex buffers, each made when it is first seen. */
#ifndef APP_RENDER_SHAPES_H
#define APP_RENDER_SHAPES_H

#include <amble/base.h>

#include <epoxy/gl.h>
#include <stdbool.h>

typedef struct geometry {
    const amble_defs *defs;
    amble_def shape;
    GLuint buffer;
    amble_vec3 *corners; /* three for each triangle */
    size_t corner_count;
} geometry;

typedef struct shapes {
    geometry cube; /* of side 1, which serves every box */
    geometry *meshes;
    size_t count, capacity;
    size_t next; /* where the next search starts */
} shapes;

/* Reports a failure and returns false. Close it either way. */
bool shapes_open(shapes *s);
void shapes_close(shapes *s);

/* Drops the meshes. */
void shapes_forget(shapes *s);

/* A mesh's geometry, which has no corners without the memory for them. */
geometry shapes_mesh(shapes *s, const amble_defs *defs, amble_def shape);

/* Draws `count` instances of the bound batch, with the vertices as attributes 8 to 10. */
void geometry_draw(const geometry *g, size_t count);

#endif
