/* A model seen from above as a grid of columns, each with the stretches of it that are filled. */
#ifndef AMIO_HEIGHTFIELD_H
#define AMIO_HEIGHTFIELD_H

#include "import/models/start/ground.h"
#include "io/list.h"

/* Ground up to this steep counts as walkable: a little under an actor's 50 degrees. */
#define AMIO_WALKABLE_COSINE 0.65f
#define AMIO_WALKABLE_RISE 1.17f /* over a run of 1 */

typedef struct amio_span {
    float bottom, top;
    bool walkable; /* on its top */
    uint32_t next; /* the one above in its column, or 0 */
} amio_span;

typedef struct amio_heightfield {
    float cell;               /* a column's width */
    float origin_x, origin_z; /* the outer corner of the first column */
    uint32_t width, depth;
    uint32_t *lowest; /* the first span of each column, row by row, or 0 */
    amio_list spans;  /* amio_span; the first is unused, so that 0 can mean none */
    uint32_t spare;   /* the first of the spans that merging has freed */
} amio_heightfield;

/* False if memory ran out. Free it either way. */
bool amio_heightfield_build(const amio_ground *ground, amio_heightfield *out);
void amio_heightfield_free(amio_heightfield *field);

/* Whether a column holds something at height `y`. All is empty outside the grid. */
bool amio_heightfield_is_filled(const amio_heightfield *field, uint32_t x, uint32_t z, float y);

#endif
