/* Draws solids and platforms: all boxes in one call, and one call for each mesh. */
#ifndef APP_RENDER_GROUND_H
#define APP_RENDER_GROUND_H

#include "batch.h"
#include "scene.h"
#include "shapes.h"

typedef struct ground {
    GLuint lit_program, caster_program;
    shapes shapes;
    batch boxes, meshes;
} ground;

/* Reports a failure and returns false. Close it either way. */
bool ground_open(ground *g, bool fine);
void ground_close(ground *g);

/* Takes the scene's solids and platforms, for the two below. */
void ground_gather(ground *g, const scene *s);

void ground_draw_casters(const ground *g);
void ground_draw(const ground *g);

#endif
