/* The picture that a frame is drawn into, so that it looks the same with a window or without. */
#ifndef APP_RENDER_TARGET_H
#define APP_RENDER_TARGET_H

#include <epoxy/gl.h>
#include <stdbool.h>

/* Starts zeroed. */
typedef struct target {
    int width, height;
    GLuint drawn, drawn_color, drawn_depth; /* multisampled, if it is */
    GLuint flat, flat_color, flat_depth;    /* one sample a pixel, to be read */
} target;

/* Does nothing if the size is the same. Reports a failure and returns false. */
bool target_resize(target *t, int width, int height, int samples);
void target_close(target *t);

/* Makes the depth so far readable as the texture in UNIT_SCENE_DEPTH. */
void target_copy_depth(const target *t);

/* Leaves the finished picture as the framebuffer that is read from. */
void target_finish(const target *t);

#endif
