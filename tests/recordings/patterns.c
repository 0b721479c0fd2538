#include "patterns.h"

#include <string.h>

bool is_command_kind(const samples *in, uint32_t kind) {
    amble_command empty = {.size = offsetof(amble_command, as), .kind = kind};
    amble_world_apply(in->scene.world, &empty, NULL);
    return kind == AMBLE_COMMAND_TRAVEL ||
           strcmp(amble_world_error(in->scene.world)->field, "kind") != 0;
}

static void keep_command(void *kept, const amble_command *command) {
    memcpy(kept, command, command->size);
}

amble_command trimmed_sample(uint32_t kind) {
    amble_command trimmed = {.size = offsetof(amble_command, as), .kind = kind};
    if (kind == AMBLE_COMMAND_TRAVEL) return trimmed;
    samples in = samples_create(NULL);
    amble_command sample = sample_command(&in, kind);
    assert_ok(amble_world_observe(in.scene.world, keep_command, &trimmed));
    assert_ok(amble_world_apply(in.scene.world, &sample, NULL));
    scene_free(&in.scene);
    return trimmed;
}

/* Padding, and a size that nothing reads. */
static bool is_carried(uint32_t kind, size_t offset) {
    if (kind == AMBLE_COMMAND_SET_ZONE) return offset != offsetof(amble_zone_config, camera.size);
    if (kind == AMBLE_COMMAND_CONNECT || kind == AMBLE_COMMAND_TELL ||
        kind == AMBLE_COMMAND_SET_ORIGIN)
        return offset < sizeof(amble_id) + sizeof(uint32_t);
    return true;
}

amble_command patterned(amble_command model) {
    uint32_t size = model.size - (uint32_t)offsetof(amble_command, as);
    amble_command command = {.size = model.size, .kind = model.kind};
    command.target = (amble_id)AMBLE_KIND_SEAT << 49 | (amble_id)model.kind << 26 | 300;
    for (uint32_t offset = 0; offset < size; offset += sizeof(uint32_t)) {
        uint32_t word = is_carried(model.kind, offset) ? 1000 * model.kind + offset : 0;
        memcpy((char *)&command.as + offset, &word, sizeof word);
    }
    if (size && model.as.tuning.size == size) command.as.tuning.size = size;
    return command;
}
