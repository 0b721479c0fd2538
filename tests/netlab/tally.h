/* Counts the presses and releases among events, by seat and action. Each has one input as its
 * cause, so the counts of any two peers must come out the same. */
#ifndef AMBLE_TESTS_TALLY_H
#define AMBLE_TESTS_TALLY_H

#include "ferry.h"

#include <stdatomic.h>

typedef struct tally {
    atomic_uint downs[FERRY_SEATS][FERRY_ACTIONS], ups[FERRY_SEATS][FERRY_ACTIONS];
} tally;

static inline void tally_events(tally *counts, const amble_world *world, const amble_event *events,
                                uint32_t count) {
    for (const amble_event *event = events; count > 0; event++, count--) {
        amble_seat_info seat;
        if (event->kind != AMBLE_EVENT_ACTION_DOWN && event->kind != AMBLE_EVENT_ACTION_UP)
            continue;
        if (amble_seat_get(world, event->other, &seat, sizeof seat) != AMBLE_OK) continue;
        if (seat.number >= FERRY_SEATS) continue;
        atomic_uint *row =
            (event->kind == AMBLE_EVENT_ACTION_DOWN ? counts->downs : counts->ups)[seat.number];
        row[ferry_action_index(event->code)]++;
    }
}

#endif
