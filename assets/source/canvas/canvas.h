/* One cell of a sheet. Solid shapes are put on it, and it shades and inks them as a cartoon. */
#ifndef ASSETS_CANVAS_H
#define ASSETS_CANVAS_H

#include "base/image.h"
#include "canvas/joint.h"

#include <stdbool.h>

/* A paint is a colour, 0xRRGGBB, with any of these. */
enum {
    JOINED = 1 << 24,  /* the shape belongs to the part before it, with no line between them */
    GLOSSY = 1 << 25,  /* it has a glint */
    UNLIT = 1 << 26,   /* no shade falls on it */
    FLAT = 1 << 27,    /* it is shaded only by what hangs over it */
    UNINKED = 1 << 28, /* it has no outline, and casts no shade */
    FACETED = 1 << 29  /* it has few faces, and sharp edges between them */
};

enum { CANVAS_SAMPLES = 2 }; /* along a pixel's side */

typedef struct sample {
    float depth; /* toward the viewer */
    vec normal;
    uint32_t paint;
    int part;   /* 0 where nothing is drawn */
    color veil; /* what is laid over it, after shading and inking */
} sample;

typedef struct canvas {
    int width, height; /* in samples, like the next two */
    float anchor_x, anchor_y;
    float scale; /* samples in a unit */
    sample *samples;
    int part;

    /* A figure may change these. */
    float outline;     /* its width, in pixels */
    float ink_gap;     /* a line between two parts is full once they are this far apart */
    float shade_reach; /* how far a part's shade falls */
    bool paper;        /* it is cut out, with a white edge */
} canvas;

/* Clears the canvas, and gives the joint on the ground under a figure that faces the viewer. */
joint canvas_begin(canvas *c);

/* Shades, inks and writes the cell. False if the figure is cut off by the cell's edge. */
bool canvas_finish(canvas *c, image *sheet, int left, int top);

/* How squarely a surface faces the sun, from -1 to 1. */
float sunlight_on(vec normal);

static inline sample *sample_at(const canvas *c, int x, int y) {
    return &c->samples[y * c->width + x];
}

static inline void sample_clear(canvas *c, int x, int y) {
    *sample_at(c, x, y) = (sample){.depth = -1000};
}

/* Where a sample is, in the viewer's frame. */
static inline vec sample_place(const canvas *c, int x, int y) {
    return V(((float)x + 0.5f - c->anchor_x) / c->scale, (c->anchor_y - (float)y - 0.5f) / c->scale,
             sample_at(c, x, y)->depth);
}

/* The samples from `left` and `top` up to, and without, `right` and `bottom`. */
typedef struct window {
    int left, top, right, bottom;
} window;

window canvas_window(const canvas *c, vec center, float half_width, float half_height);

#endif
