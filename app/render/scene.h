/* One moment of a session, as the player's camera sees it. */
#ifndef APP_RENDER_SCENE_H
#define APP_RENDER_SCENE_H

#include "renderer.h"

#include <amble/amble.h>

/* Starts zeroed. */
typedef struct scene {
    amble_world *world;
    const amble_level *level;
    amble_view view;
    amble_view_thing *things;
    uint32_t capacity;
    amble_id hero;  /* whom the camera follows, or 0 */
    double seconds; /* of the world's time; stands still while that is frozen */
    double tick;    /* with its fraction */
} scene;

/* Moves on to `fraction` of the way through the last tick. Reports a failure and returns false. */
bool scene_update(scene *s, const view_request *request);

/* Whether any part of a sphere may be in the picture. */
bool scene_shows(const scene *s, amble_vec3 center, float radius);

void scene_close(scene *s);

#endif
