#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { ARRAY_ALIGNMENT = 16 };

static void *allocate_with_malloc(void *user, size_t size) {
    (void)user;
    return malloc(size);
}

static void release_with_free(void *user, void *memory, size_t size) {
    (void)user;
    (void)size;
    free(memory);
}

bool amb_allocator_choose(const amble_allocator *given, amble_allocator *out) {
    if (given && (given->allocate || given->release)) {
        *out = *given;
        return given->allocate && given->release;
    }
    *out = (amble_allocator){allocate_with_malloc, release_with_free, NULL};
    return true;
}

amb_block amb_allocate(const amble_allocator *allocator, uint64_t size) {
    if (size > SIZE_MAX / 2) return (amb_block){0};
    size_t bytes = size ? (size_t)size : 1;
    return (amb_block){allocator->allocate(allocator->user, bytes), bytes};
}

void amb_release(const amble_allocator *allocator, amb_block block) {
    if (block.memory) allocator->release(allocator->user, block.memory, block.size);
}

void *amb_lay_out(amb_layout *layout, uint64_t count, size_t item_size) {
    void *array = layout->memory ? layout->memory + layout->size : NULL;
    layout->size += (count * item_size + ARRAY_ALIGNMENT - 1) / ARRAY_ALIGNMENT * ARRAY_ALIGNMENT;
    return array;
}

void *amb_lay_out_lines(amb_layout *layout, uint64_t count, size_t item_size) {
    char *array = amb_lay_out(layout, count * item_size + AMB_CACHE_LINE, 1);
    return array ? array + (AMB_CACHE_LINE - (uintptr_t)array % AMB_CACHE_LINE) : NULL;
}

bool amb_grow(const amble_allocator *allocator, amb_block *block, uint64_t size) {
    if (size <= block->size) return true;
    uint64_t doubled = 2 * (uint64_t)block->size;
    amb_block grown = amb_allocate(allocator, size > doubled ? size : doubled);
    if (!grown.memory) return false;
    if (block->memory) memcpy(grown.memory, block->memory, block->size);
    amb_release(allocator, *block);
    *block = grown;
    return true;
}
