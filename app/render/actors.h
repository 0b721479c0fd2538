/* Draws actors: their pictures in one call, and their shadows in another. */
#ifndef APP_RENDER_ACTORS_H
#define APP_RENDER_ACTORS_H

#include "batch.h"
#include "scene.h"
#include "sheet.h"

typedef struct actors {
    GLuint billboard_program, blob_program;
    sheet sheet;
    batch bodies;
    size_t hero; /* its place in `bodies`, or SIZE_MAX */
} actors;

/* Reports a failure and returns false. Close it either way. */
bool actors_open(actors *a);
void actors_close(actors *a);

void actors_gather(actors *a, const scene *s);

/* Needs blending on, and the ground's depth both in the buffer and in UNIT_SCENE_DEPTH. */
void actors_draw(const actors *a);

#endif
