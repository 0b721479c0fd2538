/* Two clocks, in nanoseconds. */
#ifndef BENCH_CLOCK_H
#define BENCH_CLOCK_H

#include <time.h>

static inline double read_clock(clockid_t which) {
    struct timespec now;
    clock_gettime(which, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

/* Stands still while other programs have the processor, but sees only the calling thread. */
static inline double processor_time(void) {
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

static inline double wall_time(void) {
    return read_clock(CLOCK_MONOTONIC);
}

#endif
