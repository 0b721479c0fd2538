/* Listens to a game, and writes what it hears in blocks. */
#include "base/sized.h"
#include "game/game.h"
#include "record/format.h"
#include "wire/wire.h"

#include <amble/recording.h>
#include <amble/save.h>

#include <string.h>

enum {
    /* A cut loses the block that it is in, so a block ends at either of these. */
    STEPS_IN_A_BLOCK = 30,
    BYTES_IN_A_BLOCK = 4096,

    /* More than the numbers of any entry take, with the steps before and after it and the frame of
     * its block. So a block can be closed even once memory has run out. */
    ENTRY_SLACK = 96
};

struct amble_recorder {
    amble_game *game;
    uint32_t hash_interval;

    amb_block memory;
    amb_writer out;  /* what has not been taken */
    size_t contents; /* where those of the open block start; 0 if none is open */
    uint32_t checksum;
    uint32_t block_steps;

    uint32_t unwritten_steps;
    uint32_t world;     /* that commands go to */
    uint32_t def_count; /* how many a replay will have by now */
    bool restored;      /* and not stepped since, so a keyframe is due */
    bool ended, out_of_memory;
};

static const amble_defs *recorded_defs(const amble_recorder *recorder) {
    return amb_world_at(recorder->game, 0)->defs;
}

static bool reserve_output(amble_recorder *recorder, size_t size) {
    uint64_t needed = (uint64_t)recorder->out.size + size + ENTRY_SLACK;
    if (recorder->out_of_memory || needed > UINT32_MAX ||
        !amb_grow(&recorder->game->allocator, &recorder->memory, needed)) {
        recorder->out_of_memory = true;
        return false;
    }
    recorder->out.bytes = recorder->memory.memory;
    recorder->out.capacity = recorder->memory.size;
    return true;
}

static void open_block(amble_recorder *recorder) {
    if (recorder->contents) return;
    recorder->out.size += AMB_BLOCK_HEAD;
    recorder->contents = recorder->out.size;
}

static void write_steps(amble_recorder *recorder) {
    if (!recorder->unwritten_steps) return;
    amb_put_u8(&recorder->out, AMB_ENTRY_STEPS);
    amb_put_varint(&recorder->out, recorder->unwritten_steps);
    recorder->unwritten_steps = 0;
}

static void close_block(amble_recorder *recorder) {
    if (!recorder->contents) return;
    write_steps(recorder);
    uint8_t *contents = recorder->out.bytes + recorder->contents;
    uint32_t length = (uint32_t)(recorder->out.size - recorder->contents);
    amb_writer head = {contents - AMB_BLOCK_HEAD, AMB_BLOCK_HEAD, 0};
    amb_put_u32(&head, length);
    amb_put_u32(&head, ~length);
    recorder->checksum = amb_crc32(recorder->checksum, contents, length);
    amb_put_u32(&recorder->out, recorder->checksum);
    recorder->contents = 0;
    recorder->block_steps = 0;
}

/* Makes room for its numbers and `size` bytes more. */
static bool begin_entry(amble_recorder *recorder, amb_entry_kind kind, size_t size) {
    if (!reserve_output(recorder, size)) return false;
    open_block(recorder);
    write_steps(recorder);
    amb_put_u8(&recorder->out, (uint8_t)kind);
    return true;
}

static void write_new_defs(amble_recorder *recorder) {
    const amble_defs *defs = recorded_defs(recorder);
    for (; recorder->def_count < defs->count; recorder->def_count++) {
        size_t size = amble_def_encode(defs, recorder->def_count, NULL, 0);
        if (!begin_entry(recorder, AMB_ENTRY_DEFINITION, size)) return;
        amb_put_varint(&recorder->out, recorder->def_count);
        amb_put_varint(&recorder->out, size);
        amb_put_def(&recorder->out, defs, recorder->def_count);
    }
}

static void write_keyframe(amble_recorder *recorder) {
    const amble_game *game = recorder->game;
    amb_writer *out = &recorder->out;
    size_t size = amb_game_is_at_opening(game) ? 0 : amble_save_write(game, NULL, 0);
    recorder->restored = false;
    if (!begin_entry(recorder, AMB_ENTRY_KEYFRAME, size)) return;
    amb_put_varint(out, game->state.tick);
    amb_put_varint(out, size);
    if (!size) return;
    out->size += amble_save_write(game, out->bytes + out->size, size);
    recorder->def_count = recorded_defs(recorder)->count; /* a save has them */
}

static void write_hash(amble_recorder *recorder) {
    if (!begin_entry(recorder, AMB_ENTRY_HASH, 0)) return;
    amb_put_varint(&recorder->out, recorder->game->state.tick);
    amb_put_u64(&recorder->out, amble_game_hash(recorder->game));
}

static void record_command(void *user, uint32_t index, const amble_command *command) {
    amble_recorder *recorder = user;
    if (recorder->restored) return; /* the keyframe will show what it did */
    write_new_defs(recorder);
    if (index != recorder->world && begin_entry(recorder, AMB_ENTRY_WORLD, 0)) {
        amb_put_varint(&recorder->out, index);
        recorder->world = index;
    }
    if (begin_entry(recorder, AMB_ENTRY_COMMAND, AMB_COMMAND_BYTE_LIMIT))
        amb_put_command(&recorder->out, command);
}

static void record_restore(void *user) {
    ((amble_recorder *)user)->restored = true;
}

/* Only now is it known that the last restore was the last, so a long rewind costs one keyframe. */
static void catch_up_recording(void *user) {
    amble_recorder *recorder = user;
    if (recorder->restored) write_keyframe(recorder);
    write_new_defs(recorder);
}

static void record_step(void *user) {
    amble_recorder *recorder = user;
    if (!reserve_output(recorder, 0)) return;
    open_block(recorder);
    recorder->unwritten_steps++;
    if (recorder->hash_interval && recorder->game->state.tick % recorder->hash_interval == 0)
        write_hash(recorder);
    if (++recorder->block_steps == STEPS_IN_A_BLOCK ||
        recorder->out.size - recorder->contents >= BYTES_IN_A_BLOCK)
        close_block(recorder);
}

static bool write_recording_header(amble_recorder *recorder) {
    const amble_game *game = recorder->game;
    const char *id = amble_game_id_at(game, 0);
    amb_writer *out = &recorder->out;
    if (!reserve_output(recorder, strlen(id))) return false;
    amb_put_bytes(out, AMB_RECORDING_MARK, AMB_MARK_SIZE);
    open_block(recorder);
    amb_put_u32(out, AMB_RECORDING_FORMAT);
    amb_put_u32(out, amble_simulation_version());
    amb_put_u64(out, amble_game_build_hash(game));
    amb_put_text(out, id);
    write_keyframe(recorder);
    close_block(recorder);
    return !recorder->out_of_memory;
}

void amble_recorder_defaults(amble_recorder_config *out, uint32_t size) {
    amble_recorder_config defaults = {.hash_interval = 60};
    amb_give_config(out, size, &defaults, sizeof defaults);
}

amble_status amble_recorder_create(amble_game *game, const amble_recorder_config *config,
                                   amble_recorder **out) {
    if (out) *out = NULL;
    if (!game || !out) return AMBLE_ERR_VALUE;
    amble_recorder_config own;
    amble_error error;
    amble_recorder_defaults(&own, sizeof own);
    if (config && !amb_take_config(&error, &own, sizeof own, config)) return error.status;
    amble_recorder *recorder = amb_allocate(&game->allocator, sizeof *recorder).memory;
    if (!recorder) return AMBLE_ERR_MEMORY;
    *recorder = (amble_recorder){
        .game = game, .hash_interval = own.hash_interval, .def_count = game->plan->def_count};
    amble_game_listener listener = {.size = sizeof listener,
                                    .user = recorder,
                                    .commanded = record_command,
                                    .stepped = record_step,
                                    .restored = record_restore,
                                    .stepping = catch_up_recording};
    amble_status status =
        write_recording_header(recorder) ? amble_game_listen(game, &listener) : AMBLE_ERR_MEMORY;
    if (status == AMBLE_OK) {
        *out = recorder;
    } else {
        amble_recorder_destroy(recorder);
    }
    return status;
}

amble_status amble_recorder_take(amble_recorder *recorder, amble_bool last, const void **bytes,
                                 size_t *size) {
    if (bytes) *bytes = NULL;
    if (size) *size = 0;
    if (!recorder || !bytes || !size) return AMBLE_ERR_VALUE;
    if (last && !recorder->ended) {
        catch_up_recording(recorder);
        write_hash(recorder);
        begin_entry(recorder, AMB_ENTRY_END, 0);
        amble_game_unlisten(recorder->game, recorder);
        recorder->ended = true;
    }
    close_block(recorder);
    *bytes = recorder->out.bytes;
    *size = recorder->out.size;
    recorder->out.size = 0;
    return recorder->out_of_memory ? AMBLE_ERR_MEMORY : AMBLE_OK;
}

void amble_recorder_destroy(amble_recorder *recorder) {
    if (!recorder) return;
    const amble_allocator *allocator = &recorder->game->allocator;
    amble_game_unlisten(recorder->game, recorder);
    amb_release(allocator, recorder->memory);
    amb_release(allocator, (amb_block){recorder, sizeof *recorder});
}
