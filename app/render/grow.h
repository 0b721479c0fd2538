/* Arrays that grow. */
#ifndef APP_RENDER_GROW_H
#define APP_RENDER_GROW_H

#include <stdlib.h>

/* Returns `items` with room for `count`, or null without the memory, which leaves it as it was. */
static inline void *grow(void *items, size_t *capacity, size_t count, size_t item_size) {
    if (items && count <= *capacity) return items;
    size_t wanted = count + count / 2 + 16;
    void *grown = realloc(items, wanted * item_size);
    if (grown) *capacity = wanted;
    return grown;
}

#endif
