/* Tools for making a level: a handler that is a seat's holder, and so gets keys before the focus.
 */
#ifndef APP_WINDOW_TOOLS_TOOLS_H
#define APP_WINDOW_TOOLS_TOOLS_H

#include "flight.h"
#include "input/repeater.h"
#include "lists.h"

/* Starts zeroed, but for the players. */
typedef struct tools {
    const players *players;
    list_subject subject; /* without a player while they are closed */
    tool_list list;
    uint32_t rows[LIST_COUNT]; /* the chosen one of each */
    bool stopped, stepping, flying;
    bool rewinding;     /* the caller is to go back rather than step */
    bool wants_restart; /* for the caller to act on and clear */
    flight flight;
    char note[sizeof(amble_error)]; /* why the last change was refused */
    repeater repeat;
    bool used;
} tools;

void tools_open(tools *t, const player *holder);

/* The rest are for open tools. Closing them lets time run again. */
void tools_close(tools *t);

/* Call it after each step, which took `seconds`. */
void tools_tick(tools *t, double now, float seconds);

/* Online, call these instead: for each key that goes down, and for each frame. The first returns
 * whether the key is the tools'. */
bool tools_take_key(tools *t, amble_key key, double now);
void tools_pass_time(tools *t, double now, float seconds);

/* Stops time by pausing every player, or lets it run. */
void tools_stop_time(tools *t, bool stopped);

/* Call it once the players have gone through a door. */
void tools_follow(tools *t);

/* The same once their level has been reloaded, which leaves the free camera where it is. */
void tools_stay(tools *t);

/* Takes over the actor that a ray meets first, or teleports the player to any other thing. */
void tools_pick(tools *t, amble_vec3 from, amble_vec3 direction);

#endif
