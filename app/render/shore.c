#include "shore.h"

#include "vector.h"

#include <stdlib.h>
#include <string.h>

#define DEEP 4.0f     /* water hides what is further down */
#define OFFSHORE 4.0f /* and has no surf this far out */

static bool is_land(const survey *s, size_t cell) {
    return s->land[cell] > SURVEY_NOTHING && s->land[cell] >= s->water[cell];
}

/* Carries distances on from the cells behind, in one sweep of the grid; `way` is 1 or -1. */
static void spread(const survey *s, float *distances, ptrdiff_t way) {
    const float straight = SURVEY_CELL / OFFSHORE, slant = straight * 1.414f;
    ptrdiff_t count = (ptrdiff_t)survey_cells(s), row = s->columns * way;
    for (ptrdiff_t i = s->columns + 1; i < count; i++) {
        float *cell = distances + (way > 0 ? i : count - 1 - i);
        const float offers[] = {cell[-way] + straight, cell[-row] + straight,
                                cell[-row - way] + slant, cell[-row + way] + slant};
        for (int k = 0; k < 4; k++) {
            if (offers[k] < *cell) *cell = offers[k];
        }
    }
}

/* Averages each value with the `reach` on each side of it, which are `step` apart. */
static void blur(const float *from, float *to, ptrdiff_t count, ptrdiff_t step, int reach) {
    memcpy(to, from, (size_t)count * sizeof *to);
    ptrdiff_t edge = step * reach;
    for (ptrdiff_t offset = step; offset <= edge; offset += step) {
        for (ptrdiff_t i = edge; i < count - edge; i++)
            to[i] += from[i - offset] + from[i + offset];
    }
    for (ptrdiff_t i = edge; i < count - edge; i++) to[i] /= (float)(2 * reach + 1);
}

static void soften(const survey *s, float *values, float *spare, int reach) {
    blur(values, spare, (ptrdiff_t)survey_cells(s), 1, reach);
    blur(spare, values, (ptrdiff_t)survey_cells(s), s->columns, reach);
}

static void store(const survey *s, const float *values, uint8_t *channel) {
    for (size_t i = 0; i < survey_cells(s); i++) channel[i * 4] = (uint8_t)(values[i] * 255 + 0.5f);
}

bool shore_paint(const survey *s, uint8_t *pixels) {
    size_t count = survey_cells(s);
    float *values = calloc(2 * count, sizeof *values);
    if (!values) return false;
    float *spare = values + count;

    for (size_t i = 0; i < count; i++) {
        bool has_bed = s->land[i] > SURVEY_NOTHING;
        values[i] = has_bed ? clamped((s->water[i] - s->land[i]) / DEEP, 0, 1) : 1;
    }
    soften(s, values, spare, 6);
    soften(s, values, spare, 4);
    store(s, values, pixels);

    for (size_t i = 0; i < count; i++) values[i] = is_land(s, i) ? 0 : 1;
    spread(s, values, 1);
    spread(s, values, -1);
    soften(s, values, spare, 1);
    store(s, values, pixels + 1);
    free(values);
    return true;
}
