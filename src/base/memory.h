/* Memory from the host's allocator. */
#ifndef AMB_BASE_MEMORY_H
#define AMB_BASE_MEMORY_H

#include <amble/base.h>

#include <stdbool.h>

enum { AMB_CACHE_LINE = 64 };

#ifdef __GNUC__
#define AMB_PREFETCH(address) __builtin_prefetch(address)
#else
#define AMB_PREFETCH(address) ((void)(address))
#endif

typedef struct amb_block {
    void *memory;
    size_t size;
} amb_block;

/* Fills in malloc and free for none. False if only one of the two functions is given. */
bool amb_allocator_choose(const amble_allocator *given, amble_allocator *out);

/* `memory` is null on failure. Sizes are 64 bits wide so that no product wraps on a 32-bit host. */
amb_block amb_allocate(const amble_allocator *allocator, uint64_t size);

/* An empty block is ignored. */
void amb_release(const amble_allocator *allocator, amb_block block);

/* Makes a block, which may be empty, at least that large, and keeps what it holds. It grows by
 * doubling. False if memory ran out, and then the block is as it was. */
bool amb_grow(const amble_allocator *allocator, amb_block *block, uint64_t size);

/* Lays arrays out in one block: once without `memory` to learn the size, then again with it. */
typedef struct amb_layout {
    char *memory;
    uint64_t size;
} amb_layout;

void *amb_lay_out(amb_layout *layout, uint64_t count, size_t item_size);

/* The same, starting on a cache line. Not for a block that is copied. */
void *amb_lay_out_lines(amb_layout *layout, uint64_t count, size_t item_size);

#endif
