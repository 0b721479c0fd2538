/* Records in numbered slots. Which slot is handed out next depends only on what was taken and
 * given back before, never on the capacity, so equal histories give equal ids. */
#ifndef AMB_BASE_POOL_H
#define AMB_BASE_POOL_H

#include <amble/base.h>

#include <stdbool.h>

#define AMB_NONE UINT32_MAX       /* no slot */
#define AMB_LIVE (UINT32_MAX - 1) /* as `next_free`: the slot is in use */

/* The parts of an amble_id, lowest first; its kind is above them. */
enum { AMB_SLOT_BITS = 26, AMB_GENERATION_BITS = 23, AMB_SLOT_LIMIT = 1 << AMB_SLOT_BITS };

/* The start of every record. */
typedef struct amb_slot {
    uint32_t generation; /* never 0 */
    uint32_t next_free;
} amb_slot;

/* The start of every record that the host has an id for. */
typedef struct amb_thing {
    amb_slot slot;
    amble_def name;
    uint32_t tag;
} amb_thing;

/* An amble_id in two words. It may outlive its thing. */
typedef struct amb_reference {
    uint32_t low, high;
} amb_reference;

static inline amb_reference amb_refer_to(amble_id id) {
    return (amb_reference){(uint32_t)id, (uint32_t)(id >> 32)};
}

static inline amble_id amb_referred(amb_reference reference) {
    return (amble_id)reference.high << 32 | reference.low;
}

typedef struct amb_table {
    uint32_t used; /* slots below this are live or on the free list */
    uint32_t live;
    uint32_t first_free;
} amb_table;

/* Where a table's records lie at present. */
typedef struct amb_pool {
    amb_table *table;
    void *records;
    uint32_t record_size;
    uint32_t capacity;
} amb_pool;

static inline void *amb_pool_at(const amb_pool *pool, uint32_t index) {
    return (char *)pool->records + (size_t)index * pool->record_size;
}

static inline bool amb_is_live(const amb_slot *slot) {
    return slot->next_free == AMB_LIVE;
}

/* Returns the index of a zeroed record. The caller has made sure of room. */
uint32_t amb_pool_take(const amb_pool *pool);

void amb_pool_give_back(const amb_pool *pool, uint32_t index);
void amb_pool_clear(const amb_pool *pool);

#endif
