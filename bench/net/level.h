/* The crowd of bench/crowd.h as a level file, so that `amble serve` can host it. */
#ifndef BENCH_NET_LEVEL_H
#define BENCH_NET_LEVEL_H

#include <amble/amble.h>

#define LEVEL_PATH "crowd.json"

/* With a seat for each player. Their actors push each other. */
void level_write(uint32_t players);

amble_game *level_load(void);

#endif
