/* A process that plays through libamble-net's client, which predicts and rolls back the level. */
#ifndef BENCH_NET_FULL_CLIENT_H
#define BENCH_NET_FULL_CLIENT_H

#include "samples.h"

#include <amble/client.h>

#include <stdatomic.h>

typedef struct full_client {
    amble_game *game; /* of which the process has its own copy */
    uint32_t port, sticks;
    atomic_bool is_timed;

    atomic_bool is_playing;
    /* Read these once it has ended. */
    uint64_t mends;
    samples update_ms, depths; /* of each timed update that rolled back */
} full_client;

/* For process_start, with a full_client in shared memory. */
void full_client_run(void *shared);

#endif
