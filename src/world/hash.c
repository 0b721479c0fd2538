/* Hashes the state, record by record, so that capacity does not show.
 *
 * A record's words are weighted and summed. Unlike a chain of mixing, the products do not wait for
 * each other; and a field that is added at a record's end leaves the hash as it was while it is 0.
 */
#include "base/hash.h"

#include "world/fields.h"
#include "world/world.h"

#include <amble/snapshot.h>

/* Each is odd, so no change to a single word goes unseen. */
#define STIRRED(n) (((n) ^ ((n) >> 31)) * UINT64_C(0xbf58476d1ce4e5b9))
#define WEIGHT(i) (STIRRED(STIRRED(((i) + 1) * UINT64_C(0x9e3779b97f4a7c15))) | 1)
#define WEIGHTS_4(i) WEIGHT(i), WEIGHT((i) + 1), WEIGHT((i) + 2), WEIGHT((i) + 3)
#define WEIGHTS_16(i) WEIGHTS_4(i), WEIGHTS_4((i) + 4), WEIGHTS_4((i) + 8), WEIGHTS_4((i) + 12)

enum { RUN_WORDS = 64 };
static const uint64_t word_weights[RUN_WORDS] = {WEIGHTS_16(0), WEIGHTS_16(16), WEIGHTS_16(32),
                                                 WEIGHTS_16(48)};

/* A long record is weighed in runs, each with a further weight of its own. */
static uint64_t run_weight(size_t word) {
    return amb_hash(AMB_HASH_START, word / RUN_WORDS) | 1;
}

static uint64_t word_at(const unsigned char *bytes, size_t index) {
    uint32_t word;
    memcpy(&word, bytes + index * sizeof word, sizeof word);
    return word;
}

static uint64_t weigh_run(const unsigned char *run, size_t count) {
    uint64_t sum = 0;
    size_t i = 0;
    for (; i + 4 <= count; i += 4)
        sum += word_at(run, i) * word_weights[i] + word_at(run, i + 1) * word_weights[i + 1] +
               word_at(run, i + 2) * word_weights[i + 2] +
               word_at(run, i + 3) * word_weights[i + 3];
    for (; i < count; i++) sum += word_at(run, i) * word_weights[i];
    return sum;
}

static bool low_bytes_come_first(void) {
#ifdef AMBLE_NO_SIMD
    return false; /* so that the other way is tested too */
#else
    const uint32_t one = 1;
    return *(const unsigned char *)&one;
#endif
}

/* Weighs each field that is a byte as it would lie in a little-endian word, in place of how it does
 * lie in this machine's. */
static uint64_t reweigh_bytes(uint64_t sum, const amb_schema *schema, const unsigned char *record) {
    for (const amb_field *field = schema->fields; field < schema->fields + schema->field_count;
         field++) {
        size_t end = field->type == AMB_BYTE ? (size_t)field->offset + field->bytes : 0;
        for (size_t at = field->offset; at < end; at++) {
            uint64_t weight = word_weights[at / 4 % RUN_WORDS] * run_weight(at / 4);
            if (at % 4 == 0) sum -= word_at(record, at / 4) * weight;
            sum += ((uint64_t)record[at] << 8 * (at % 4)) * weight;
        }
    }
    return sum;
}

static uint64_t weigh_record(const amb_schema *schema, const void *record) {
    const unsigned char *bytes = record;
    size_t count = schema->record_size / sizeof(uint32_t);
    uint64_t sum = 0;
    for (size_t i = 0; i < count; i += RUN_WORDS)
        sum +=
            weigh_run(bytes + 4 * i, count - i < RUN_WORDS ? count - i : RUN_WORDS) * run_weight(i);
    return low_bytes_come_first() ? sum : reweigh_bytes(sum, schema, bytes);
}

uint64_t amble_world_hash(const amble_world *world) {
    if (!world) return 0;
    const amb_globals *globals = amb_globals_of(world);
    uint64_t hash = amb_hash(AMB_HASH_START, weigh_record(&amb_globals_schema, globals));
    for (int table = 0; table < AMB_TABLE_COUNT; table++) {
        for (uint32_t index = 0; index < globals->tables[table].used; index++) {
            /* Of a free slot only this counts: it decides the ids that are yet to come. */
            const amb_slot *slot = amb_pool_at(&world->pools[table], index);
            hash = amb_hash(hash, amb_is_live(slot) ? weigh_record(&amb_table_schemas[table], slot)
                                                    : amb_hash_words(0, slot, sizeof *slot));
        }
    }
    return hash;
}
