#include "patches.h"

#include "render/shader.h"

#include <string.h>

enum { SIDE = 2048 };

void patches_open(patches *store) {
    store->texture = texture_create(GL_TEXTURE_2D, PATCH_UNIT, GL_NEAREST, GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, SIDE, SIDE, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
}

void patches_close(patches *store) {
    glDeleteTextures(1, &store->texture);
}

void patches_clear(patches *store) {
    memset(store->slots, 0, sizeof store->slots);
    store->x = store->y = store->row_height = 0;
    store->count = 0;
}

void patches_tidy(patches *store) {
    if (store->y >= SIDE * 3 / 4 || store->count >= PATCH_SLOTS / 2) patches_clear(store);
}

static patch *slot_of(patches *store, patch_key key) {
    for (uint32_t i = key.code * 31 + key.pixels * 4099;; i++) {
        patch *slot = &store->slots[i % PATCH_SLOTS];
        patch_key held = slot->key;
        bool same = held.source == key.source && held.code == key.code && held.pixels == key.pixels;
        if (same || !held.pixels) return slot;
    }
}

const patch *patches_find(patches *store, patch_key key) {
    const patch *slot = slot_of(store, key);
    return slot->key.pixels ? slot : NULL;
}

const patch *patches_add(patches *store, patch wanted, const uint8_t *pixels) {
    if (wanted.width > SIDE || store->count + 1 == PATCH_SLOTS) return NULL;
    if (store->x + wanted.width > SIDE) {
        store->y += store->row_height;
        store->x = store->row_height = 0;
    }
    if (store->y + wanted.height > SIDE) return NULL;
    wanted.x = store->x;
    wanted.y = store->y;
    store->x += wanted.width;
    if (wanted.height > store->row_height) store->row_height = wanted.height;
    store->count++;
    glActiveTexture(GL_TEXTURE0 + PATCH_UNIT);
    glTexSubImage2D(GL_TEXTURE_2D, 0, wanted.x, wanted.y, wanted.width, wanted.height, GL_RGBA,
                    GL_UNSIGNED_BYTE, pixels);
    patch *slot = slot_of(store, wanted.key);
    *slot = wanted;
    return slot;
}
