#include "input/keymap.h"

#include <string.h>

static const amble_binding movement_bindings[] = {
    {AMBLE_KEY_LEFT, AMBLE_ACTION_LEFT, 0},
    {AMBLE_KEY_A, AMBLE_ACTION_LEFT, 0},
    {AMBLE_KEY_PAD_LEFT, AMBLE_ACTION_LEFT, 0},
    {AMBLE_KEY_RIGHT, AMBLE_ACTION_RIGHT, 0},
    {AMBLE_KEY_D, AMBLE_ACTION_RIGHT, 0},
    {AMBLE_KEY_PAD_RIGHT, AMBLE_ACTION_RIGHT, 0},
    {AMBLE_KEY_UP, AMBLE_ACTION_UP, 0},
    {AMBLE_KEY_W, AMBLE_ACTION_UP, 0},
    {AMBLE_KEY_PAD_UP, AMBLE_ACTION_UP, 0},
    {AMBLE_KEY_DOWN, AMBLE_ACTION_DOWN, 0},
    {AMBLE_KEY_S, AMBLE_ACTION_DOWN, 0},
    {AMBLE_KEY_PAD_DOWN, AMBLE_ACTION_DOWN, 0},
    {AMBLE_KEY_SPACE, AMBLE_ACTION_JUMP, 0},
    {AMBLE_KEY_PAD_SOUTH, AMBLE_ACTION_JUMP, 0},
    {AMBLE_KEY_X, AMBLE_ACTION_ABILITY, 0},
    {AMBLE_KEY_PAD_WEST, AMBLE_ACTION_ABILITY, 0},
    {AMBLE_KEY_C, AMBLE_ACTION_SWITCH_LEADER, 0},
    {AMBLE_KEY_PAD_NORTH, AMBLE_ACTION_SWITCH_LEADER, 0},
    {AMBLE_KEY_V, AMBLE_ACTION_FACE_LOCK, 0},
    {AMBLE_KEY_PAD_LEFT_TRIGGER, AMBLE_ACTION_FACE_LOCK, 0},
};

static const amble_binding seat_bindings[] = {
    {AMBLE_KEY_ESCAPE, AMBLE_ACTION_PAUSE, AMBLE_BINDING_CONSUME},
    {AMBLE_KEY_PAD_START, AMBLE_ACTION_PAUSE, AMBLE_BINDING_CONSUME},
};

const amb_keymap amb_movement_keymap = {NULL, movement_bindings,
                                        sizeof movement_bindings / sizeof movement_bindings[0],
                                        AMBLE_KEYMAP_MOVEMENT};
const amb_keymap amb_seat_keymap = {
    NULL, seat_bindings, sizeof seat_bindings / sizeof seat_bindings[0], AMBLE_KEYMAP_SEAT};

const amble_binding *amb_next_binding(amb_binding_walk *walk) {
    while (walk->keymap) {
        while (walk->change != AMB_NONE) {
            const amb_rebinding *change = &walk->changes.records[walk->change];
            walk->change = change->next;
            if (change->keymap == walk->keymap->def) return &change->binding;
        }
        if (walk->index < walk->keymap->count) return &walk->keymap->bindings[walk->index++];
        *walk = amb_walk_bindings(walk->keymap->parent, walk->changes);
    }
    return NULL;
}

static uint16_t chord_bit(amble_binding binding) {
    return (uint16_t)(1U << (binding.flags & AMBLE_WITH_ANY) / AMBLE_WITH_CTRL);
}

bool amb_add_chord(amb_chord_set *set, amble_binding binding) {
    bool is_new = !(set->chords[binding.key] & chord_bit(binding));
    set->chords[binding.key] |= chord_bit(binding);
    return is_new;
}

amble_binding amb_look_up_key(amb_binding_walk walk, amble_key key, uint32_t modifiers) {
    amble_binding best = {key, AMBLE_ACTION_NONE, 0};
    uint32_t seen = 0;
    for (const amble_binding *next; (next = amb_next_binding(&walk));) {
        if (next->key != key || next->flags & AMBLE_WITH_ANY & ~modifiers ||
            seen & chord_bit(*next))
            continue;
        seen |= chord_bit(*next);
        if (amb_is_bound(*next) &&
            (!amb_is_bound(best) || amb_modifier_count(*next) > amb_modifier_count(best)))
            best = *next;
    }
    return best;
}

uint32_t amb_modifier_of(amble_key key) {
    /* Their codes are Ctrl, Shift, Alt and Meta on the left, and then the same on the right. */
    if (key < AMBLE_KEY_LEFT_CTRL || key > AMBLE_KEY_RIGHT_META) return 0;
    return (uint32_t)AMBLE_WITH_CTRL << (key - AMBLE_KEY_LEFT_CTRL) % 4;
}

uint32_t amb_modifier_count(amble_binding binding) {
    uint32_t count = 0;
    for (uint32_t left = binding.flags & AMBLE_WITH_ANY; left; left &= left - 1) count++;
    return count;
}

bool amb_check_key(amble_error *error, amble_key key) {
    return amble_key_name(key) ||
           amb_fail(error, AMBLE_ERR_VALUE, "key", "%lu is no key", (unsigned long)key);
}

bool amb_check_binding(amble_error *error, amble_binding binding) {
    const uint32_t known = AMBLE_BINDING_CONSUME | AMBLE_BINDING_TYPING | AMBLE_WITH_ANY;
    if (!amb_check_key(error, binding.key)) return false;
    if (binding.action && binding.action < AMBLE_ACTION_HOST &&
        !amble_action_name(binding.action)) {
        return amb_fail(error, AMBLE_ERR_VALUE, "action",
                        "is no action; the host's own start at AMBLE_ACTION_HOST");
    }
    return !(binding.flags & ~known) ||
           amb_fail(error, AMBLE_ERR_VALUE, "flags", "has an unknown bit");
}

const char *amble_action_name(uint32_t action) {
    static const char *const names[] = {
        [AMBLE_ACTION_LEFT] = "left",
        [AMBLE_ACTION_RIGHT] = "right",
        [AMBLE_ACTION_UP] = "up",
        [AMBLE_ACTION_DOWN] = "down",
        [AMBLE_ACTION_JUMP] = "jump",
        [AMBLE_ACTION_ABILITY] = "ability",
        [AMBLE_ACTION_SWITCH_LEADER] = "switch_leader",
        [AMBLE_ACTION_PAUSE] = "pause",
        [AMBLE_ACTION_CAMERA_LEFT] = "camera_left",
        [AMBLE_ACTION_CAMERA_RIGHT] = "camera_right",
        [AMBLE_ACTION_FACE_LOCK] = "face_lock",
    };
    return action < sizeof names / sizeof names[0] ? names[action] : NULL;
}

uint32_t amble_action_from_name(const char *name) {
    for (uint32_t action = AMBLE_ACTION_LEFT; name && amble_action_name(action); action++) {
        if (strcmp(amble_action_name(action), name) == 0) return action;
    }
    return AMBLE_ACTION_NONE;
}
