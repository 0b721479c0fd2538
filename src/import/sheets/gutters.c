/* Guessing the cells of a picture from the clear lines between its figures. */
#include "import/sheets/formats.h"

#include <stdlib.h>
#include <string.h>

enum {
    SMALLEST_SIDE = 6,
    WIDEST_SPACING = 2,
    /* Figures may touch, if this many times as much of them crosses the middles of cells. */
    GUTTER_CONTRAST = 8
};

/* For each line across an axis, summed with those before it: how many of its pixels are drawn, and
 * how many of those go on from the line before. Each has `side` + 1 entries. */
typedef struct profile {
    uint32_t side;
    uint32_t *drawn, *joined;
} profile;

static bool has_clear_pixel(const amble_image *picture) {
    size_t count = (size_t)picture->width * picture->height;
    for (size_t i = 0; i < count; i++) {
        if (picture->pixels[i * 4 + 3] < AMIO_FAINT_ALPHA) return true;
    }
    return false;
}

/* A picture that is clear nowhere has the colour of its corner for a background. */
static bool is_drawn(const amble_image *picture, bool is_opaque, const uint8_t *pixel) {
    return is_opaque ? memcmp(pixel, picture->pixels, 3) != 0 : pixel[3] >= AMIO_FAINT_ALPHA;
}

static void take_profiles(const amble_image *picture, const profile axes[2]) {
    bool is_opaque = !has_clear_pixel(picture);
    const uint8_t *pixel = picture->pixels;
    size_t row = (size_t)picture->width * 4;
    for (uint32_t y = 0; y < picture->height; y++) {
        for (uint32_t x = 0; x < picture->width; x++, pixel += 4) {
            if (!is_drawn(picture, is_opaque, pixel)) continue;
            axes[0].drawn[x + 1]++;
            axes[1].drawn[y + 1]++;
            axes[0].joined[x + 1] += x && is_drawn(picture, is_opaque, pixel - 4);
            axes[1].joined[y + 1] += y && is_drawn(picture, is_opaque, pixel - row);
        }
    }
    for (const profile *axis = axes; axis < axes + 2; axis++) {
        for (uint32_t i = 0; i < axis->side; i++) {
            axis->drawn[i + 1] += axis->drawn[i];
            axis->joined[i + 1] += axis->joined[i];
        }
    }
}

static uint32_t within(const uint32_t *sums, uint32_t start, uint32_t length) {
    return sums[start + length] - sums[start];
}

/* Whether cells of that size hold a figure each, but perhaps for the last few, and cut through
 * next to nothing. */
static bool parts_well(const profile *axis, uint32_t count, uint32_t cell, uint32_t spacing) {
    uint64_t cut = 0, middles = 0;
    uint32_t filled = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t start = i * (cell + spacing);
        if (i && within(axis->drawn, start - spacing, spacing)) return false;
        if (!within(axis->drawn, start, cell)) continue;
        uint32_t middle = within(axis->joined, start + cell / 4, cell / 2) / (cell / 2);
        if (filled++ != i || !within(axis->drawn, start + cell / 3, cell - cell / 3 * 2)) {
            return false;
        }
        cut += within(axis->joined, start, 1);
        middles += middle;
    }
    return filled > 1 && filled * 2 > count &&
           cut * GUTTER_CONTRAST * filled <= middles * (filled - 1);
}

/* Takes the most cells that part well, since every other gutter would do so too. */
static void part(const profile *axis, uint32_t *cell, uint32_t *spacing) {
    for (uint32_t count = axis->side / SMALLEST_SIDE; count > 1; count--) {
        for (*spacing = 0; *spacing <= WIDEST_SPACING; ++*spacing) {
            if ((axis->side + *spacing) % count) continue;
            *cell = (axis->side + *spacing) / count - *spacing;
            if (parts_well(axis, count, *cell, *spacing)) return;
        }
    }
    *cell = axis->side;
    *spacing = 0;
}

/* Whether no clear line runs through what is drawn. */
static bool is_one_piece(const profile *axis) {
    uint32_t pieces = 0;
    for (uint32_t i = 0; i < axis->side; i++) {
        pieces += within(axis->drawn, i, 1) && !(i && within(axis->drawn, i - 1, 1));
    }
    return pieces <= 1;
}

bool amio_guess_cut(amio_builder *builder, const amble_image *picture, amio_cut *cut) {
    size_t width = picture->width, height = picture->height;
    uint32_t *sums = amio_builder_allocate(builder, 2 * (width + height + 2), sizeof *sums);
    if (!sums) return false;
    uint32_t *down = sums + 2 * (width + 1);
    const profile axes[2] = {{picture->width, sums, sums + width + 1},
                             {picture->height, down, down + height + 1}};
    take_profiles(picture, axes);
    *cut = (amio_cut){.has_layout = cut->has_layout};
    for (size_t i = 0; i < 2; i++) part(&axes[i], &cut->cell[i], &cut->spacing[i]);
    bool whole = cut->cell[0] == width && cut->cell[1] == height;
    bool plain = whole && is_one_piece(&axes[0]) && is_one_piece(&axes[1]) && width < 2 * height &&
                 has_clear_pixel(picture);
    if (whole && height && width % height == 0)
        cut->cell[0] = picture->height; /* a strip of squares */
    free(sums);
    return plain;
}
