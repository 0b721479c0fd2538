/* A small game of two worlds, and a visit to it that does all that a recording can hold. The
 * fixtures are of this game, so it must stay as it is. */
#ifndef AMBLE_TESTS_MANOR_H
#define AMBLE_TESTS_MANOR_H

#include "ledger.h"
#include "tape.h"

enum { VISIT_STEPS = 200, VISIT_REWIND = 150 };

typedef struct manor_config {
    const char *id;   /* of its first level; null for "yard" */
    float extra_ramp; /* an edit: it raises one vertex */
    ledger *accounts; /* may be null */
} manor_config;

/* It has a hook, which counts ticks in the host's bytes and makes the hero jump by that count. */
amble_game *manor_create(manor_config config);

amble_id manor_seat(const amble_game *game);

/* Defines one of each kind, and puts them to use. */
void manor_furnish(amble_game *game);

/* What the player and the host do before a step: keys, a door, late definitions, and before step
 * VISIT_REWIND a rewind. `kept` holds a snapshot between calls. */
void manor_act(amble_game *game, uint32_t step, tape *kept);

/* Records the visit, and gives the game's hash after each step if `hashes` is not null. */
tape manor_record_visit(uint32_t hash_interval, uint64_t *hashes);

#endif
