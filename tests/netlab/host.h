/* A process that serves the ferry, and reports all that it sees. */
#ifndef AMBLE_TESTS_HOST_H
#define AMBLE_TESTS_HOST_H

#include "tally.h"

#include <stdbool.h>

enum { HOST_TICKS = 1 << 16, LEFT_CODES = 8 }; /* more than any test reaches */

/* How many players have left, for each AMBLE_LEFT_ reason. */
typedef atomic_uint departures[LEFT_CODES];

typedef struct host {
    const char *password, *holder_secret;
    float timeout;
    atomic_uint deluged; /* unless it is 0, the seat that gets 32 KiB of messages in each tick */

    atomic_uint port; /* 0 until it listens */
    _Atomic uint64_t build_hash;
    atomic_uint tick, players, joining, reversals;
    atomic_uint joined, refused, holders, false_holders;
    atomic_uint last_speaker;
    departures left;
    atomic_uint held[FERRY_SEATS]; /* keys, and one more for a stick off its centre */
    atomic_size_t heap, most_heap;
    tally events;
    _Atomic uint64_t hashes[HOST_TICKS]; /* after each tick */
} host;

/* For process_start, with a host in shared memory. */
void host_run(void *shared);

#endif
