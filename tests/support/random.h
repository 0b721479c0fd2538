/* Seeded random numbers from integer maths alone, so they are the same on every machine.
 * Draw one in each statement: compilers evaluate arguments in different orders. */
#ifndef AMBLE_TESTS_RANDOM_H
#define AMBLE_TESTS_RANDOM_H

#include <stdint.h>

/* A number from 0 up to, but not including, `limit`. Any value of `seed` will do. */
static inline uint32_t random_below(uint64_t *seed, uint32_t limit) {
    *seed = *seed * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)(((*seed >> 32) * limit) >> 32);
}

#endif
