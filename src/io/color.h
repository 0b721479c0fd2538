/* Colours, as files write them. */
#ifndef AMIO_COLOR_H
#define AMIO_COLOR_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* 0xRRGGBB in sRGB, or AMIO_NO_COLOR. */
typedef uint32_t amio_color;
enum { AMIO_NO_COLOR = 0x1000000 };

/* Whether it is "#rrggbb". */
static inline bool amio_is_color_text(const char *text) {
    return text[0] == '#' && strspn(text + 1, "0123456789abcdefABCDEF") == 6 && !text[7];
}

static inline void amio_split_color(amio_color color, float out[3]) {
    for (int i = 0; i < 3; i++) out[i] = (float)(color >> (16 - 8 * i) & 255) / 255;
}

#endif
