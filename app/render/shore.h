/* How deep water is, and how far from land. */
#ifndef APP_RENDER_SHORE_H
#define APP_RENDER_SHORE_H

#include "survey.h"

/* Fills in four bytes for each cell: the map `shore` of shaders/water.glsl. Fails for want of
 * memory. */
bool shore_paint(const survey *s, uint8_t *pixels);

#endif
