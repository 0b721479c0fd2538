/* Plays the busy scenario and prints its progress, for comparing one build with another. */
#include "busy.h"

#include <inttypes.h>
#include <stdio.h>

int main(void) {
    amble_world *world = NULL;
    BUSY_MUST(amble_world_create(NULL, &world));
    busy scenario = busy_build(world);
    uint64_t digest = 0;
    for (uint32_t tick = 1; tick <= BUSY_TICKS; tick++) {
        busy_give_commands(&scenario, world);
        BUSY_MUST(amble_world_step(world));
        digest = busy_digest(digest, world);
        printf("tick %" PRIu32 ": hash %016" PRIx64 ", with all events %016" PRIx64 "\n", tick,
               amble_world_hash(world), digest);
    }
    amble_world_destroy(world);
    return fflush(stdout) != 0;
}
