/* Draws lines in the world, such as those of a debugging overlay. */
#ifndef APP_RENDER_LINES_H
#define APP_RENDER_LINES_H

#include "batch.h"
#include "renderer.h"

typedef struct lines {
    GLuint program;
    batch instances;
} lines;

/* Reports a failure and returns false. Close it either way. */
bool lines_open(lines *l);
void lines_close(lines *l);

/* Needs blending by alpha, and the ground's depth in UNIT_SCENE_DEPTH. */
void lines_draw(lines *l, const world_line *list, size_t count);

#endif
