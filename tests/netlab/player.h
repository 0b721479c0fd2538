/* A process that joins the ferry as an honest player, does as it is told, and reports. */
#ifndef AMBLE_TESTS_PLAYER_H
#define AMBLE_TESTS_PLAYER_H

#include "host.h"
#include "screen.h"

typedef enum player_order {
    PLAYER_REST, /* lets go of each key that it holds */
    PLAYER_MASH, /* a dozen keys a second, and a stick that is sampled in every frame */
    PLAYER_HOLD  /* the right arrow alone */
} player_order;

typedef struct player {
    const host *host; /* only for its hashes */
    uint32_t port;
    const char *password, *holder_secret;
    float timeout, patience;
    uint64_t seed;
    _Atomic player_order order;

    _Atomic player_order obeyed;
    atomic_uint state, seat, pending; /* as in amble_client_info */
    atomic_bool holder;
    atomic_uint interruptions; /* how often it stopped playing */
    atomic_uint rollbacks, mends;
    atomic_uint horns;          /* that it has pressed */
    atomic_uint agreed_tick;    /* the last confirmed one whose hash was the server's */
    atomic_uint predicted_held; /* keys, of all seats together */
    _Atomic double round_trip;
    departures left;
    atomic_uint returns;      /* of anybody, itself included */
    char last_departure[128]; /* in words; written before it is counted */
    amble_error error;        /* written before `state` is AMBLE_CLIENT_OVER */
    atomic_size_t heap;
    tally events;
    screen screen;
} player;

/* For process_start, with a player in shared memory. */
void player_run(void *shared);

#endif
