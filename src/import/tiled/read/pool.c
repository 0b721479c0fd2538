#include "import/tiled/read/pool.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK_SIZE = 1 << 16, ALIGNMENT = 8 };

static char *add_block(amio_pool *pool, size_t size) {
    void *block = calloc(1, size);
    if (block && amio_list_push(&pool->blocks, &block, sizeof block)) return block;
    free(block);
    return NULL;
}

void *amio_pool_take(amio_pool *pool, size_t count, size_t size) {
    if (count > SIZE_MAX / 2 / size) return NULL;
    size_t bytes = count ? (count * size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT : ALIGNMENT;
    if (bytes > BLOCK_SIZE / 8) return add_block(pool, bytes);
    if (bytes > pool->spare_size) {
        char *block = add_block(pool, BLOCK_SIZE);
        if (!block) return NULL;
        pool->spare = block;
        pool->spare_size = BLOCK_SIZE;
    }
    pool->spare += bytes;
    pool->spare_size -= bytes;
    return pool->spare - bytes;
}

char *amio_pool_text(amio_pool *pool, const char *text, size_t length) {
    char *copy = amio_pool_take(pool, length + 1, 1);
    if (copy && length) memcpy(copy, text, length);
    return copy;
}

void amio_pool_free(amio_pool *pool) {
    for (size_t i = 0; i < pool->blocks.count; i++) free(((void **)pool->blocks.items)[i]);
    amio_list_free(&pool->blocks);
    *pool = (amio_pool){0};
}
