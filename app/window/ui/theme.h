/* The colours, and the few pieces that every screen is made of. */
#ifndef APP_WINDOW_UI_THEME_H
#define APP_WINDOW_UI_THEME_H

#include "canvas.h"

#define COLOR_PAPER 0xfff6e0ffU
#define COLOR_PARCHMENT 0xf3e1bbffU
#define COLOR_WOOD 0x8a5a3cffU
#define COLOR_INK 0x4a3229ffU
#define COLOR_FADED_INK 0x8f7560ffU
#define COLOR_HONEY 0xffcf66ffU
#define COLOR_CORAL 0xdd6244ffU
#define COLOR_LEAF 0x5f9e55ffU
#define COLOR_LAGOON 0x2f8499ffU
#define COLOR_NIGHT 0x2a2038ffU
#define COLOR_WHITE 0xffffffffU

static inline uint32_t faded(uint32_t color, float opacity) {
    return (color & 0xFFFFFF00U) | (uint32_t)((float)(color & 0xFFU) * opacity);
}

/* Rises from 0 to 1 in the first `seconds`, ever more slowly. */
float eased_in(double age, float seconds);

/* The opacity of something that comes, stays until `seconds`, and goes. */
float passing(double age, float seconds);

/* A sheet with a wooden rim and a shadow. */
void theme_card(canvas *c, box where, float radius, uint32_t color);

/* A small card with a tail that points down at `tip`, kept inside `bounds`. Returns its place. */
box theme_bubble(canvas *c, point tip, float width, float height, box bounds);

/* A coloured band with a word or two on it. */
float theme_ribbon_width(canvas *c, const char *text, float size);
void theme_ribbon(canvas *c, point middle, const char *text, float size, uint32_t color);

#endif
