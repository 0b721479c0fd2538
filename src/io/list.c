#include "io/list.h"

#include <jansson.h>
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

const char *amio_name_at(const amio_list *list, size_t item_size, size_t index) {
    return *(const char *const *)(const void *)((const char *)list->items + index * item_size);
}

uint32_t amio_number_of(const amio_list *list, size_t item_size, const char *name) {
    uint32_t number = (uint32_t)json_integer_value(json_object_get(list->numbers, name));
    for (size_t i = list->numbered; !number && i < list->count; i++) {
        if (strcmp(amio_name_at(list, item_size, i), name) == 0) number = (uint32_t)i + 1;
    }
    return number;
}

/* If memory runs out, the rest are left to the search. */
static void number_the_rest(amio_list *list, size_t item_size) {
    if (!list->numbers) list->numbers = json_object();
    for (; list->numbers && list->numbered < list->count; list->numbered++) {
        const char *name = amio_name_at(list, item_size, list->numbered);
        if (json_object_get(list->numbers, name)) continue;
        json_t *number = json_integer((json_int_t)list->numbered + 1);
        if (json_object_set_new_nocheck(list->numbers, name, number) != 0) return;
    }
}

void *amio_list_put(amio_list *list, const void *item, size_t item_size) {
    uint32_t number = amio_number_of(list, item_size, *(const char *const *)item);
    if (number) return memcpy((char *)list->items + (number - 1) * item_size, item, item_size);
    void *added = amio_list_push(list, item, item_size);
    number_the_rest(list, item_size);
    return added;
}

void amio_list_free(amio_list *list) {
    json_decref(list->numbers);
    free(list->items);
    *list = (amio_list){0};
}
