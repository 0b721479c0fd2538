#include "protocol/frame.h"

#include <amble/wire.h>

#include <string.h>

enum { KIND_BITS = 4, KIND_MASK = (1 << KIND_BITS) - 1 };

static void put_head(amnet_buffer *frame, uint32_t kind, uint32_t index) {
    amnet_put_number(frame, (uint64_t)index << KIND_BITS | kind);
}

void amnet_put_seat_input(amnet_buffer *frame, uint32_t seat, const amnet_input *input) {
    put_head(frame, input->kind, seat);
    amnet_put_input(frame, input);
}

void amnet_put_skip(amnet_buffer *frame, uint32_t seat, uint32_t count) {
    put_head(frame, AMNET_ITEM_SKIP, seat);
    amnet_put_number(frame, count);
}

void amnet_put_sticks(amnet_buffer *frame, const amnet_seat_stick *by_seat, size_t count) {
    if (!count) return;
    uint32_t first = by_seat[0].seat;
    size_t size = (by_seat[count - 1].seat - first) / 8 + 1;
    bool by_bits = size + 3 < 2 * count; /* else a head for each is shorter */
    if (by_bits) {
        put_head(frame, AMNET_ITEM_STICKS, first);
        amnet_put_number(frame, size);
        uint8_t *bits = amnet_extend(frame, size);
        if (!bits) return;
        memset(bits, 0, size);
        for (size_t i = 0; i < count; i++) {
            uint32_t bit = by_seat[i].seat - first;
            bits[bit / 8] |= (uint8_t)(1u << bit % 8);
        }
    }
    for (size_t i = 0; i < count; i++) {
        if (!by_bits) put_head(frame, AMNET_STICK, by_seat[i].seat);
        amnet_put(frame, by_seat[i].axes, sizeof by_seat[i].axes);
    }
}

void amnet_put_command(amnet_buffer *frame, uint32_t world, const amble_command *command) {
    size_t size = amble_command_encode(command, NULL, 0);
    put_head(frame, AMNET_ITEM_COMMAND, world);
    amnet_put_number(frame, size);
    void *room = amnet_extend(frame, size);
    if (room) amble_command_encode(command, room, size);
}

void amnet_put_def(amnet_buffer *frame, const amble_defs *defs, uint32_t index) {
    size_t size = amble_def_encode(defs, index, NULL, 0);
    put_head(frame, AMNET_ITEM_DEF, index);
    amnet_put_number(frame, size);
    void *room = amnet_extend(frame, size);
    if (room) amble_def_encode(defs, index, room, size);
}

void amnet_put_hash(amnet_buffer *frame, uint64_t hash) {
    put_head(frame, AMNET_ITEM_HASH, 0);
    amnet_put_fixed(frame, hash, sizeof hash);
}

static bool next_stick(amnet_frame_reader *frame, amnet_item *out) {
    while (frame->bit / 8 < frame->seats.size) {
        size_t bit = frame->bit++;
        if (!(frame->seats.bytes[bit / 8] >> bit % 8 & 1)) continue;
        out->kind = AMNET_STICK;
        out->index = frame->first_seat + (uint32_t)bit;
        out->number = 1;
        amnet_get_input(&frame->reader, AMNET_STICK, &out->input);
        return true;
    }
    return false;
}

bool amnet_next_item(amnet_frame_reader *frame, amnet_item *out) {
    amnet_reader *reader = &frame->reader;
    while (!next_stick(frame, out)) {
        if (!reader->rest.size) return false;
        uint64_t head = amnet_get_number(reader, (uint64_t)UINT32_MAX << KIND_BITS | KIND_MASK);
        out->kind = head & KIND_MASK;
        out->index = (uint32_t)(head >> KIND_BITS);
        out->number = 1;
        if (out->kind == AMNET_ITEM_STICKS) {
            frame->seats = amnet_get_span(reader);
            frame->first_seat = out->index;
            frame->bit = 0;
            continue;
        }
        if (out->kind == AMNET_ITEM_SKIP) {
            out->number = amnet_get_number(reader, UINT32_MAX);
        } else if (out->kind == AMNET_ITEM_HASH) {
            out->number = amnet_get_fixed(reader, sizeof out->number);
        } else if (out->kind == AMNET_ITEM_COMMAND || out->kind == AMNET_ITEM_DEF) {
            out->bytes = amnet_get_span(reader);
        } else {
            amnet_get_input(reader, out->kind, &out->input);
        }
        break;
    }
    return !reader->failed;
}
