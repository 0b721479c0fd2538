/* Runs properties over many seeds. */
#ifndef AMBLE_TESTS_SEEDS_H
#define AMBLE_TESTS_SEEDS_H

#include <stdint.h>

/* Runs each seed as a test of its own, so that one failure hides no other, and returns how many
 * failed. The environment's AMBLE_SEEDS says how many, and AMBLE_FIRST_SEED where to start. */
int run_seeds(const char *name, void (*property)(uint64_t seed));

#endif
