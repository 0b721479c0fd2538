/* Draws a session with the current OpenGL context. */
#ifndef APP_WINDOW_RENDERER_H
#define APP_WINDOW_RENDERER_H

#include "session.h"

typedef struct renderer renderer;

typedef struct frame_request {
    int width, height; /* in pixels */
    float fraction;    /* of the way through the last tick */
    bool pad;          /* whether the player is using a gamepad */
} frame_request;

/* `fine` smooths edges and shadows, at a cost that only a GPU or a still picture can bear.
 * Reports a failure and returns null. */
renderer *renderer_create(bool fine);

/* Null is ignored. */
void renderer_destroy(renderer *r);

/* Draws a frame, and leaves it as the framebuffer that is read from. Reports a failure and returns
 * false. */
bool renderer_draw(renderer *r, const session *game, frame_request request);

#endif
