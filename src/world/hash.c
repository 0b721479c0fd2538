/* Hashes the state field by field, so that neither capacity nor the layout of structs shows. */
#include "base/hash.h"

#include "world/fields.h"
#include "world/world.h"

#include <amble/snapshot.h>

static uint64_t hash_record(uint64_t hash, const amb_schema *schema, const void *record) {
    for (uint32_t i = 0; i < schema->field_count; i++) {
        const amb_field *field = &schema->fields[i];
        const unsigned char *bytes = (const unsigned char *)record + field->offset;
        if (field->type != AMB_BYTE) hash = amb_hash_words(hash, bytes, field->bytes);
        for (size_t k = 0; field->type == AMB_BYTE && k < field->bytes; k++)
            hash = amb_hash(hash, bytes[k]);
    }
    return hash;
}

uint64_t amble_world_hash(const amble_world *world) {
    if (!world) return 0;
    const amb_globals *globals = amb_globals_of(world);
    uint64_t hash = hash_record(AMB_HASH_START, &amb_globals_schema, globals);
    for (uint32_t i = 0; amble_tuning_field_at(i); i++) {
        const char *value = (const char *)&globals->tuning + amble_tuning_field_at(i)->offset;
        hash = amb_hash_words(hash, value, sizeof(uint32_t));
    }
    for (int table = 0; table < AMB_TABLE_COUNT; table++) {
        for (uint32_t index = 0; index < globals->tables[table].used; index++) {
            /* Of a free slot this is all that counts: it decides the ids that are yet to come. */
            const amb_slot *slot = amb_pool_at(&world->pools[table], index);
            hash = amb_hash_words(hash, slot, sizeof *slot);
            if (amb_is_live(slot)) hash = hash_record(hash, &amb_table_schemas[table], slot);
        }
    }
    return hash;
}
