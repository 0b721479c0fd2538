#ifndef AMB_INPUT_KEYMAP_H
#define AMB_INPUT_KEYMAP_H

#include "base/error.h"
#include "base/pool.h"

#include <amble/input.h>

typedef struct amb_keymap {
    const struct amb_keymap *parent;
    const amble_binding *bindings;
    uint32_t count;
    amble_def def;
} amb_keymap;

/* One seat's change to a keymap. */
typedef struct amb_rebinding {
    amb_slot slot;
    uint32_t next; /* the seat's next newer one */
    amble_def keymap;
    amble_binding binding;
} amb_rebinding;

typedef struct amb_rebindings {
    const amb_rebinding *records;
    uint32_t first;
} amb_rebindings;

extern const amb_keymap amb_movement_keymap, amb_seat_keymap;

/* Walks the bindings of a keymap, which may be null, and of its parents: at each, a seat's changes
 * come before what was defined. So the first of a chord is the one in force. */
typedef struct amb_binding_walk {
    const amb_keymap *keymap;
    amb_rebindings changes;
    uint32_t change, index;
} amb_binding_walk;

static inline amb_binding_walk amb_walk_bindings(const amb_keymap *keymap, amb_rebindings changes) {
    return (amb_binding_walk){keymap, changes, changes.first, 0};
}

/* Null at the end. */
const amble_binding *amb_next_binding(amb_binding_walk *walk);

/* For each key, a bit for each set of modifiers. */
typedef struct amb_chord_set {
    uint16_t chords[AMBLE_KEY_LIMIT];
} amb_chord_set;

/* False if the binding's key and modifiers were in the set already. */
bool amb_add_chord(amb_chord_set *set, amble_binding binding);

/* Whether it does anything besides hiding a parent's. */
static inline bool amb_is_bound(amble_binding binding) {
    return binding.action || binding.flags & ~(uint32_t)AMBLE_WITH_ANY;
}

/* What `key` means while `modifiers` are held. */
amble_binding amb_look_up_key(amb_binding_walk walk, amble_key key, uint32_t modifiers);

/* The AMBLE_WITH_ that a key is, or 0. */
uint32_t amb_modifier_of(amble_key key);
uint32_t amb_modifier_count(amble_binding binding);

bool amb_check_key(amble_error *error, amble_key key);
bool amb_check_binding(amble_error *error, amble_binding binding);

#endif
