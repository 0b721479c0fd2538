/* The sun, and the map of the shadows that it casts around the camera. */
#ifndef APP_RENDER_SUN_H
#define APP_RENDER_SUN_H

#include "shader.h"

#include <amble/view.h>

typedef struct sun {
    GLuint framebuffer, shadow_map;
    GLsizei side;
} sun;

void sun_open(sun *s, bool fine);
void sun_close(sun *s);

/* Fills in the uniforms that describe the sun. */
void sun_aim(const sun *s, const amble_view *view, frame_uniforms *frame);

/* What is drawn between these two casts shadows. */
void sun_begin_shadows(const sun *s);
void sun_end_shadows(void);

#endif
