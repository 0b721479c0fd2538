/* A command is its kind, its target and its payload. */
#include "base/sized.h"
#include "wire/payloads.h"
#include "wire/wire.h"

#include <string.h>

enum { COMMAND_HEAD = offsetof(amble_command, as), PATCH_HEAD = offsetof(amble_data_patch, bytes) };

static bool put_patch(amb_writer *writer, const amble_data_patch *patch) {
    if (patch->size < PATCH_HEAD) return false;
    amb_put_varint(writer, patch->offset);
    amb_put_varint(writer, patch->size - PATCH_HEAD);
    amb_put_bytes(writer, patch->bytes, patch->size - PATCH_HEAD);
    return true;
}

static void get_patch(amb_reader *reader, amble_data_patch *patch) {
    patch->offset = amb_get_varint32(reader);
    amb_reader part = amb_get_part(reader);
    if (part.left > sizeof patch->bytes) amb_spoil(reader);
    if (reader->failed) return;
    if (part.left) memcpy(patch->bytes, part.bytes, part.left);
    patch->size = PATCH_HEAD + (uint32_t)part.left;
}

static amb_form form_of_config(const amb_payload *payload, amb_tuning_members *room) {
    return payload->shape == AMB_PAYLOAD_TUNING ? amb_tuning_form(room) : payload->form;
}

static bool put_payload(amb_writer *writer, const amb_payload *payload,
                        const amble_command *command) {
    uint32_t given = command->size - COMMAND_HEAD;
    if (payload->shape == AMB_PAYLOAD_FIXED) {
        return given >= payload->size &&
               amb_put_values(writer, payload->form, &command->as, UINT32_MAX);
    }
    uint32_t size = command->as.tuning.size; /* with which each of the others starts too */
    if (size < sizeof size || size > given || size > payload->size) return false;
    if (payload->shape == AMB_PAYLOAD_PATCH) return put_patch(writer, &command->as.patch);
    amb_tuning_members room;
    return size % sizeof size == 0 &&
           amb_put_row(writer, form_of_config(payload, &room), &command->as, size);
}

bool amb_put_command(amb_writer *writer, const amble_command *command) {
    /* The host's may be packed in a stream, with nothing after it and no alignment. */
    amble_command taken = {0};
    memcpy(&taken.size, command, sizeof taken.size);
    if (taken.size < COMMAND_HEAD) return false;
    memcpy(&taken, command, taken.size < sizeof taken ? taken.size : sizeof taken);
    const amb_payload *payload = amb_payload_of(taken.kind);
    amb_put_varint(writer, taken.kind);
    return payload && amb_put_id(writer, taken.target) && put_payload(writer, payload, &taken);
}

amble_status amb_get_command(amb_reader *reader, amble_command *command) {
    memset(command, 0, sizeof *command);
    command->kind = amb_get_varint32(reader);
    if (!command->kind) return AMBLE_ERR_FORMAT;
    const amb_payload *payload = amb_payload_of(command->kind);
    if (!payload) return AMBLE_ERR_VERSION;
    command->target = amb_get_id(reader);
    uint32_t size = payload->size;
    if (payload->shape == AMB_PAYLOAD_FIXED) {
        amb_get_values(reader, payload->form, &command->as, UINT32_MAX);
    } else if (payload->shape == AMB_PAYLOAD_PATCH) {
        get_patch(reader, &command->as.patch);
        size = command->as.patch.size;
    } else {
        amb_tuning_members room;
        bool known = amb_get_row(reader, form_of_config(payload, &room), &command->as, &size);
        if (!known && !reader->failed) return AMBLE_ERR_VERSION;
        command->as.tuning.size = size = size ? size : (uint32_t)sizeof size;
    }
    command->size = COMMAND_HEAD + size;
    return reader->failed ? AMBLE_ERR_FORMAT : AMBLE_OK;
}

size_t amble_command_encode(const amble_command *command, void *buffer, size_t capacity) {
    uint8_t bytes[AMB_COMMAND_BYTE_LIMIT];
    amb_writer writer = {bytes, sizeof bytes, 0};
    if (!command || !amb_put_command(&writer, command)) return 0;
    if (buffer && writer.size <= capacity) memcpy(buffer, bytes, writer.size);
    return writer.size;
}

amble_status amble_command_decode(const void *bytes, size_t size, amble_command *out,
                                  uint32_t out_size, size_t *used) {
    if (used) *used = 0;
    if ((size && !bytes) || !out || out_size < COMMAND_HEAD) return AMBLE_ERR_VALUE;
    amb_reader reader = {bytes, size, false};
    amble_command command;
    amble_status status = amb_get_command(&reader, &command);
    if (status != AMBLE_OK) return status;
    if (command.size > out_size) return AMBLE_ERR_VERSION;
    if (used) *used = size - reader.left;
    return amb_give(out, out_size, &command, sizeof command);
}
