/* The yardstick: the least that any loader must do, with the same libraries. */
#ifndef BENCH_BARE_H
#define BENCH_BARE_H

#include "maps.h"

/* Parses the map and unpacks its layers. It keeps and checks nothing, and returns how many cells
 * are not empty. */
uint32_t bare_parse(const map_plan *plan);

#endif
