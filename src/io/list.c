#include "io/list.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

void *amio_list_add(amio_list *list, size_t item_size, size_t count) {
    size_t limit = SIZE_MAX / 2 / item_size;
    if (count > limit - list->count) return NULL;
    size_t needed = list->count + count;
    if (needed > list->capacity) {
        size_t capacity = needed > 2 * list->capacity ? needed : 2 * list->capacity;
        void *items = realloc(list->items, capacity * item_size);
        if (!items) return NULL;
        list->items = items;
        list->capacity = capacity;
    }
    void *first = (char *)list->items + list->count * item_size;
    list->count = needed;
    return first;
}

void *amio_list_push(amio_list *list, const void *item, size_t item_size) {
    void *added = amio_list_add(list, item_size, 1);
    return added ? memcpy(added, item, item_size) : NULL;
}

void amio_list_free(amio_list *list) {
    free(list->items);
    *list = (amio_list){0};
}
