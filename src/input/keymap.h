#ifndef AMB_INPUT_KEYMAP_H
#define AMB_INPUT_KEYMAP_H

#include "base/error.h"

#include <amble/input.h>

typedef struct amb_keymap {
    const struct amb_keymap *parent;
    const amble_binding *bindings;
    uint32_t count;
} amb_keymap;

extern const amb_keymap amb_movement_keymap, amb_seat_keymap;

/* What `key` means in a keymap, which may be null, or in the nearest parent that binds it. */
amble_binding amb_keymap_look_up(const amb_keymap *keymap, amble_key key);

bool amb_check_key(amble_error *error, amble_key key);

#endif
