/* What the program calls actors and platforms: their names, or else their places in the level, such
 * as "actors[2]", with primes added until no other thing has that name. */
#ifndef APP_LABELS_H
#define APP_LABELS_H

#include <amble/world.h>

#include <stdbool.h>

typedef struct labels {
    const amble_world *world;
    struct made_up_label *made_up; /* sorted by id */
    size_t count;
} labels;

/* False if memory ran out. Close them either way. */
bool labels_open(labels *out, const amble_world *world);
void labels_close(labels *names);

/* Null for the null id. */
const char *label_of(const labels *names, amble_id id);

#endif
