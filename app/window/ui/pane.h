/* A player's part of the window, and the way between it and the world. */
#ifndef APP_WINDOW_UI_PANE_H
#define APP_WINDOW_UI_PANE_H

#include "geometry.h"
#include "input/players.h"

typedef struct pane {
    const amble_game *game;
    struct album *album;
    const player *player; /* whose seat may be 0 */
    box area;
    amble_view view; /* as it was drawn, with its things */
    const amble_view_thing *things;
    double now; /* seconds of play */
} pane;

/* The part of `whole` for one of `count` players: side by side for two, and else a quarter. */
box pane_share(box whole, uint32_t index, uint32_t count);

/* Where a place in the world shows. False if that is outside the pane. */
bool pane_project(const pane *p, amble_vec3 place, point *out);

/* The same for just over a thing's head. */
bool pane_point_over(const pane *p, amble_id thing, point *out);

/* The line of sight through a point of the pane. */
void pane_ray(const pane *p, point at, amble_vec3 *from, amble_vec3 *direction);

#endif
