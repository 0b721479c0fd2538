/* Passes the keyboard and gamepads on to a seat. */
#ifndef APP_WINDOW_CONTROLS_H
#define APP_WINDOW_CONTROLS_H

#include <amble/base.h>

#include <stdbool.h>

/* The keys 1 to 9 flip a level's first switches, and a pad's east button the very first. */
enum { CONTROLS_SWITCH_KEYS = 9 };

union SDL_Event;

/* Starts zeroed, but for the world and the seat. */
typedef struct controls {
    amble_world *world;
    amble_id seat;
    bool blurred;
    bool has_pad;   /* of all that are plugged in, the one last touched plays */
    int32_t pad;    /* its SDL_JoystickID */
    bool using_pad; /* more lately than the keyboard */
} controls;

/* Takes any event, and ignores those that are not input. */
void controls_handle(controls *c, const union SDL_Event *event);

#endif
