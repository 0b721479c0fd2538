/* Paints a square picture whose edges wrap round. Places and sizes are in widths of the picture,
 * from its top left, and angles are degrees, clockwise from up. */
#ifndef ASSETS_BRUSH_H
#define ASSETS_BRUSH_H

#include "base/image.h"
#include "materials/pattern.h"

typedef enum shape_kind { BOX, OVAL, LEAF_SHAPE } shape_kind;

typedef struct shape {
    shape_kind kind;
    float u, v; /* its middle */
    float half_width, half_height;
    float angle;
    float round; /* the radius of a box's corners */
} shape;

static inline shape box(double u, double v, double width, double height, double round) {
    return (shape){BOX, (float)u, (float)v, (float)width / 2, (float)height / 2, 0, (float)round};
}

static inline shape disc(double u, double v, double radius) {
    return (shape){OVAL, (float)u, (float)v, (float)radius, (float)radius, 0, 0};
}

static inline shape leaf(double u, double v, double width, double length, float angle) {
    return (shape){LEAF_SHAPE, (float)u, (float)v, (float)width / 2, (float)length / 2, angle, 0};
}

static inline shape turned(shape s, float angle) {
    s.angle = angle;
    return s;
}

/* A box from one point to another, with round ends. */
shape line(double u, double v, double to_u, double to_v, double width);

color color_at(const image *m, float u, float v);

/* Paints every pixel. */
void wash(image *m, color (*color_of)(float u, float v));
void flood(image *m, color c);

void paint(image *m, shape s, color c, float strength);

/* A shape that stands out: it has an uneven edge, a lit top, a shaded foot, and casts a shadow. */
void emboss(image *m, shape s, color c, float bevel);

/* An embossed board with a grain along its height. */
void board(image *m, shape s, color c, int seed);

/* Goes over the picture with strokes of the colours that it has, which breaks up smooth blends. */
void brushwork(image *m, int strokes, float length, float angle, float scatter);

/* The place of the `i`th of things that are strewn evenly, but in no rows. */
shape strewn(int i, int seed, float radius);

#endif
