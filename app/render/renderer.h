/* Draws one game's worlds with the current OpenGL 3.3 context. A frame is renderer_begin, then
 * renderer_draw_view for each view, then renderer_finish. */
#ifndef APP_RENDER_RENDERER_H
#define APP_RENDER_RENDERER_H

#include <amble/event.h>
#include <amble/game_file.h>
#include <amble/view.h>

#include <stdbool.h>

typedef struct renderer renderer;

/* In pixels, from the top left. */
typedef struct viewport {
    int x, y, width, height;
} viewport;

/* A perspective camera of the caller's own. */
typedef struct free_camera {
    amble_vec3 eye;
    float yaw, pitch, field_of_view; /* as in amble_camera_config */
} free_camera;

/* It shows faintly through whatever hides it. */
typedef struct world_line {
    amble_vec3 from, to;
    uint32_t color; /* 0xRRGGBBAA */
} world_line;

typedef struct view_request {
    const amble_game *game;
    amble_id seat;  /* whose camera; 0 for the level's */
    float fraction; /* of the way through the last tick */
    viewport where;
    const free_camera *camera; /* in place of the seat's; may be null */
    const world_line *lines;
    size_t line_count;

    /* Gets the view and its things first, and may move them. May be null. */
    void (*adjust)(void *user, amble_view *view, amble_view_thing *things);
    void *user;
} view_request;

/* `fine` smooths edges and shadows, at a cost that only a GPU or a still picture can bear.
 * Reports a failure and returns null. */
renderer *renderer_create(bool fine);

/* Drops all that came from the game, so that it can draw another. That is much quicker than making
 * a new renderer. */
void renderer_forget(renderer *r);

/* Null is ignored. */
void renderer_destroy(renderer *r);

/* Starts effects for the events of the last step. Call it after every step, before
 * amble_game_follow_door. */
void renderer_note_tick(renderer *r, const amble_game *game, const amble_event *events,
                        uint32_t count);

/* Call it for each tick that the game goes back. Effects run backwards until they are undone. */
void renderer_note_rewind(renderer *r, const amble_game *game);

/* These two report a failure and return false. */
bool renderer_begin(renderer *r, int width, int height);
bool renderer_draw_view(renderer *r, const view_request *request);

/* The pictures of its sheets, for others that show them. */
struct album *renderer_album(renderer *r);

/* The camera and the things of the last view drawn, for placing labels. */
const amble_view *renderer_view(const renderer *r);
const amble_view_thing *renderer_things(const renderer *r);

/* Leaves the picture as the framebuffer that is drawn to and read from, ready for an overlay: the
 * viewport is all of it, depth is not tested, and colours are blended by their alpha. */
void renderer_finish(renderer *r);

/* How many draw calls there have been since renderer_begin, those of any `batch` included. */
uint32_t renderer_draw_calls(const renderer *r);

#endif
