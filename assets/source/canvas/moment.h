/* Which picture of a sheet is being painted. */
#ifndef ASSETS_MOMENT_H
#define ASSETS_MOMENT_H

#include "canvas/marks.h"
#include "canvas/shapes.h"

#include <string.h>

typedef struct moment {
    const char *state;
    int picture, pictures; /* of the run */
    float phase;           /* degrees round the run's cycle */
    float yaw;             /* 0 faces the viewer, and 90 the right */
} moment;

static inline bool state_is(const moment *m, const char *state) {
    return strcmp(m->state, state) == 0;
}

/* Paints one picture. `ground` has already been turned by the moment's yaw. */
typedef void subject(canvas *c, joint ground, const moment *m);

#endif
