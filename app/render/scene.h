/* One moment of a game, as one camera sees it. */
#ifndef APP_RENDER_SCENE_H
#define APP_RENDER_SCENE_H

#include "framing.h"
#include "renderer.h"
#include "uniforms.h"

/* Starts zeroed. */
typedef struct scene {
    const amble_game *game;
    amble_world *world;
    const amble_level *level;
    amble_ambience ambience;
    amble_view view;
    amble_view_thing *things;
    size_t capacity;
    const amble_view_thing *subject; /* whom the camera follows; may be null */
    double seconds;                  /* of play; they stand still while the world is frozen */
    bool is_painted;                 /* it shows the level's painting, as `framing` says */
    framing framing;
} scene;

/* Reports a failure and returns false. */
bool scene_update(scene *s, const view_request *request, double seconds);
void scene_close(scene *s);

/* Fills in the uniforms that describe the camera and the light. */
void scene_describe(const scene *s, uniforms *out);

/* Whether any part of a sphere may be in the picture. */
bool scene_shows(const scene *s, amble_vec3 center, float radius);

/* How far the camera is from what it looks at, or would be to see as much in perspective. */
float scene_scope(const scene *s);

/* The step up the screen that looks as long as the camera's `right`. */
amble_vec3 scene_up(const scene *s);

/* How far a point is ahead of the eye, along the ground. */
float scene_distance(const scene *s, amble_vec3 point);

/* A thing's look, and the level whose sheets and materials that counts. */
const amble_level *scene_look(const scene *s, amble_id id, amble_look *out);

#endif
