/* Passes the keyboard and gamepads on to the players' seats. */
#ifndef APP_WINDOW_INPUT_DEVICES_H
#define APP_WINDOW_INPUT_DEVICES_H

#include "players.h"

union SDL_Event;

/* Axes that act as buttons: the two triggers, and the right stick to each side. */
enum { PAD_LEVERS = 4 };

/* Starts zeroed, but for the players. */
typedef struct devices {
    players *players;
    player *keyboard_owner; /* who has the whole keyboard for now, to type or in a menu; or null */

    /* Sees each press first, and returns true to keep it from the seat. May be null. */
    bool (*intercept)(void *user, player *p, amble_key key);
    void *user;
    bool withheld; /* the seats are told of no release and no stick */

    bool blurred;
    amble_key pulled[MOST_PLAYERS][PAD_LEVERS]; /* the button that each is holding, or none */
} devices;

/* Takes any event, and ignores those that are not input. */
void devices_handle(devices *d, const union SDL_Event *event);

#endif
