/* The tiling texture behind clouds and mottled ground. */
#ifndef APP_RENDER_NOISE_H
#define APP_RENDER_NOISE_H

#include <epoxy/gl.h>

GLuint noise_create(void);

#endif
