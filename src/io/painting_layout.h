/* The arithmetic of placing 2D art, in pixels with y down. */
#ifndef AMIO_PAINTING_LAYOUT_H
#define AMIO_PAINTING_LAYOUT_H

#include <float.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct amio_point {
    double x, y;
} amio_point;

/* Takes a thing's own (x, y) to origin + x * across + y * down. It may mirror. */
typedef struct amio_affine {
    amio_point origin, across, down;
} amio_affine;

amio_point amio_affine_apply(const amio_affine *affine, amio_point point);
amio_affine amio_affine_after(const amio_affine *outer, const amio_affine *inner);

typedef struct amio_extent {
    float left, top, right, bottom;
} amio_extent;

#define AMIO_NOWHERE ((amio_extent){FLT_MAX, FLT_MAX, -FLT_MAX, -FLT_MAX})
#define AMIO_EVERYWHERE ((amio_extent){-FLT_MAX, -FLT_MAX, FLT_MAX, FLT_MAX})

/* Around the rectangle from (0, 0) to `size`, once that is put through `affine`. */
amio_extent amio_extent_of(const amio_affine *affine, amio_point size);

static inline void amio_extent_add(amio_extent *extent, amio_extent more) {
    if (more.left < extent->left) extent->left = more.left;
    if (more.top < extent->top) extent->top = more.top;
    if (more.right > extent->right) extent->right = more.right;
    if (more.bottom > extent->bottom) extent->bottom = more.bottom;
}

#define AMIO_FLIP_X 0x80000000U
#define AMIO_FLIP_Y 0x40000000U
#define AMIO_FLIP_DIAGONAL 0x20000000U /* swaps x and y, before the other two */
#define AMIO_FLIPS (AMIO_FLIP_X | AMIO_FLIP_Y | AMIO_FLIP_DIAGONAL)

/* A picture, and how it goes into a box. */
typedef struct amio_fit {
    amio_point size;   /* above 0 */
    amio_point offset; /* in its own pixels, but never flipped */
    bool keeps_aspect;
} amio_fit;

/* From the picture's pixels to those of a box whose top left is (0, 0). */
amio_affine amio_fit_picture(amio_fit fit, amio_point box, uint32_t flips);

/* Cells are drawn line by line, and along a line place by place. Numbered so, a map is the same to
 * draw in any render order, and whether it is orthogonal or isometric. */
typedef struct amio_slot {
    int32_t place, line;
} amio_slot;

typedef struct amio_lattice {
    amio_point origin;
    amio_point step; /* to the next place and to the next line; either may be negative */
    bool staggered;  /* odd lines start half a place on */
} amio_lattice;

/* Where the bottom left of a cell's box is. */
amio_point amio_slot_corner(const amio_lattice *lattice, amio_slot slot);

/* In the order of drawing. */
int amio_compare_slots(amio_slot a, amio_slot b);

/* Cells are kept in square chunks, so that the empty parts of a map take no memory. */
enum { AMIO_CHUNK_SIDE = 16, AMIO_CHUNK_CELLS = AMIO_CHUNK_SIDE * AMIO_CHUNK_SIDE };

/* Along either axis, the first of the chunk that has `at`. */
static inline int32_t amio_chunk_start(int32_t at) {
    return at - (int32_t)((uint32_t)at % AMIO_CHUNK_SIDE);
}

#endif
