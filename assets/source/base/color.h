/* Colours, mixed in sRGB as paint is. */
#ifndef ASSETS_COLOR_H
#define ASSETS_COLOR_H

#include "base/maths.h"
#include "base/palette.h"

/* Premultiplied by `a`. */
typedef struct color {
    float r, g, b, a;
} color;

static inline color rgb(uint32_t hex) {
    return (color){(float)(hex >> 16 & 255) / 255, (float)(hex >> 8 & 255) / 255,
                   (float)(hex & 255) / 255, 1};
}

static inline uint32_t byte_of(float channel) {
    return (uint32_t)lrintf(saturate(channel) * 255);
}

static inline uint32_t hex_of(color c) {
    return byte_of(c.r) << 16 | byte_of(c.g) << 8 | byte_of(c.b);
}

static inline color mix(color a, color b, float t) {
    return (color){lerp(a.r, b.r, t), lerp(a.g, b.g, t), lerp(a.b, b.b, t), lerp(a.a, b.a, t)};
}

/* Lays a colour of the palette over `c`, as thickly as `t`. */
static inline color tint(color c, uint32_t hex, float t) {
    return mix(c, rgb(hex), t);
}

static inline uint32_t blend(uint32_t a, uint32_t b, float t) {
    return hex_of(tint(rgb(a), b, t));
}

/* Shade leans to violet, never to grey. At 1 it is the side of a thing that the sun misses. */
static inline color shade(color c, float depth) {
    color dusk = rgb(DUSK);
    return mix(c, (color){c.r * dusk.r, c.g * dusk.g, c.b * dusk.b, c.a}, depth);
}

/* The colour `t` of the way along evenly spaced stops. */
static inline color gradient(const uint32_t *stops, int count, float t) {
    float place = saturate(t) * ((float)count - 1.001f);
    return tint(rgb(stops[(int)place]), stops[(int)place + 1], fraction(place));
}

#endif
