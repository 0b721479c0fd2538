#include "grid.h"

#include "check.h"

#include <stdlib.h>

typedef struct span {
    size_t first_x, last_x, first_z, last_z;
} span;

static size_t column_at(const grid *g, double offset) {
    double column = offset / g->width;
    return column < 1 ? 0 : column < (double)g->side ? (size_t)column : g->side - 1;
}

static span span_of(const grid *g, const extent *e) {
    point corner = g->bounds.min;
    return (span){column_at(g, e->min.x - corner.x), column_at(g, e->max.x - corner.x),
                  column_at(g, e->min.z - corner.z), column_at(g, e->max.z - corner.z)};
}

/* Counts each column's facets; or, once there is room for them, files them from its end. */
static void sort_into_columns(grid *g) {
    for (size_t i = 0; i < g->count; i++) {
        span s = span_of(g, &g->facets[i].bounds);
        for (size_t x = s.first_x; x <= s.last_x; x++) {
            for (size_t z = s.first_z; z <= s.last_z; z++) {
                size_t *start = &g->starts[x * g->side + z];
                if (g->members) {
                    g->members[--*start] = i;
                } else {
                    ++*start;
                }
            }
        }
    }
}

grid grid_of(facet *facets, size_t count) {
    grid g = {.facets = facets, .count = count, .side = 1 + (size_t)fmin(sqrt((double)count), 500)};
    if (count) g.bounds = facets[0].bounds;
    for (size_t i = 0; i < count; i++)
        g.bounds = extent_with(extent_with(g.bounds, facets[i].bounds.min), facets[i].bounds.max);
    point size = minus(g.bounds.max, g.bounds.min);
    g.width = fmax(fmax(size.x, size.z) / (double)g.side, 0.5);

    size_t columns = g.side * g.side;
    g.starts = calloc(columns + 1, sizeof *g.starts);
    assert_that(g.starts);
    sort_into_columns(&g);
    for (size_t i = 0; i < columns; i++) g.starts[i + 1] += g.starts[i];
    g.members = calloc(g.starts[columns] + 1, sizeof *g.members);
    assert_that(g.members);
    sort_into_columns(&g);
    return g;
}

void grid_free(grid *g) {
    free(g->facets);
    free(g->starts);
    free(g->members);
}

void grid_visit(const grid *g, extent region, facet_visitor *visit, void *context) {
    if (!extents_meet(&region, &g->bounds)) return;
    span s = span_of(g, &region);
    for (size_t x = s.first_x; x <= s.last_x; x++) {
        for (size_t z = s.first_z; z <= s.last_z; z++) {
            const size_t *start = &g->starts[x * g->side + z];
            for (size_t i = start[0]; i < start[1]; i++) {
                const facet *f = &g->facets[g->members[i]];
                if (!extents_meet(&region, &f->bounds)) continue;
                span own = span_of(g, &f->bounds);
                bool first_seen =
                    (x == s.first_x || x == own.first_x) && (z == s.first_z || z == own.first_z);
                if (first_seen) visit(context, f);
            }
        }
    }
}
