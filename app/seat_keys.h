/* The keys that the program gives every seat, beside the library's own. */
#ifndef APP_SEAT_KEYS_H
#define APP_SEAT_KEYS_H

#include <amble/amble.h>

/* The actions that it makes up. As in a level's keymaps, such an action is its name's def. */
#define ACTION_SAY "say"
#define ACTION_OUT_OF_CHARACTER "ooc"
#define ACTION_EMOTE "emote"
#define ACTION_TOOLS "tools"

/* The built-in or made-up action of that name, or AMBLE_ACTION_NONE. */
uint32_t action_named(const amble_defs *defs, const char *name);

amble_status seat_keys_define(amble_defs *defs, amble_def *keymap);

#endif
