/* The real `amble serve`, and the figures from its log. */
#ifndef BENCH_NET_SERVED_H
#define BENCH_NET_SERVED_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/types.h>

/* Sums over the log's entries so far. */
typedef struct server_load {
    double seconds, ticks, processor_seconds;
    uint32_t entries, departures;
} server_load;

typedef struct served {
    pid_t process;
    FILE *log;
    uint32_t port;
    server_load load;
    double memory_bytes;
} served;

/* Returns once it listens. */
void served_start(served *self);

/* Takes what it has logged. It never waits. */
void served_read(served *self);

/* Returns whether it ended well. */
bool served_stop(served *self);

#endif
