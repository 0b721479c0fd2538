/* A snapshot is a label, then the state block without its spare capacity. */
#include "world/snapshot.h"

#include "base/hash.h"
#include "world/fields.h"

#include <amble/snapshot.h>

typedef struct snapshot_label {
    uint64_t magic;
    uint64_t layout; /* tells one build's records from another's */
    uint64_t def_count, def_fingerprint;
} snapshot_label;

static const uint64_t snapshot_magic = UINT64_C(0x706e73656c626d61);

static uint64_t layout_fingerprint(void) {
    uint64_t hash = amb_hash(amb_hash_text(AMB_HASH_START, amble_version()), sizeof(amb_header));
    for (int table = 0; table < AMB_TABLE_COUNT; table++)
        hash = amb_hash(hash, amb_table_schemas[table].record_size);
    return hash;
}

static size_t table_bytes(const amb_header *header, int table) {
    return (size_t)header->globals.tables[table].used * amb_table_schemas[table].record_size;
}

static uint64_t snapshot_bytes(const amb_header *header) {
    uint64_t bytes = sizeof(snapshot_label) + sizeof *header;
    for (int table = 0; table < AMB_TABLE_COUNT; table++)
        bytes +=
            (uint64_t)header->globals.tables[table].used * amb_table_schemas[table].record_size;
    return bytes;
}

size_t amble_snapshot_size(const amble_world *world) {
    return world ? (size_t)snapshot_bytes(world->header) : 0;
}

static char *put(char *cursor, const void *bytes, size_t size) {
    memcpy(cursor, bytes, size);
    return cursor + size;
}

amble_status amble_snapshot_take(const amble_world *world, void *buffer, size_t capacity) {
    if (!world || !buffer || capacity < amble_snapshot_size(world)) return AMBLE_ERR_VALUE;
    const amble_defs *defs = world->defs;
    snapshot_label label = {snapshot_magic, layout_fingerprint(), defs->count,
                            defs->entries[defs->count - 1].fingerprint};
    char *cursor = put(buffer, &label, sizeof label);
    cursor = put(cursor, world->header, sizeof *world->header);
    for (int table = 0; table < AMB_TABLE_COUNT; table++)
        cursor = put(cursor, world->pools[table].records, table_bytes(world->header, table));
    return AMBLE_OK;
}

bool amb_is_as_snapshot(const amble_world *world, const void *buffer) {
    const char *cursor = (const char *)buffer + sizeof(snapshot_label);
    if (memcmp(cursor, (const char *)world->header, sizeof *world->header) != 0) return false;
    cursor += sizeof *world->header;
    for (int table = 0; table < AMB_TABLE_COUNT; table++) {
        size_t size = table_bytes(world->header, table);
        if (memcmp(cursor, world->pools[table].records, size) != 0) return false;
        cursor += size;
    }
    return true;
}

static bool check_same_defs(amble_world *world, uint64_t count, uint64_t fingerprint) {
    const amble_defs *defs = world->defs;
    return (count - 1 < defs->count && fingerprint == defs->entries[count - 1].fingerprint) ||
           amb_fail(&world->error, AMBLE_ERR_FORMAT, "snapshot", "was made with other definitions");
}

static bool read_outline(amble_world *world, const char *buffer, size_t size, amb_header *header) {
    amble_error *error = &world->error;
    snapshot_label label;
    if (size < sizeof label + sizeof *header)
        return amb_fail(error, AMBLE_ERR_FORMAT, "snapshot", "is cut off");
    memcpy(&label, buffer, sizeof label);
    memcpy(header, buffer + sizeof label, sizeof *header);

    if (label.magic != snapshot_magic)
        return amb_fail(error, AMBLE_ERR_FORMAT, "snapshot", "is not a snapshot");
    if (label.layout != layout_fingerprint())
        return amb_fail(error, AMBLE_ERR_VERSION, "snapshot", "is from another build of amble");
    if (size < snapshot_bytes(header))
        return amb_fail(error, AMBLE_ERR_FORMAT, "snapshot", "is cut off");
    return check_same_defs(world, label.def_count, label.def_fingerprint);
}

bool amb_make_room_for_state(amble_world *world, const amb_header *header) {
    uint32_t capacity[AMB_TABLE_COUNT];
    for (int table = 0; table < AMB_TABLE_COUNT; table++)
        capacity[table] = header->globals.tables[table].used;
    capacity[AMB_NOTICES] += amb_room_to_release(header->globals.tables[AMB_HELD_KEYS].live);
    return amb_ensure_capacity(world, capacity);
}

void amb_open_snapshot(const void *buffer, amb_stored_state *out) {
    memcpy(&out->header, (const char *)buffer + sizeof(snapshot_label), sizeof out->header);
    out->size = sizeof(snapshot_label) + sizeof out->header;
    for (int table = 0; table < AMB_TABLE_COUNT; table++) {
        out->tables[table] = (const char *)buffer + out->size;
        out->size += table_bytes(&out->header, table);
    }
}

bool amb_prepare_snapshot(amble_world *world, const void *buffer, size_t size,
                          amb_stored_state *out) {
    if (!amb_check_given(&world->error, "snapshot", buffer) ||
        !read_outline(world, buffer, size, &out->header))
        return false;
    amb_open_snapshot(buffer, out);
    return amb_make_room_for_state(world, &out->header);
}

bool amb_prepare_copy(amble_world *world, const amble_world *from, amb_stored_state *out) {
    const amble_defs *defs = from->defs;
    *out = (amb_stored_state){.header = *from->header};
    for (int table = 0; table < AMB_TABLE_COUNT; table++)
        out->tables[table] = from->pools[table].records;
    return check_same_defs(world, defs->count, defs->entries[defs->count - 1].fingerprint) &&
           amb_make_room_for_state(world, &out->header);
}

void amb_adopt_state(amble_world *world, const amb_stored_state *state) {
    bool same_structure = state->header.structure == world->header->structure;
    *world->header = state->header;
    for (int table = 0; table < AMB_TABLE_COUNT; table++)
        memcpy(world->pools[table].records, state->tables[table],
               table_bytes(world->header, table));
    if (!same_structure) amb_rebuild_caches(world);
    amb_list_usables(world); /* which are no part of the structure */
    amb_reindex_props(world);
    world->events.count = 0;
}

amble_status amble_snapshot_restore(amble_world *world, const void *buffer, size_t size) {
    if (!world) return AMBLE_ERR_VALUE;
    amb_stored_state state;
    if (!amb_prepare_snapshot(world, buffer, size, &state)) return world->error.status;
    amb_adopt_state(world, &state);
    if (world->keeper) world->tell_keeper(world, NULL);
    return AMBLE_OK;
}
