/* What the benchmark was asked for. */
#ifndef BENCH_NET_PLAN_H
#define BENCH_NET_PLAN_H

#include <stdbool.h>
#include <stdint.h>

enum { FULL_CLIENTS = 4, MOST_PLAYERS = 256 };

typedef struct plan {
    uint32_t players, seconds;
    uint32_t sticks; /* a second, from each player */
} plan;

#endif
