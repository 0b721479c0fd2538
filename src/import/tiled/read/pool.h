/* Memory for many small things that are freed together. Zeroed, it is empty. */
#ifndef AMIO_POOL_H
#define AMIO_POOL_H

#include "io/list.h"

typedef struct amio_pool {
    amio_list blocks; /* void *, from malloc */
    char *spare;
    size_t spare_size;
} amio_pool;

/* Zeroed, and aligned for a pointer or a double. Both return null if memory ran out. */
void *amio_pool_take(amio_pool *pool, size_t count, size_t size);
char *amio_pool_text(amio_pool *pool, const char *text, size_t length);

void amio_pool_free(amio_pool *pool);

#endif
