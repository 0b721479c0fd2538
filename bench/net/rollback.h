#ifndef BENCH_NET_ROLLBACK_H
#define BENCH_NET_ROLLBACK_H

#include "plan.h"

/* Times rollbacks of the level, with no network, and prints the figures. Returns whether rolling
 * back gave the same state as not doing so. */
bool rollback_measure(const plan *asked);

#endif
