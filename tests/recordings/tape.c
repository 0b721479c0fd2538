#include "tape.h"

#include <stdio.h>
#include <stdlib.h>

void tape_add(tape *to, const void *bytes, size_t size) {
    if (!size) return;
    uint8_t *grown = realloc(to->bytes, to->size + size);
    assert_that(grown);
    memcpy(grown + to->size, bytes, size);
    *to = (tape){grown, to->size + size};
}

void tape_add_command(tape *to, const amble_command *command) {
    uint8_t bytes[2 * sizeof *command];
    size_t size = amble_command_encode(command, bytes, sizeof bytes);
    if (!size) fail_with("command %u has no place in src/wire/payloads.c", command->kind);
    tape_add(to, bytes, size);
}

tape tape_of(const void *bytes, size_t size) {
    tape copy = {0};
    tape_add(&copy, bytes, size);
    return copy;
}

tape tape_of_def(const amble_defs *defs, uint32_t index) {
    size_t size = amble_def_encode(defs, index, NULL, 0);
    if (!size) fail_with("definition %u has no place in src/wire/definitions.c", index);
    tape encoded = {malloc(size), size};
    assert_same(amble_def_encode(defs, index, encoded.bytes, size), size);
    return encoded;
}

tape tape_read(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) fail_with("%s cannot be read", path);
    tape all = {0};
    char part[4096];
    while (!feof(file) && !ferror(file)) tape_add(&all, part, fread(part, 1, sizeof part, file));
    fclose(file);
    return all;
}

void tape_free(tape *of) {
    free(of->bytes);
    *of = (tape){0};
}

static void take(tape *to, amble_recorder *recorder, bool last) {
    const void *bytes;
    size_t size;
    assert_ok(amble_recorder_take(recorder, last, &bytes, &size));
    tape_add(to, bytes, size);
}

void tape_take(tape *to, amble_recorder *recorder) {
    take(to, recorder, false);
}

void tape_finish(tape *to, amble_recorder *recorder) {
    take(to, recorder, true);
    amble_recorder_destroy(recorder);
}

static void set_word(uint8_t *at, uint32_t word) {
    for (int i = 0; i < 4; i++) at[i] = (uint8_t)(word >> 8 * i);
}

static void add_word(tape *to, uint32_t word) {
    uint8_t bytes[4];
    set_word(bytes, word);
    tape_add(to, bytes, sizeof bytes);
}

size_t tape_block_end(tape recording, size_t offset) {
    size_t length = 0;
    for (size_t i = 0; i < 4; i++) length |= (size_t)recording.bytes[offset + i] << 8 * i;
    return offset + 12 + length;
}

void tape_reseal(tape recording) {
    uint32_t crc = UINT32_MAX;
    for (size_t start = 8, end; start < recording.size; start = end) {
        end = tape_block_end(recording, start);
        for (size_t i = start + 8; i < end - 4; i++) {
            crc ^= recording.bytes[i];
            for (int bit = 0; bit < 8; bit++) crc = crc >> 1 ^ (crc & 1 ? 0xedb88320u : 0);
        }
        set_word(recording.bytes + end - 4, ~crc);
    }
}

tape tape_forge(const amble_game *game, const void *entries, size_t size) {
    const char *id = amble_game_id_at(game, 0);
    uint8_t id_length = (uint8_t)strlen(id);
    uint32_t length = (uint32_t)(TAPE_ID - TAPE_FORMAT + 1 + id_length + size);
    uint64_t build = amble_game_build_hash(game);
    const uint32_t words[] = {
        length, ~length, 1, amble_simulation_version(), (uint32_t)build, (uint32_t)(build >> 32)};
    tape forged = tape_of("\211AMREC\r\n", 8);
    for (size_t i = 0; i < COUNT(words); i++) add_word(&forged, words[i]);
    tape_add(&forged, &id_length, 1);
    tape_add(&forged, id, id_length);
    tape_add(&forged, entries, size);
    add_word(&forged, 0);
    tape_reseal(forged);
    return forged;
}

played tape_play(amble_game *game, tape recording, const uint64_t *hashes) {
    played result = {0};
    amble_replay *replay;
    result.status =
        amble_replay_open(game, recording.bytes, recording.size, &replay, &result.error);
    result.opened = result.status == AMBLE_OK;
    assert_same(replay != NULL, result.opened);
    for (amble_bool more = result.opened; more;) {
        amble_error error;
        amble_status status = amble_replay_next(replay, &more, &error);
        if (status != AMBLE_OK && result.status == AMBLE_OK) {
            result.status = status;
            result.error = error;
        }
        if (more) assert_ok(amble_game_step(game, NULL));
        if (more && hashes) assert_same(amble_game_hash(game), *hashes++);
    }
    if (replay) assert_ok(amble_replay_get(replay, &result.info, sizeof result.info));
    amble_replay_destroy(replay);
    return result;
}
