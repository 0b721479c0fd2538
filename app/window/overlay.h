/* Panels and text over the picture, placed in pixels from the top left and drawn in one call. */
#ifndef APP_WINDOW_OVERLAY_H
#define APP_WINDOW_OVERLAY_H

#include "render/batch.h"

#include <stdint.h>

enum { GLYPH_WIDTH = 5, GLYPH_HEIGHT = 7, GLYPH_ADVANCE = 6, GLYPH_COUNT = 128 };

typedef struct overlay {
    GLuint program;
    batch quads;
    uint64_t glyphs[GLYPH_COUNT]; /* a bit for each dot, row by row */
} overlay;

typedef struct rectangle {
    int x, y, width, height;
} rectangle;

/* Reports a failure and returns false. Close it either way. */
bool overlay_open(overlay *o);
void overlay_close(overlay *o);

/* Colours are 0xRRGGBBAA, and `dot` is the side of one dot of the font. */
void overlay_panel(overlay *o, rectangle where, int rounding, uint32_t color);
void overlay_text(overlay *o, int x, int y, int dot, const char *text, uint32_t color);
int overlay_text_width(const char *text, int dot);

/* Draws what has been added, and forgets it. */
void overlay_flush(overlay *o);

#endif
