/* The sky: a gradient, heaped clouds round the horizon, and thin ones above and far below. */
#ifndef APP_RENDER_SKY_H
#define APP_RENDER_SKY_H

#include <epoxy/gl.h>
#include <stdbool.h>

typedef struct sky {
    GLuint program, no_attributes, noise, clouds;
} sky;

/* Reports a failure and returns false. Close it either way. */
bool sky_open(sky *s, unsigned variant);
void sky_close(sky *s);

/* Fills every pixel that has no depth and no stencil yet. */
void sky_draw(const sky *s);

#endif
