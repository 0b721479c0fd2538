/* The terrain's squares, merged into rectangles. */
#include "import/tiled/level/solids.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* In units. Water is deeper than a step, so what swims stays in, and a walker has sunk halfway
 * before it is sent back. */
#define WATER_DEPTH 0.6f
#define HOLE_DEPTH 4.0f
#define BRIDGE_THICKNESS 0.1f
#define BEDROCK 5.0f

/* Squares are merged within plots of this side, which keeps each solid small. */
enum { PLOT_SIDE = 128 };

/* A square has up to four parts, and each is merged by itself. */
typedef enum part { FLOOR, DECK, RAIL, WALL, PART_COUNT } part;

typedef struct basin {
    bool is_used;
    amble_vec3 min, max; /* the last is on the surface */
} basin;

typedef struct merger {
    const amio_terrain *terrain;
    amio_masonry *masonry;
    float bottom, sky;
    int16_t lowest_height;
    int32_t left, top, columns, rows; /* of the plot at hand */
    uint64_t keys[PLOT_SIDE][PLOT_SIDE];
    basin lowest[2]; /* around its holes, and its water, at the lowest height of all */
} merger;

/* Equal for squares whose parts can be one piece, and 0 if there is no such part. */
static uint64_t key_of(const amio_square *square, part which) {
    bool has_deck = square->flags & AMIO_HAS_DECK;
    uint64_t deck =
        has_deck ? 1U << 24 | (uint32_t)square->deck_levels << 16 | (uint16_t)square->deck : 0;
    if (which == DECK) return deck;
    if (which == RAIL) return square->flags & AMIO_HAS_RAIL ? deck : 0;
    if (which == WALL) {
        if (square->kind != AMIO_EMPTY && !(square->flags & AMIO_IS_WALL)) return 0;
        return deck << 8 | (square->flags & AMIO_IS_BURROWABLE) | AMIO_IS_WALL;
    }
    if (square->kind == AMIO_EMPTY) return 0;
    uint64_t top = square->ramp ? square->ramp : (uint16_t)square->height;
    return top << 16 | (uint32_t)(square->flags & AMIO_IS_DIGGABLE) << 8 | square->kind;
}

static float units_of(const amio_terrain *terrain, int32_t height) {
    return (float)(height * terrain->scale.level / AMIO_LEVEL_STEPS);
}

static amble_vec3 corner_at(const amio_terrain *terrain, int32_t x, int32_t y, double levels) {
    return amio_spot_in_world(&terrain->scale, amio_squares_to_spot(terrain, x, y), levels);
}

typedef struct rectangle {
    int32_t left, top, right, bottom;
} rectangle;

static void build_ramp(const merger *with, const amio_ramp *ramp, amio_stuff stuff, rectangle r) {
    const int32_t xs[] = {r.left, r.left, r.right, r.right},
                  ys[] = {r.top, r.bottom, r.bottom, r.top};
    amble_vec3 top[4];
    for (int i = 0; i < 4; i++) {
        top[i] = corner_at(with->terrain, xs[i], ys[i],
                           amio_ramp_height(ramp, ramp->sideways ? xs[i] : ys[i]));
    }
    amio_add_column(with->masonry, stuff, top, with->bottom);
}

static float depth_of(bool is_water) {
    return is_water ? WATER_DEPTH : HOLE_DEPTH;
}

/* It keeps clear of the sides, where lower ground may be. */
static void add_hazard(const merger *with, bool is_water, basin around) {
    amble_vec3 min = around.min, max = around.max;
    float depth = depth_of(is_water), inset = fminf(0.1f, fminf(max.x - min.x, max.z - min.z) / 4);
    amio_add_pitfall(with->masonry, (amble_vec3){min.x + inset, max.y - depth, min.z + inset},
                     (amble_vec3){max.x - inset, max.y - depth / 2, max.z - inset},
                     is_water ? 1 : UINT32_MAX);
}

/* Under the lowest ground nobody walks, so there one hazard serves all of a plot's basins. */
static void build_basin(merger *with, const amio_square *square, amble_vec3 min, amble_vec3 max) {
    bool is_water = square->kind == AMIO_WATER;
    basin *shared = &with->lowest[is_water];
    if (square->height != with->lowest_height) {
        add_hazard(with, is_water, (basin){true, min, max});
    } else if (!shared->is_used) {
        *shared = (basin){true, min, max};
    } else {
        shared->min.x = fminf(shared->min.x, min.x);
        shared->max.x = fmaxf(shared->max.x, max.x);
        shared->max.z = fmaxf(shared->max.z, max.z);
    }
    max.y -= depth_of(is_water);
    amio_add_box(with->masonry, AMIO_PLAIN_GROUND, min, max);
}

static void build(merger *with, part which, rectangle r) {
    const amio_terrain *terrain = with->terrain;
    const amio_square *square = amio_square_at(terrain, r.left, r.top);
    amble_vec3 min = corner_at(terrain, r.left, r.top, 0);
    amble_vec3 max = corner_at(terrain, r.right, r.bottom, 0);
    float underside = units_of(terrain, square->deck - square->deck_levels * AMIO_LEVEL_STEPS);
    if (!square->deck_levels) underside -= BRIDGE_THICKNESS;
    min.y = which == DECK ? underside : with->bottom;
    max.y = units_of(terrain, which == DECK ? square->deck : square->height);
    amio_stuff stuff = AMIO_PLAIN_GROUND;
    if (which == RAIL) {
        min.y = units_of(terrain, square->deck);
        max.y = with->sky;
        stuff = AMIO_PLAIN_WALL;
    } else if (which == WALL) {
        max.y = square->flags & AMIO_HAS_DECK ? underside : with->sky;
        stuff = square->flags & AMIO_IS_BURROWABLE ? AMIO_BURROWABLE_WALL : AMIO_PLAIN_WALL;
    } else if (which == FLOOR && square->flags & AMIO_IS_DIGGABLE) {
        stuff = AMIO_DIGGABLE_GROUND;
    }
    if (which == FLOOR && square->ramp) {
        build_ramp(with, amio_ramp_of(terrain, square), stuff, r);
    } else if (which == FLOOR && (square->kind == AMIO_WATER || square->kind == AMIO_HOLE)) {
        build_basin(with, square, min, max);
    } else {
        amio_add_box(with->masonry, stuff, min, max);
    }
}

static bool row_is_all(const uint64_t *keys, int32_t count, uint64_t key) {
    while (count && keys[count - 1] == key) count--;
    return count == 0;
}

/* Takes the widest rectangle that starts at a square, and as tall as that can be. */
static rectangle take_rectangle(merger *with, int32_t x, int32_t y) {
    uint64_t key = with->keys[y][x];
    int32_t right = x + 1, bottom = y;
    while (right < with->columns && with->keys[y][right] == key) right++;
    for (; bottom < with->rows && row_is_all(&with->keys[bottom][x], right - x, key); bottom++) {
        memset(&with->keys[bottom][x], 0, (size_t)(right - x) * sizeof key);
    }
    return (rectangle){with->left + x, with->top + y, with->left + right, with->top + bottom};
}

static void merge_plot(merger *with, part which) {
    for (int32_t y = 0; y < with->rows; y++) {
        const amio_square *row = amio_square_at(with->terrain, with->left, with->top + y);
        for (int32_t x = 0; x < with->columns; x++) with->keys[y][x] = key_of(&row[x], which);
    }
    for (int32_t y = 0; y < with->rows; y++) {
        for (int32_t x = 0; x < with->columns; x++) {
            if (with->keys[y][x]) build(with, which, take_rectangle(with, x, y));
        }
    }
    for (int is_water = 0; is_water < 2; is_water++) {
        if (with->lowest[is_water].is_used) add_hazard(with, is_water, with->lowest[is_water]);
        with->lowest[is_water].is_used = false;
    }
}

static int32_t plot_side(int32_t left_over) {
    return left_over < PLOT_SIDE ? left_over : PLOT_SIDE;
}

/* What a plot's squares have, taken together. Most lack most parts. */
typedef struct contents {
    uint8_t flags;
    bool has_ground, has_gaps;
} contents;

/* Fills in `plots`, which has `across` to a row, and finds the lowest ground. */
static void take_stock(merger *with, contents *plots, size_t across) {
    const amio_terrain *terrain = with->terrain;
    with->lowest_height = INT16_MAX;
    const amio_square *square = terrain->squares;
    for (int32_t y = 0; y < terrain->rows; y++) {
        contents *row = plots + (size_t)(y / PLOT_SIDE) * across;
        for (int32_t x = 0; x < terrain->columns; x++, square++) {
            contents *plot = &row[x / PLOT_SIDE];
            plot->flags |= square->flags;
            *(square->kind == AMIO_EMPTY ? &plot->has_gaps : &plot->has_ground) = true;
            if (square->kind != AMIO_EMPTY && square->height < with->lowest_height)
                with->lowest_height = square->height;
        }
    }
}

static void build_plot(merger *with, part which, contents plot) {
    const bool has_part[PART_COUNT] = {[FLOOR] = plot.has_ground,
                                       [DECK] = plot.flags & AMIO_HAS_DECK,
                                       [RAIL] = plot.flags & AMIO_HAS_RAIL,
                                       [WALL] = plot.has_gaps || plot.flags & AMIO_IS_WALL};
    if (!has_part[which] || amio_failed(with->terrain->builder)) return;
    with->rows = plot_side(with->terrain->rows - with->top);
    with->columns = plot_side(with->terrain->columns - with->left);
    if (has_part[FLOOR] || has_part[DECK]) {
        merge_plot(with, which);
    } else {
        build(
            with, WALL,
            (rectangle){with->left, with->top, with->left + with->columns, with->top + with->rows});
    }
}

void amio_build_terrain(const amio_terrain *terrain, amio_masonry *masonry, float sky) {
    size_t across = (size_t)(terrain->columns + PLOT_SIDE - 1) / PLOT_SIDE;
    size_t count = across * ((size_t)(terrain->rows + PLOT_SIDE - 1) / PLOT_SIDE);
    merger *with = amio_builder_allocate(terrain->builder, 1, sizeof *with);
    contents *plots = amio_builder_allocate(terrain->builder, count, sizeof *plots);
    if (with && plots) {
        with->terrain = terrain;
        with->masonry = masonry;
        with->bottom = units_of(terrain, terrain->lowest) - BEDROCK;
        with->sky = sky;
        take_stock(with, plots, across);
        for (int which = 0; which < PART_COUNT; which++) {
            for (size_t i = 0; i < count; i++) {
                with->left = (int32_t)(i % across) * PLOT_SIDE;
                with->top = (int32_t)(i / across) * PLOT_SIDE;
                build_plot(with, (part)which, plots[i]);
            }
        }
    }
    free(plots);
    free(with);
}
