/* A growing array. Zeroed, it is empty. */
#ifndef AMIO_LIST_H
#define AMIO_LIST_H

#include <stddef.h>

typedef struct amio_list {
    void *items;
    size_t count, capacity;
} amio_list;

/* Adds `count` uninitialised items, at least one, and returns the first; null if memory ran out.
 * The items may move. */
void *amio_list_add(amio_list *list, size_t item_size, size_t count);

/* Adds a copy of one item, and returns it; null if memory ran out. */
void *amio_list_push(amio_list *list, const void *item, size_t item_size);

void amio_list_free(amio_list *list);

#endif
