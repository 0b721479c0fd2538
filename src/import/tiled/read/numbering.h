/* A hash table from keys to numbers above 0. Zeroed, it is empty. */
#ifndef AMIO_NUMBERING_H
#define AMIO_NUMBERING_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct amio_numbering {
    struct amio_numbered *slots;
    size_t count, capacity;
} amio_numbering;

/* 0 if the key has none. */
uint32_t amio_numbering_find(const amio_numbering *table, uint64_t key);

/* For a key that has none yet. False if memory ran out. */
bool amio_numbering_add(amio_numbering *table, uint64_t key, uint32_t number);

void amio_numbering_free(amio_numbering *table);

#endif
