/* The grey pictures of shapes that have none of their own. */
#ifndef APP_RENDER_SWATCHES_H
#define APP_RENDER_SWATCHES_H

#include "image.h"

enum { SWATCH_SQUARES, SWATCH_COURSES, SWATCH_DECK, SWATCH_RIPPLES, SWATCH_COUNT };

/* Fills a square picture. */
void swatch_paint(image *picture, int swatch);

#endif
