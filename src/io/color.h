/* Colours, as files write them. */
#ifndef AMIO_COLOR_H
#define AMIO_COLOR_H

#include <stdint.h>

/* 0xRRGGBB in sRGB, or AMIO_NO_COLOR. */
typedef uint32_t amio_color;
enum { AMIO_NO_COLOR = 0x1000000 };

static inline void amio_split_color(amio_color color, float out[3]) {
    for (int i = 0; i < 3; i++) out[i] = (float)(color >> (16 - 8 * i) & 255) / 255;
}

#endif
