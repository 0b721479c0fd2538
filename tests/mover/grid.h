/* Facets sorted into square columns, so that those near a place are quickly found. */
#ifndef AMBLE_TESTS_GRID_H
#define AMBLE_TESTS_GRID_H

#include "facet.h"

#include <stddef.h>

typedef struct grid {
    facet *facets;
    size_t count;
    extent bounds;
    size_t side;     /* columns along x, and along z */
    double width;    /* of a column */
    size_t *starts;  /* where each column begins in `members` */
    size_t *members; /* indices of facets */
} grid;

/* Takes over `facets`, which must come from malloc. */
grid grid_of(facet *facets, size_t count);
void grid_free(grid *g);

typedef void facet_visitor(void *context, const facet *f);

/* Visits once each facet whose bounds meet `region`. */
void grid_visit(const grid *g, extent region, facet_visitor *visit, void *context);

#endif
