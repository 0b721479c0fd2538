/* What a painting consists of: flat arrays that refer to each other by index, and know nothing of
 * the tool that the art came from. */
#ifndef AMIO_PAINTING_H
#define AMIO_PAINTING_H

#include "io/painting_layout.h"

#include <amble/painting.h>

/* A part of a picture. */
typedef struct amio_art {
    const char *image; /* null if there is nothing to draw */
    uint32_t key;
    amble_area source;
    amio_fit fit;
    amio_point cell_size; /* of its box, when a cell shows it */
    uint32_t first_frame, frame_count;
    bool loops; /* else it stays on its last frame */
} amio_art;

typedef struct amio_art_frame {
    double end; /* milliseconds from the animation's start */
    uint32_t art;
} amio_art_frame;

/* Art that has a place in the world. */
typedef struct amio_post {
    uint32_t art;
    uint32_t ticket;
    amble_vec3 foot;
} amio_post;

/* A cell is 0 if it is empty. Else it has AMIO_FLIPS, a stance, and either its art's index plus one
 * or, with AMIO_HAS_POST, the index of its post. Nearly all take just these four bytes. */
#define AMIO_HAS_POST 0x10000000U
#define AMIO_STANCE_SHIFT 26
#define AMIO_CELL_INDEX 0x03FFFFFFU

typedef struct amio_painted_chunk {
    amio_slot start;
    uint32_t first_cell; /* of AMIO_CHUNK_CELLS, line by line */
} amio_painted_chunk;

/* Art that is off the lattice. */
typedef struct amio_painted_sprite {
    amio_post post;
    uint32_t stance, flips;
    float opacity;
    amio_affine box;
    amio_point size; /* of the box */
} amio_painted_sprite;

/* Around `count` other branches from `first`; or if that is 0, around the sprite `first`. */
typedef struct amio_branch {
    amio_extent extent;
    uint32_t first, count;
} amio_branch;

/* It has either chunks or sprites, in the order of drawing. */
typedef struct amio_painted_layer {
    amio_point parallax;
    float color[4];

    uint32_t first_chunk, chunk_count;
    amio_point offset; /* of its cells */
    amio_extent reach; /* of any cell's art, from its slot's corner */

    uint32_t first_sprite, sprite_count;
    uint32_t root; /* the branch around them all */
    bool is_image; /* it has one sprite, which may repeat, and no root */
    bool repeats_x, repeats_y;
} amio_painted_layer;

typedef struct amio_painting {
    amble_painting whole;
    amio_lattice lattice;
    amio_point parallax_origin;
    const amio_painted_layer *layers;
    const amio_art *arts;
    const amio_art_frame *frames;
    const amio_painted_chunk *chunks;
    const uint32_t *cells;
    const amio_post *posts;
    const amio_painted_sprite *sprites;
    const amio_branch *branches;
} amio_painting;

#endif
