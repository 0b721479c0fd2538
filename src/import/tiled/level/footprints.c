#include "import/tiled/level/relief.h"

#include <stdlib.h>

/* The squares along one line of sight, from the back. */
typedef struct sight_line {
    amio_square *first;
    size_t stride;
    int32_t count;
} sight_line;

static void put_ground(const sight_line *line, int32_t at, amio_square ground) {
    if (at < 0 || at >= line->count) return;
    ground.flags &= (uint8_t)~AMIO_DECK_FLAGS;
    line->first[(size_t)at * line->stride] = ground;
}

/* Footprints come in the order in which they show. So a square whose footprint would lie behind an
 * earlier one is a cliff's face, whatever its class, and a gap is ground that higher ground hides.
 * The gap is filled with what shows just behind it, so that whoever drops in can walk out; if
 * nothing does, it stays empty and becomes a wall. */
static void place_ground(const amio_terrain *terrain, const sight_line *line,
                         const amio_square *shown) {
    const amio_square *behind = NULL;
    int32_t next = 0;
    for (int32_t i = 0; i < line->count; i++) {
        if (shown[i].kind == AMIO_EMPTY && shown[i].flags & AMIO_HAS_DECK) continue;
        int32_t at = i + amio_shift_of(terrain, shown[i].height);
        if (shown[i].kind == AMIO_EMPTY || shown[i].kind == AMIO_CLIFF || at < next) {
            /* A ramp that faces the viewer shows in more squares than it has. */
            if (!shown[i].ramp) behind = NULL;
            continue;
        }
        for (; behind && next < at; next++) put_ground(line, next, *behind);
        put_ground(line, at, shown[i]);
        behind = &shown[i];
        next = at + 1;
    }
}

static void place_decks(const amio_terrain *terrain, const sight_line *line,
                        const amio_square *shown) {
    for (int32_t i = 0; i < line->count; i++) {
        if (!(shown[i].flags & AMIO_HAS_DECK)) continue;
        int32_t at = i + amio_shift_of(terrain, shown[i].deck);
        if (at < 0 || at >= line->count) continue;
        amio_square *square = &line->first[(size_t)at * line->stride];
        if (square->kind != AMIO_EMPTY && square->height > shown[i].deck) continue;
        square->flags |= shown[i].flags & AMIO_DECK_FLAGS;
        square->deck = shown[i].deck;
    }
}

static void place_line(const amio_terrain *terrain, int32_t x, int32_t y, amio_square *shown) {
    bool slants = terrain->scale.isometric;
    sight_line line = {amio_square_at(terrain, x, y), (size_t)terrain->columns + slants,
                       terrain->rows - y};
    if (!line.first) return;
    if (slants && terrain->columns - x < line.count) line.count = terrain->columns - x;
    for (int32_t i = 0; i < line.count; i++) {
        amio_square *square = &line.first[(size_t)i * line.stride];
        shown[i] = *square;
        /* Memory that is never written costs nothing, and a sparse map is mostly that. */
        if (square->kind != AMIO_EMPTY || square->flags) *square = (amio_square){0};
    }
    place_ground(terrain, &line, shown);
    place_decks(terrain, &line, shown);
}

void amio_find_footprints(amio_terrain *terrain) {
    amio_square *shown =
        amio_builder_allocate(terrain->builder, (size_t)terrain->rows, sizeof *shown);
    if (!shown) return;
    for (int32_t x = 0; x < terrain->columns; x++) place_line(terrain, x, 0, shown);
    for (int32_t y = 1; terrain->scale.isometric && y < terrain->rows; y++) {
        place_line(terrain, 0, y, shown);
    }
    free(shown);
}
