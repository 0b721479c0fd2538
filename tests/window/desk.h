/* A game behind a frontend, with no window. Gamepads are SDL's virtual ones, and keys are made-up
 * events. Any call that is refused fails the test. */
#ifndef AMBLE_TESTS_DESK_H
#define AMBLE_TESTS_DESK_H

#include "check.h"
#include "frontend.h"

#include <SDL.h>

typedef struct desk {
    amble_game *game;
    frontend front;
} desk;

/* `level` is a file of levels/, and `settings` a path or "". The screen is 1280 x 720 points. */
desk *desk_open(const char *level, const char *settings);
desk *desk_of(edition loaded, const char *settings);

/* As a client that has not joined yet. The desk steps the game itself. */
desk *desk_open_online(const char *level, const char *settings, const remote *server);
void desk_close(desk *d);

void desk_run(desk *d, uint32_t ticks);
void desk_send(desk *d, SDL_Event event);

/* These two step no tick. */
void desk_key_down(desk *d, SDL_Scancode key);
void desk_key_up(desk *d, SDL_Scancode key);

/* Presses each of the keys, which are named between spaces, for a tick and lets go for another. */
void desk_tap(desk *d, const char *keys);

/* As SDL gives typed letters. */
void desk_type(desk *d, const char *text);

/* Each of these steps a tick. */
SDL_Joystick *desk_plug_in(desk *d);
void desk_unplug(desk *d, SDL_Joystick *pad);
void desk_push_stick(desk *d, SDL_Joystick *pad, double right, double up);
void desk_set_button(desk *d, SDL_Joystick *pad, int button, bool down);
void desk_click(desk *d, point at);

void desk_tap_button(desk *d, SDL_Joystick *pad, int button);

amble_world *desk_world(const desk *d);
amble_seat_info desk_seat(const desk *d, uint32_t index);
amble_actor_info desk_actor(const desk *d, const char *name);

/* The name of the first player's control that has the key of that name, or "". */
const char *desk_meaning(const desk *d, const char *key);

#endif
