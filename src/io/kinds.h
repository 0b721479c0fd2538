/* Sets of AMBLE_KIND_, for saying what a name may stand for. */
#ifndef AMIO_KINDS_H
#define AMIO_KINDS_H

#include "io/spelling.h"

enum {
    AMIO_ACTORS = 1 << AMBLE_KIND_ACTOR,
    AMIO_SWITCHES = 1 << AMBLE_KIND_SWITCH,
    AMIO_SPAWNS = 1 << AMBLE_KIND_SPAWN,
    AMIO_HANDLERS = 1 << AMBLE_KIND_HANDLER,
    AMIO_FOCUSES = AMIO_ACTORS | AMIO_HANDLERS,
    AMIO_SIGNALS = AMIO_SWITCHES | 1 << AMBLE_KIND_PLATFORM | 1 << AMBLE_KIND_TRIGGER |
                   1 << AMBLE_KIND_CUTSCENE,
    AMIO_ENABLED = 1 << AMBLE_KIND_SOLID | 1 << AMBLE_KIND_PLATFORM | 1 << AMBLE_KIND_TRIGGER,
    AMIO_PLACES = AMIO_ENABLED | AMIO_ACTORS | AMIO_SWITCHES | AMIO_SPAWNS
};

/* One of those sets in words, such as "actor or handler". */
const char *amio_kinds_noun(uint32_t kinds);

/* The thing of that name if it is of one of `kinds`, or 0. */
amble_id amio_find_of(const amble_world *world, const char *name, uint32_t kinds);

/* Offers the name of every thing of those kinds. */
void amio_guess_offer_things(amio_guess *guess, const amble_world *world, uint32_t kinds);

#endif
