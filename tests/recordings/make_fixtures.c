/* make_recording_fixtures FOLDER writes this version's fixtures, and seeds for the fuzzers. The
 * fixtures of a version that has been released must never be replaced. */
#include "manor.h"
#include "patterns.h"
#include "wire_script.h"

#include <stdio.h>

static void write_tape(const char *folder, const char *name, tape bytes) {
    char path[1024];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "wb");
    if (!file) fail_with("%s cannot be written", path);
    assert_same(fwrite(bytes.bytes, 1, bytes.size, file), bytes.size);
    assert_same(fclose(file), 0);
    tape_free(&bytes);
}

static tape every_command(void) {
    samples in = samples_create(NULL);
    tape all = {0};
    for (uint32_t kind = 1; is_command_kind(&in, kind); kind++) {
        amble_command command = patterned(trimmed_sample(kind));
        tape_add_command(&all, &command);
    }
    scene_free(&in.scene);
    return all;
}

/* As tape_forge takes them, of the blocks that start before `limit`. */
static tape entries_of_visit(size_t limit) {
    tape visit = manor_record_visit(60, NULL), entries = {0};
    for (size_t start = 8, end; start < visit.size && start < limit; start = end) {
        end = tape_block_end(visit, start);
        size_t first = start == 8 ? TAPE_ID + 1u + visit.bytes[TAPE_ID] : start + 8;
        tape_add(&entries, visit.bytes + first, end - 4 - first);
    }
    tape_free(&visit);
    return entries;
}

static tape script_of_samples(uint32_t first, uint32_t last) {
    tape script = {0};
    for (uint32_t kind = first; kind <= last; kind = next_command(kind)) {
        amble_command command = trimmed_sample(kind);
        if (kind != AMBLE_COMMAND_REMOVE) tape_add_command(&script, &command);
        tape_add(&script, &(uint8_t){SCRIPT_STEP}, 1);
    }
    return script;
}

static tape script_of_definitions(void) {
    amble_game *game = manor_create((manor_config){0});
    manor_furnish(game);
    const amble_defs *defs = amble_world_defs(amble_game_world(game));
    tape script = {0};
    for (uint32_t i = 2; i < amble_defs_count(defs); i++) {
        tape def = tape_of_def(defs, i);
        const uint8_t head[] = {SCRIPT_DEFINE, (uint8_t)def.size};
        tape_add(&script, head, sizeof head);
        tape_add(&script, def.bytes, def.size);
        tape_free(&def);
    }
    amble_game_destroy(game);
    return script;
}

int main(int count, char **arguments) {
    if (count != 2) return 2;
    write_tape(arguments[1], "visit-1.rec", manor_record_visit(60, NULL));
    write_tape(arguments[1], "commands-1.bin", every_command());
    write_tape(arguments[1], "visit", entries_of_visit(SIZE_MAX));
    write_tape(arguments[1], "first_steps", entries_of_visit(200));
    write_tape(arguments[1], "setters", script_of_samples(1, AMBLE_COMMAND_SET_TUNING - 1));
    write_tape(arguments[1], "things", script_of_samples(AMBLE_COMMAND_SET_TUNING, LAST_COMMAND));
    write_tape(arguments[1], "definitions", script_of_definitions());
    return 0;
}
