/* The keys that every seat of the program has, in `run` as in `play`. */
#ifndef APP_SEAT_KEYS_H
#define APP_SEAT_KEYS_H

#include "session.h"

/* Fills in the session's `seat_keymap` and `chat_actions`. */
amble_status seat_keys_define(session *game);

#endif
