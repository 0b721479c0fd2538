#include "record/reading.h"

#include "base/sized.h"
#include "game/game.h"
#include "wire/wire.h"

#include <amble/save.h>

#include <string.h>

static bool fail_damaged_recording(amble_error *error, size_t offset) {
    return amb_fail(error, AMBLE_ERR_FORMAT, "", "the recording is damaged, at or after byte %llu",
                    (unsigned long long)offset);
}

static bool check_recording_mark(amb_reader *file, amble_error *error) {
    if (!file->left)
        return amb_fail(error, AMBLE_ERR_FORMAT, "", "the recording is cut off: it is empty");
    size_t size = file->left < AMB_MARK_SIZE ? file->left : AMB_MARK_SIZE;
    if (memcmp(file->bytes, AMB_RECORDING_MARK, size) == 0) return amb_get_bytes(file, size);
    if (amb_was_taken_for_text(file->bytes, file->left, AMB_RECORDING_MARK))
        return amb_fail(error, AMBLE_ERR_FORMAT, "",
                        "the recording is damaged: " AMB_TAKEN_FOR_TEXT);
    amble_save_info save;
    bool is_save = amble_save_get(file->bytes, file->left, &save, sizeof save, NULL) == AMBLE_OK;
    return amb_fail(error, AMBLE_ERR_FORMAT, "", "this is %s",
                    is_save ? "a save, not a recording" : "not a recording");
}

/* After a power cut, a file may have its length but zeros for what was written last. */
static bool ends_in_zeros(amb_reader rest, uint32_t failed_check) {
    if (!rest.left) return !failed_check;
    while (rest.left) {
        if (amb_get_u8(&rest)) return false;
    }
    return true;
}

typedef enum block_verdict { BLOCK_WHOLE, BLOCK_CUT, BLOCK_DAMAGED } block_verdict;

/* A length has a check of its own, since damage to it would otherwise look like a cut. */
static block_verdict judge_block(amb_reader *file, uint32_t *checksum) {
    uint32_t length = amb_get_u32(file), flipped = amb_get_u32(file);
    if (file->failed) return BLOCK_CUT;
    if (length != ~flipped) return ends_in_zeros(*file, flipped) ? BLOCK_CUT : BLOCK_DAMAGED;
    const uint8_t *contents = amb_get_bytes(file, length);
    uint32_t stored = amb_get_u32(file);
    if (file->failed) return BLOCK_CUT;
    *checksum = amb_crc32(*checksum, contents, length);
    if (stored == *checksum) return BLOCK_WHOLE;
    return ends_in_zeros(*file, stored) ? BLOCK_CUT : BLOCK_DAMAGED;
}

/* Gives the blocks that are whole. */
static bool check_blocks(amb_reader file, amb_reader *blocks, amble_error *error) {
    *blocks = (amb_reader){file.bytes, 0, false};
    uint32_t checksum = 0;
    block_verdict verdict;
    while ((verdict = judge_block(&file, &checksum)) == BLOCK_WHOLE)
        blocks->left = (size_t)(file.bytes - blocks->bytes);
    if (verdict == BLOCK_DAMAGED)
        return fail_damaged_recording(error, AMB_MARK_SIZE + blocks->left);
    return blocks->left ||
           amb_fail(error, AMBLE_ERR_FORMAT, "", "the recording is cut off before it starts");
}

/* False at the end of the last block. */
static bool reach_contents(amb_playhead *playhead) {
    while (!playhead->block.left && playhead->blocks.left) {
        uint32_t length = amb_get_u32(&playhead->blocks);
        amb_get_u32(&playhead->blocks);
        playhead->block = (amb_reader){amb_get_bytes(&playhead->blocks, length), length, false};
        amb_get_u32(&playhead->blocks);
    }
    return playhead->block.left;
}

static amble_status get_entry(amb_reader *block, amb_entry *entry) {
    uint8_t kind = amb_get_u8(block);
    if (kind < AMB_ENTRY_STEPS || kind > AMB_ENTRY_END) return AMBLE_ERR_FORMAT;
    entry->kind = (amb_entry_kind)kind;
    if (kind == AMB_ENTRY_COMMAND) return amb_get_command(block, &entry->command);
    if (kind != AMB_ENTRY_END) entry->number = amb_get_varint32(block);
    if (kind == AMB_ENTRY_HASH) entry->hash = amb_get_u64(block);
    if (kind == AMB_ENTRY_DEFINITION || kind == AMB_ENTRY_KEYFRAME)
        entry->part = amb_get_part(block);
    return block->failed ? AMBLE_ERR_FORMAT : AMBLE_OK;
}

void amb_next_entry(amb_playhead *playhead, amb_entry *entry) {
    if (!reach_contents(playhead) || get_entry(&playhead->block, entry) != AMBLE_OK)
        entry->kind = AMB_ENTRY_END;
}

static bool check_entry(amb_reader *block, const uint8_t *file, amb_entry *entry,
                        amble_error *error) {
    size_t offset = (size_t)(block->bytes - file);
    amble_status status = get_entry(block, entry);
    if (status == AMBLE_OK && entry->kind == AMB_ENTRY_KEYFRAME && entry->part.left) {
        amble_save_info save;
        status = amble_save_get(entry->part.bytes, entry->part.left, &save, sizeof save, NULL);
    }
    if (status == AMBLE_ERR_MEMORY) return amb_fail_memory(error);
    if (status == AMBLE_ERR_VERSION) {
        return amb_fail(error, status, "", "the recording is too new for amble %s",
                        amble_version());
    }
    return status == AMBLE_OK || fail_damaged_recording(error, offset);
}

static bool check_recording_header(const uint8_t *file, amb_recording *out, amble_error *error) {
    amble_replay_info *info = &out->info;
    amb_reader *block = &out->entries.block;
    reach_contents(&out->entries);
    info->format = amb_get_u32(block);
    if (info->format > AMB_RECORDING_FORMAT) {
        return amb_fail(error, AMBLE_ERR_VERSION, "",
                        "the recording is too new: it has format %lu, and amble %s reads "
                        "up to format %d",
                        (unsigned long)info->format, amble_version(), AMB_RECORDING_FORMAT);
    }
    info->simulation_version = amb_get_u32(block);
    info->build_hash = amb_get_u64(block);
    out->id = amb_get_part(block);
    if (!info->format || !block->left || *block->bytes != AMB_ENTRY_KEYFRAME)
        return fail_damaged_recording(error, AMB_MARK_SIZE);
    memcpy(info->id, out->id.bytes,
           out->id.left < sizeof info->id ? out->id.left : sizeof info->id - 1);
    amb_blot_controls(info->id);
    if (!check_entry(block, file, &out->start, error)) return false;
    info->first_tick = out->start.number;
    return true;
}

/* Counts the steps, and looks for the end mark, which nothing may follow. */
static bool check_entries(const uint8_t *file, size_t size, amb_recording *out,
                          amble_error *error) {
    amble_replay_info *info = &out->info;
    amb_entry entry;
    for (amb_playhead at = out->entries; reach_contents(&at);) {
        if (!check_entry(&at.block, file, &entry, error)) return false;
        size_t offset = (size_t)(at.block.bytes - file);
        if (entry.kind == AMB_ENTRY_END) {
            return (!at.block.left && offset + AMB_BLOCK_TAIL == size) ||
                   fail_damaged_recording(error, offset);
        }
        if (entry.kind != AMB_ENTRY_STEPS) continue;
        if (entry.number > UINT32_MAX - info->steps) return fail_damaged_recording(error, offset);
        info->steps += entry.number;
    }
    info->cut_short = true;
    return true;
}

bool amb_check_recording(const void *bytes, size_t size, amb_recording *out, amble_error *error) {
    *out = (amb_recording){0};
    amb_reader file = {bytes, size, false};
    return (!size || amb_check_given(error, "bytes", bytes)) &&
           check_recording_mark(&file, error) && check_blocks(file, &out->entries.blocks, error) &&
           check_recording_header(bytes, out, error) && check_entries(bytes, size, out, error);
}

amble_status amble_recording_get(const void *bytes, size_t size, amble_replay_info *out,
                                 uint32_t out_size, amble_error *error) {
    amble_error own;
    amb_recording recording;
    if (!amb_check_output(&own, "out", out, out_size) ||
        !amb_check_recording(bytes, size, &recording, &own))
        return amb_hand_error(false, &own, error);
    return amb_give(out, out_size, &recording.info, sizeof recording.info);
}
