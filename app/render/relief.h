/* Two maps that are worked out from a survey, so that a shader learns its surroundings in one
 * look-up: `relief` for the ground and `shore` for water. The shaders list their channels. */
#ifndef APP_RENDER_RELIEF_H
#define APP_RENDER_RELIEF_H

#include "pieces.h"

/* Starts zeroed. */
typedef struct relief {
    GLuint ground_map, shore_map;
    uint64_t signature;
    float area[4];
    float low, range;
} relief;

/* Makes the maps anew if a still piece has changed, and fills in the uniforms that place them.
 * Reports a failure and returns false. */
bool relief_update(relief *r, const pieces *p, uniforms *out);
void relief_close(relief *r);

#endif
