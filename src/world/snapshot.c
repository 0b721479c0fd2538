/* A snapshot is a label, then the state block without its spare capacity. */
#include "base/hash.h"
#include "world/fields.h"
#include "world/world.h"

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

static bool read_outline(amble_world *world, const char *buffer, size_t size, amb_header *header) {
    amble_error *error = &world->error;
    const amble_defs *defs = world->defs;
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
    if (label.def_count - 1 >= defs->count ||
        label.def_fingerprint != defs->entries[label.def_count - 1].fingerprint)
        return amb_fail(error, AMBLE_ERR_FORMAT, "snapshot", "was made with other definitions");
    return true;
}

amble_status amble_snapshot_restore(amble_world *world, const void *buffer, size_t size) {
    if (!world) return AMBLE_ERR_VALUE;
    amb_header header = {0};
    if (!amb_check_given(&world->error, "snapshot", buffer) ||
        !read_outline(world, buffer, size, &header))
        return world->error.status;
    uint32_t capacity[AMB_TABLE_COUNT];
    for (int table = 0; table < AMB_TABLE_COUNT; table++)
        capacity[table] = header.globals.tables[table].used;
    capacity[AMB_NOTICES] += amb_room_to_release(header.globals.tables[AMB_HELD_KEYS].live);
    if (!amb_ensure_capacity(world, capacity)) return world->error.status;

    bool same_structure = header.structure == world->header->structure;
    *world->header = header;
    const char *cursor = (const char *)buffer + sizeof(snapshot_label) + sizeof header;
    for (int table = 0; table < AMB_TABLE_COUNT; table++) {
        memcpy(world->pools[table].records, cursor, table_bytes(&header, table));
        cursor += table_bytes(&header, table);
    }
    if (!same_structure) amb_rebuild_caches(world);
    amb_list_usables(world); /* which are no part of the structure */
    amb_reindex_props(world);
    world->events.count = 0;
    return AMBLE_OK;
}
