#include "input/keymap.h"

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
};

static const amble_binding seat_bindings[] = {
    {AMBLE_KEY_ESCAPE, AMBLE_ACTION_PAUSE, AMBLE_BINDING_CONSUME},
    {AMBLE_KEY_PAD_START, AMBLE_ACTION_PAUSE, AMBLE_BINDING_CONSUME},
};

const amb_keymap amb_movement_keymap = {NULL, movement_bindings,
                                        sizeof movement_bindings / sizeof movement_bindings[0]};
const amb_keymap amb_seat_keymap = {NULL, seat_bindings,
                                    sizeof seat_bindings / sizeof seat_bindings[0]};

amble_binding amb_keymap_look_up(const amb_keymap *keymap, amble_key key) {
    for (; keymap; keymap = keymap->parent) {
        for (uint32_t i = 0; i < keymap->count; i++) {
            if (keymap->bindings[i].key == key) return keymap->bindings[i];
        }
    }
    return (amble_binding){key, AMBLE_ACTION_NONE, 0};
}

bool amb_check_key(amble_error *error, amble_key key) {
    return amble_key_name(key) ||
           amb_fail(error, AMBLE_ERR_VALUE, "key", "%lu is no key", (unsigned long)key);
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
    };
    return action < sizeof names / sizeof names[0] ? names[action] : NULL;
}
