/* The map of the shadows that the sun casts around the camera. */
#ifndef APP_RENDER_SUN_H
#define APP_RENDER_SUN_H

#include "scene.h"

#include <epoxy/gl.h>

typedef struct sun {
    GLuint framebuffer, shadow_map;
    GLsizei side;
    amble_vec3 way, middle;
    float reach; /* from the middle of the map to its edge */
} sun;

void sun_open(sun *s, bool fine);
void sun_close(sun *s);

/* Moves the map to where the camera looks, and fills in the uniforms that place it. */
void sun_aim(sun *s, const scene *seen, uniforms *out);

/* Whether a sphere may cast a shadow on the map. */
bool sun_covers(const sun *s, amble_vec3 center, float radius);

/* What is drawn between these two casts shadows. */
void sun_begin_shadows(const sun *s);
void sun_end_shadows(void);

#endif
