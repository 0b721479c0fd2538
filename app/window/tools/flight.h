/* The free camera. It is the window's own, so the world never learns of it. */
#ifndef APP_WINDOW_TOOLS_FLIGHT_H
#define APP_WINDOW_TOOLS_FLIGHT_H

#include "input/players.h"
#include "render/renderer.h"

typedef struct flight {
    free_camera before, now; /* the last tick */
} flight;

/* Each is from -1 to 1, or more to hurry. */
typedef struct flight_steering {
    float ahead, right, up, turn_left, look_down;
} flight_steering;

/* Starts where the seat's camera is. */
void flight_start(flight *f, const player *p);
void flight_move(flight *f, flight_steering steering, float seconds);

/* At once, by degrees. */
void flight_turn(flight *f, float left, float down);

amble_vec3 flight_forward(const flight *f);
free_camera flight_camera(const flight *f, float fraction);

#endif
