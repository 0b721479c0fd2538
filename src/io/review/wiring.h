/* Which signals can ever come on. Whatever is in doubt counts as able to. */
#ifndef AMIO_WIRING_H
#define AMIO_WIRING_H

#include "io/review/findings.h"

typedef struct amio_wiring {
    const amio_review *review;
    amio_list wires; /* sorted by their sources */
    /* Beside each of the level's things: how many more of its sources must be able to come on
     * before it is. */
    uint32_t *lacking;
} amio_wiring;

/* False if memory ran out. Close it either way. */
bool amio_wiring_open(amio_wiring *wiring, amio_review *review);
void amio_wiring_close(amio_wiring *wiring);

bool amio_drives_something(const amio_wiring *wiring, amble_id source);

/* For a platform or a cutscene that has sources, none of which can come on: the first of them. */
amble_id amio_dead_source(const amio_wiring *wiring, amble_id target);

/* The end of a message, which says how to bring that source to life. */
const char *amio_mend_for_source(const amio_wiring *wiring, amble_id source);

#endif
