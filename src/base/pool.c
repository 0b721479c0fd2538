#include "base/pool.h"

#include <string.h>

static void reset_record(const amb_pool *pool, uint32_t index, amb_slot slot) {
    void *record = amb_pool_at(pool, index);
    memset(record, 0, pool->record_size);
    memcpy(record, &slot, sizeof slot);
}

uint32_t amb_pool_take(const amb_pool *pool) {
    amb_table *table = pool->table;
    uint32_t index = table->first_free, generation = 1;
    if (index == AMB_NONE) {
        index = table->used++;
    } else {
        const amb_slot *slot = amb_pool_at(pool, index);
        table->first_free = slot->next_free;
        generation = slot->generation;
    }
    table->live++;
    reset_record(pool, index, (amb_slot){generation, AMB_LIVE});
    return index;
}

void amb_pool_give_back(const amb_pool *pool, uint32_t index) {
    const amb_slot *slot = amb_pool_at(pool, index);
    uint32_t last_generation = (1U << AMB_GENERATION_BITS) - 1;
    uint32_t generation = slot->generation == last_generation ? 1 : slot->generation + 1;
    reset_record(pool, index, (amb_slot){generation, pool->table->first_free});
    pool->table->first_free = index;
    pool->table->live--;
}

void amb_pool_clear(const amb_pool *pool) {
    *pool->table = (amb_table){.first_free = AMB_NONE};
}
