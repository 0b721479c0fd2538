#ifndef BENCH_NET_THRONG_H
#define BENCH_NET_THRONG_H

#include "plan.h"

/* Fills `amble serve` with players, and prints the figures. Returns whether all stayed, and in
 * step, and no process failed. */
bool throng_measure(const plan *asked);

#endif
