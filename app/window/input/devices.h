/* Passes the keyboard and gamepads on to the players' seats. */
#ifndef APP_WINDOW_INPUT_DEVICES_H
#define APP_WINDOW_INPUT_DEVICES_H

#include "players.h"

union SDL_Event;

/* Starts zeroed, but for the players. */
typedef struct devices {
    players *players;
    player *keyboard_owner; /* who has the whole keyboard for now, to type or in a menu; or null */

    /* Sees each press first, and returns true to keep it from the seat. May be null. */
    bool (*intercept)(void *user, player *p, amble_key key);
    void *user;

    bool blurred;
    bool pulled[MOST_PLAYERS][2]; /* each pad's triggers */
} devices;

/* Takes any event, and ignores those that are not input. */
void devices_handle(devices *d, const union SDL_Event *event);

#endif
