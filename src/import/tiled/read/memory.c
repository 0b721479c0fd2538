#include "import/tiled/read/reader.h"

#include <string.h>

void *amio_tmx_keep(amio_tmx_reader *reader, size_t count, size_t size) {
    void *memory = amio_pool_take(&reader->map->pool, count, size);
    return amio_builder_has(reader->builder, memory) ? memory : NULL;
}

void *amio_tmx_keep_list(amio_tmx_reader *reader, const amio_list *list, size_t size) {
    void *copy = amio_tmx_keep(reader, list->count, size);
    if (copy && list->count) memcpy(copy, list->items, list->count * size);
    return copy;
}

const char *amio_tmx_keep_text(amio_tmx_reader *reader, const char *text) {
    const char *copy = *text ? amio_pool_text(&reader->map->pool, text, strlen(text)) : "";
    return amio_builder_has(reader->builder, copy) ? copy : "";
}

void *amio_tmx_borrow(amio_tmx_reader *reader, size_t count, size_t size) {
    void *memory = amio_pool_take(&reader->scratch, count, size);
    return amio_builder_has(reader->builder, memory) ? memory : NULL;
}
