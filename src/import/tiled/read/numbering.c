#include "import/tiled/read/numbering.h"

#include <stdlib.h>

typedef struct amio_numbered {
    uint64_t key;
    uint32_t number;
} slot;

/* The key's slot, or the free one where it belongs. */
static slot *slot_for(const amio_numbering *table, uint64_t key) {
    const uint64_t golden_ratio = 0x9E3779B97F4A7C15U;
    uint64_t hash = key * golden_ratio;
    size_t at = (size_t)((hash ^ hash >> 32) * golden_ratio >> 32);
    for (;; at++) {
        slot *found = &table->slots[at & (table->capacity - 1)];
        if (!found->number || found->key == key) return found;
    }
}

uint32_t amio_numbering_find(const amio_numbering *table, uint64_t key) {
    return table->capacity ? slot_for(table, key)->number : 0;
}

static bool grow(amio_numbering *table) {
    amio_numbering grown = {NULL, table->count, table->capacity ? table->capacity * 2 : 64};
    grown.slots = calloc(grown.capacity, sizeof(slot));
    if (!grown.slots) return false;
    for (size_t i = 0; i < table->capacity; i++) {
        if (table->slots[i].number) *slot_for(&grown, table->slots[i].key) = table->slots[i];
    }
    free(table->slots);
    *table = grown;
    return true;
}

bool amio_numbering_add(amio_numbering *table, uint64_t key, uint32_t number) {
    if (table->count * 2 >= table->capacity && !grow(table)) return false;
    *slot_for(table, key) = (slot){key, number};
    table->count++;
    return true;
}

void amio_numbering_free(amio_numbering *table) {
    free(table->slots);
    *table = (amio_numbering){0};
}
