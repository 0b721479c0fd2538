/* Encoded commands and definitions, with steps between, on a world with one of everything. What is
 * refused must leave no trace, and what is taken must be recorded and saved faithfully. */
#include "fuzz.h"
#include "samples.h"
#include "tape.h"
#include "wire_script.h"

#include <stdlib.h>

static amble_game *sample_game(void) {
    samples in = samples_create(NULL);
    amble_game *game;
    fuzz_require(amble_game_create(in.scene.world, "samples", &game) == AMBLE_OK);
    free(in.scene.log);
    return game;
}

/* Each of these two returns how many bytes it took. */
static size_t try_definition(amble_defs *defs, const uint8_t *data, size_t size) {
    if (size < 2 || data[1] > size - 2) return 1;
    uint32_t count = amble_defs_count(defs);
    tape bytes = tape_of(data + 2, data[1]);
    amble_status status = amble_def_decode(defs, count, bytes.bytes, bytes.size);
    fuzz_require(amble_defs_count(defs) == count + fuzz_succeeded(status, amble_defs_error(defs)));
    tape_free(&bytes);
    return (size_t)data[1] + 2;
}

static size_t try_command(amble_game *game, const uint8_t *data, size_t size) {
    amble_command command;
    size_t used;
    if (amble_command_decode(data, size, &command, sizeof command, &used) != AMBLE_OK) return 1;
    size_t again = amble_command_encode(&command, NULL, 0);
    fuzz_require(again && again <= used);
    uint64_t before = amble_game_hash(game);
    amble_error error;
    if (!fuzz_succeeded(amble_game_apply(game, 0, &command, &error), &error))
        fuzz_require(amble_game_hash(game) == before);
    return used;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    amble_game *game = sample_game(), *again = sample_game();
    amble_recorder *recorder;
    fuzz_require(amble_recorder_create(game, NULL, &recorder) == AMBLE_OK);
    for (size_t at = 0; at < size && amble_game_tick(game) < 200;) {
        if (data[at] == SCRIPT_STEP) {
            for (int i = 0; i < 4; i++) amble_game_step(game, NULL);
            at++;
        } else if (data[at] == SCRIPT_DEFINE) {
            at += try_definition(amble_world_defs(amble_game_world(game)), data + at, size - at);
        } else {
            at += try_command(game, data + at, size - at);
        }
    }
    amble_game_step(game, NULL);
    /* This ends the recording with a save, whose load takes longer than all the rest. */
    if (size % 16 == 7) amble_game_set_tick(game, 1);
    tape recording = {0};
    tape_finish(&recording, recorder);
    played result = tape_play(again, recording, NULL);
    if (result.status != AMBLE_OK) fuzz_abort(result.error.cause, result.error.field, 0);
    tape_free(&recording);
    amble_game_destroy(game);
    amble_game_destroy(again);
    return 0;
}
