#include "seat_keys.h"

uint32_t action_named(const amble_defs *defs, const char *name) {
    uint32_t action = amble_action_from_name(name);
    return action != AMBLE_ACTION_NONE ? action : amble_name_find(defs, name);
}

amble_status seat_keys_define(amble_defs *defs, amble_def *keymap) {
    const char *const names[] = {ACTION_SAY, ACTION_OUT_OF_CHARACTER, ACTION_EMOTE, ACTION_TOOLS};
    for (size_t i = 0; i < sizeof names / sizeof names[0]; i++) {
        amble_def action;
        amble_status status = amble_name_define(defs, names[i], &action);
        if (status != AMBLE_OK) return status;
    }
    const amble_binding keys[] = {
        {AMBLE_KEY_Q, AMBLE_ACTION_CAMERA_LEFT, 0},
        {AMBLE_KEY_E, AMBLE_ACTION_CAMERA_RIGHT, 0},
        {AMBLE_KEY_PAD_LEFT_SHOULDER, AMBLE_ACTION_CAMERA_LEFT, 0},
        {AMBLE_KEY_PAD_RIGHT_SHOULDER, AMBLE_ACTION_CAMERA_RIGHT, 0},
        {AMBLE_KEY_T, action_named(defs, ACTION_SAY), AMBLE_BINDING_TYPING},
        {AMBLE_KEY_O, action_named(defs, ACTION_OUT_OF_CHARACTER), AMBLE_BINDING_TYPING},
        {AMBLE_KEY_M, action_named(defs, ACTION_EMOTE), AMBLE_BINDING_TYPING},
        {AMBLE_KEY_F1, action_named(defs, ACTION_TOOLS), 0}};
    return amble_keymap_define(defs, AMBLE_KEYMAP_SEAT, keys, sizeof keys / sizeof keys[0], keymap);
}
