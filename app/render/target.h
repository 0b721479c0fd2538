/* The picture that a frame is drawn into, so that it looks the same with a window or without. */
#ifndef APP_RENDER_TARGET_H
#define APP_RENDER_TARGET_H

#include "renderer.h"

#include <epoxy/gl.h>

/* Starts zeroed. */
typedef struct target {
    int width, height;
    int drawn_width, drawn_height;          /* of the ground, which may be enlarged to fit */
    GLuint drawn, drawn_color, drawn_depth; /* multisampled, if it is */
    GLuint copy, copied_depth;
    GLuint flat, flat_color; /* the finished picture */
} target;

/* The ground is drawn at `scale`, and multisampled if it is `fine`. Does nothing if the size is the
 * same. Reports a failure and returns false. */
bool target_resize(target *t, int width, int height, double scale, bool fine);
void target_close(target *t);

/* Where the ground of a part of the picture is drawn, from the bottom left as OpenGL has it. */
viewport target_place(const target *t, viewport where);

/* Clears that place, and confines drawing to it. */
void target_begin_view(const target *t, viewport where);

/* Makes the depth so far readable as the texture in UNIT_SCENE_DEPTH. */
void target_copy_depth(const target *t);

/* Copies the view into the finished picture, which has no depth, and goes on drawing there. */
void target_flatten(const target *t, viewport where);

/* Makes all of the finished picture the framebuffer that is drawn to and read from. */
void target_bind_picture(const target *t);

#endif
