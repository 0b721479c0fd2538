/* Smooth shapes and pictures over the world, all drawn in one call. Colours are 0xRRGGBBAA. */
#ifndef APP_WINDOW_UI_CANVAS_H
#define APP_WINDOW_UI_CANVAS_H

#include "font.h"
#include "geometry.h"
#include "render/batch.h"

typedef struct canvas {
    box screen;    /* the whole window */
    float scale;   /* pixels in a point */
    float opacity; /* of whatever is added next */
    font *font;
    patches patches;
    batch shapes;
    GLuint program;
} canvas;

/* Reports a failure and returns null. */
canvas *canvas_create(void);

/* Null is ignored. */
void canvas_destroy(canvas *c);

/* Starts a frame of that many pixels. */
void canvas_begin(canvas *c, int width, int height);

void canvas_box(canvas *c, box where, float radius, uint32_t color);
void canvas_blurred_box(canvas *c, box where, float radius, float blur, uint32_t color);
void canvas_line(canvas *c, point from, point to, float width, uint32_t color);

/* Degrees clockwise from the right. */
enum { POINTING_RIGHT = 0, POINTING_DOWN = 90, POINTING_LEFT = 180, POINTING_UP = 270 };

/* `side` is the length of its base. */
void canvas_triangle(canvas *c, point middle, float side, float pointing, uint32_t color);

/* Fills `where`, but for a round hole. */
void canvas_hole(canvas *c, box where, point middle, float radius, uint32_t color);

/* Lays a patch pixel for pixel, with its pen at `at`. Null is ignored. */
void canvas_patch(canvas *c, const patch *picture, point at, uint32_t color);

/* Draws all that has been added into the current framebuffer. */
void canvas_draw(canvas *c);

#endif
