#include "seat_keys.h"

amble_status seat_keys_define(session *game) {
    static const char *const chat_names[SESSION_CHAT_KINDS] = {
        [SESSION_SAY] = "say", [SESSION_OOC] = "ooc", [SESSION_EMOTE] = "emote"};
    for (size_t i = 0; i < SESSION_CHAT_KINDS; i++) {
        amble_status status = amble_name_define(game->defs, chat_names[i], &game->chat_actions[i]);
        if (status != AMBLE_OK) return status;
    }
    const amble_binding keys[] = {
        {AMBLE_KEY_Q, AMBLE_ACTION_CAMERA_LEFT, 0},
        {AMBLE_KEY_E, AMBLE_ACTION_CAMERA_RIGHT, 0},
        {AMBLE_KEY_PAD_LEFT_SHOULDER, AMBLE_ACTION_CAMERA_LEFT, 0},
        {AMBLE_KEY_PAD_RIGHT_SHOULDER, AMBLE_ACTION_CAMERA_RIGHT, 0},
        {AMBLE_KEY_T, game->chat_actions[SESSION_SAY], AMBLE_BINDING_TYPING},
        {AMBLE_KEY_O, game->chat_actions[SESSION_OOC], AMBLE_BINDING_TYPING},
        {AMBLE_KEY_M, game->chat_actions[SESSION_EMOTE], AMBLE_BINDING_TYPING}};
    return amble_keymap_define(game->defs, AMBLE_KEYMAP_SEAT, keys, sizeof keys / sizeof keys[0],
                               &game->seat_keymap);
}
