/* How far the things of a level are from where they started, for the tiles that depict them. */
#ifndef APP_RENDER_TRAVELS_H
#define APP_RENDER_TRAVELS_H

#include "scene.h"

/* Starts zeroed. */
typedef struct travels {
    const amble_level *level;
    struct travel *list; /* by id */
    size_t count, capacity;
} travels;

void travels_update(travels *t, const scene *s);

/* Returns false if the thing was not in that scene. */
bool travels_find(const travels *t, amble_id id, amble_vec3 *moved);

/* Leaves it as it started. */
void travels_close(travels *t);

#endif
