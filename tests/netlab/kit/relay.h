/* A bad network between clients and their server: a process that delays, drops and doubles
 * datagrams. Each has a delay of its own, so they also overtake each other. */
#ifndef AMBLE_TESTS_RELAY_H
#define AMBLE_TESTS_RELAY_H

#include <stdatomic.h>
#include <stdint.h>

typedef struct weather {
    double round_trip;       /* seconds */
    double jitter;           /* each way takes up to this much more or less */
    double loss, duplicates; /* shares of the datagrams, each way */
    uint64_t seed;           /* decides the fate of the nth datagram of each client, each way */
} weather;

typedef struct relay {
    weather weather;
    uint32_t server_port;
    atomic_bool cut; /* while set, everything is lost */

    atomic_uint port; /* for the clients; 0 until it listens */
    atomic_uint taken, lost, doubled, overtaken;
} relay;

/* For process_start, with a relay in shared memory. */
void relay_run(void *shared);

#endif
