/* The host's bytes, which lie in a table of chunks, in order. */
#include "world/commands/commands.h"

#include <amble/data.h>

#include <string.h>

static bool is_within_data(uint32_t offset, uint32_t size) {
    return offset <= AMBLE_DATA_LIMIT && size <= AMBLE_DATA_LIMIT - offset;
}

static bool make_room_for_data(amble_world *world, uint32_t offset, uint32_t size) {
    if (!is_within_data(offset, size)) {
        return amb_fail(&world->error, AMBLE_ERR_VALUE, "offset", "and size reach beyond %d bytes",
                        AMBLE_DATA_LIMIT);
    }
    uint32_t chunks = (offset + size + AMB_CHUNK_SIZE - 1) / AMB_CHUNK_SIZE;
    uint32_t present = amb_used(world, AMB_CHUNKS);
    return chunks <= present || amb_make_room(world, AMB_CHUNKS, chunks - present);
}

/* How much of `size` bytes from `offset` lies in the first chunk that they touch. */
static uint32_t part_in_chunk(uint32_t offset, uint32_t size) {
    uint32_t rest = AMB_CHUNK_SIZE - offset % AMB_CHUNK_SIZE;
    return size < rest ? size : rest;
}

static const uint8_t *data_at(const amble_world *world, uint32_t offset) {
    static const uint8_t unwritten[AMB_CHUNK_SIZE] = {0};
    if (offset / AMB_CHUNK_SIZE >= amb_used(world, AMB_CHUNKS)) return unwritten;
    const amb_chunk *chunk = amb_at(world, AMB_CHUNKS, offset / AMB_CHUNK_SIZE);
    return chunk->bytes + offset % AMB_CHUNK_SIZE;
}

bool amb_do_set_data(amb_order *order) {
    amble_world *world = order->world;
    const amble_data_patch *patch = &order->command->as.patch;
    if (patch->size < offsetof(amble_data_patch, bytes) || patch->size > sizeof *patch)
        return amb_fail(order->error, AMBLE_ERR_VALUE, "size", "is not that of a patch");
    uint32_t size = patch->size - (uint32_t)offsetof(amble_data_patch, bytes);
    if (!make_room_for_data(world, patch->offset, size)) return false;
    for (uint32_t i = 0; i < size; i++) {
        uint32_t at = patch->offset + i;
        while (amb_used(world, AMB_CHUNKS) <= at / AMB_CHUNK_SIZE)
            amb_pool_take(&world->pools[AMB_CHUNKS]);
        amb_chunk *chunk = amb_at(world, AMB_CHUNKS, at / AMB_CHUNK_SIZE);
        chunk->bytes[at % AMB_CHUNK_SIZE] = patch->bytes[i];
    }
    return true;
}

amble_status amble_data_read(const amble_world *world, uint32_t offset, void *out, uint32_t size) {
    if (!world || !out || !is_within_data(offset, size)) return AMBLE_ERR_VALUE;
    for (uint32_t done = 0, part; done < size; done += part) {
        part = part_in_chunk(offset + done, size - done);
        memcpy((char *)out + done, data_at(world, offset + done), part);
    }
    return AMBLE_OK;
}

amble_status amble_data_write(amble_world *world, uint32_t offset, const void *bytes,
                              uint32_t size) {
    if (!world) return AMBLE_ERR_VALUE;
    if (!amb_check_given(&world->error, "bytes", bytes) || !make_room_for_data(world, offset, size))
        return world->error.status;
    for (uint32_t done = 0, part; done < size; done += part) {
        const char *source = (const char *)bytes + done;
        part = part_in_chunk(offset + done, size - done);
        if (memcmp(source, data_at(world, offset + done), part) == 0) continue;
        amble_command command = {.kind = AMBLE_COMMAND_SET_DATA, .as.patch.offset = offset + done};
        command.as.patch.size = (uint32_t)offsetof(amble_data_patch, bytes) + part;
        command.size = (uint32_t)offsetof(amble_command, as) + command.as.patch.size;
        memcpy(command.as.patch.bytes, source, part);
        amble_world_apply(world, &command, NULL);
    }
    return AMBLE_OK;
}

void amb_copy_data(amble_world *to, const amble_world *from) {
    uint32_t ours = amb_used(to, AMB_CHUNKS), theirs = amb_used(from, AMB_CHUNKS);
    for (uint32_t i = 0; i < ours || i < theirs; i++)
        amble_data_write(to, i * AMB_CHUNK_SIZE, data_at(from, i * AMB_CHUNK_SIZE), AMB_CHUNK_SIZE);
}
