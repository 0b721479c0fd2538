/* The input as a recording; and as the entries of one whose header and checksum are right, from
 * this simulation version or another. What opens is played. */
#include "fuzz.h"
#include "manor.h"

static void play(amble_game *game, const uint8_t *bytes, size_t size) {
    uint64_t before = amble_game_hash(game);
    amble_replay *replay;
    amble_error error;
    if (!fuzz_succeeded(amble_replay_open(game, bytes, size, &replay, &error), &error)) {
        fuzz_require(amble_game_hash(game) == before);
        return;
    }
    amble_bool more = true;
    for (int step = 0; more && step < 2 * VISIT_STEPS; step++) {
        fuzz_succeeded(amble_replay_next(replay, &more, &error), &error);
        if (more) fuzz_require(amble_game_step(game, NULL) == AMBLE_OK);
    }
    amble_replay_destroy(replay);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    amble_game *game = manor_create((manor_config){0});
    play(game, data, size);
    tape forged = tape_forge(game, data, size);
    forged.bytes[TAPE_SIMULATION] += (uint8_t)(size % 2);
    tape_reseal(forged);
    play(game, forged.bytes, forged.size);
    tape_free(&forged);
    amble_game_destroy(game);
    return 0;
}
