/* Draws a frame: the world as each player sees it, and the frontend over that. */
#ifndef APP_WINDOW_FRONTEND_VIEW_H
#define APP_WINDOW_FRONTEND_VIEW_H

#include "frontend.h"
#include "tools/overlay.h"

typedef struct frontend_view {
    renderer *renderer;
    canvas *canvas; /* null shows the world alone */
    overlay *overlay;
} frontend_view;

typedef struct frame {
    int width, height; /* in pixels */
    float fraction;    /* of the way through the last tick */
    float darkness;    /* from 0 to 1 while the players leave by a door */
} frame;

/* Each reports a failure and returns false. Close it either way. */
bool frontend_view_open(frontend_view *v, bool fine, bool world_alone);
bool frontend_view_draw(const frontend_view *v, frontend *f, frame wanted);
void frontend_view_close(frontend_view *v);

/* Drops the pictures of a game. Call it before that is destroyed. */
void frontend_view_forget(const frontend_view *v);

#endif
