/* The shadows under platforms, props and switches on a painting, which takes none from the sun. */
#ifndef APP_RENDER_FOOTPRINTS_H
#define APP_RENDER_FOOTPRINTS_H

#include "pieces.h"
#include "sprites.h"

void footprints_gather(const scene *s, const pieces *p, sprites *out);

#endif
