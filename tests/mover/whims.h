/* Random play. */
#ifndef AMBLE_TESTS_WHIMS_H
#define AMBLE_TESTS_WHIMS_H

#include "referee.h"

/* Now and then makes each watched actor turn, stop, jump, dash or go back the way it came. Call it
 * before each tick. */
void act_on_whims(const referee *r, uint64_t *seed);

#endif
