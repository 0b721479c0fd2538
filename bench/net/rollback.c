#include "rollback.h"

#include "clock.h"
#include "level.h"
#include "process.h"
#include "routine.h"
#include "samples.h"

#include <stdio.h>

enum { DEPTH = 16, SETTLING = 2 * TICK_RATE, ROLLBACKS_A_SECOND = 10 };

static void advance(amble_game *game, const plan *asked) {
    for (uint32_t player = 0; player < asked->players; player++) {
        routine_play(amble_game_world(game), player, amble_game_tick(game), asked->sticks);
    }
    must(amble_game_step(game, NULL));
}

bool rollback_measure(const plan *asked) {
    static samples times;
    amble_game *confirmed = level_load(), *predicted;
    for (int i = 0; i < SETTLING; i++) advance(confirmed, asked);
    must(amble_game_clone(confirmed, &predicted));
    for (uint32_t i = 0; i < asked->seconds * ROLLBACKS_A_SECOND; i++) {
        advance(confirmed, asked);
        double start = processor_time();
        must(amble_game_copy(predicted, confirmed, NULL));
        for (int tick = 0; tick < DEPTH; tick++) advance(predicted, asked);
        samples_add(&times, (processor_time() - start) * 1e-6);
    }
    for (int tick = 0; tick < DEPTH; tick++) advance(confirmed, asked);
    bool is_same = amble_game_hash(confirmed) == amble_game_hash(predicted);
    amble_game_destroy(predicted);
    amble_game_destroy(confirmed);

    printf("rolling back %d ticks of %u actors, %zu times\n", DEPTH, asked->players, times.count);
    printf("  ms, median                    %8.2f   target: under %.2f\n",
           samples_quantile(&times, 0.5), 1000.0 / TICK_RATE / 4);
    printf("  ms, 99th percentile           %8.2f\n", samples_quantile(&times, 0.99));
    if (!is_same) puts("  FAILED: it ends on another hash than a game that was not rolled back");
    return is_same;
}
