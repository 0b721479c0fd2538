/* The tiling texture behind clouds and mottled ground. */
#ifndef APP_WINDOW_NOISE_H
#define APP_WINDOW_NOISE_H

#include <epoxy/gl.h>

GLuint noise_create(void);

#endif
