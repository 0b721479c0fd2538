/* One texture that holds every letter and portrait at the size at which it is shown. */
#ifndef APP_WINDOW_UI_PATCHES_H
#define APP_WINDOW_UI_PATCHES_H

#include <stdbool.h>
#include <stdint.h>

enum { PATCH_UNIT = 0, PATCH_SLOTS = 4096 };

/* What a picture shows. `source` is null for a letter. */
typedef struct patch_key {
    const void *source;
    uint32_t code, pixels;
} patch_key;

typedef struct patch {
    patch_key key;
    int x, y, width, height;
    int left, top; /* of a letter's picture, from the pen */
} patch;

typedef struct patches {
    uint32_t texture;
    int x, y, row_height; /* where the next picture goes */
    uint32_t count;
    patch slots[PATCH_SLOTS]; /* a hash table, in which a free slot's key has no pixels */
} patches;

void patches_open(patches *store);
void patches_close(patches *store);

/* Call these between frames. The second clears it only before it would run out of room. */
void patches_clear(patches *store);
void patches_tidy(patches *store);

/* Null if it is not there. */
const patch *patches_find(patches *store, patch_key key);

/* Stores RGBA pixels under the key and size of `wanted`. Null if there is no room. */
const patch *patches_add(patches *store, patch wanted, const uint8_t *pixels);

#endif
