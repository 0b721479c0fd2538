/* The seats that are played in this window. */
#ifndef APP_WINDOW_INPUT_PLAYERS_H
#define APP_WINDOW_INPUT_PLAYERS_H

#include <amble/amble.h>

#include <stdbool.h>

enum { MOST_PLAYERS = 4 };

#define NO_SEAT UINT32_MAX

typedef enum pad_style { PAD_XBOX, PAD_PLAYSTATION, PAD_NINTENDO } pad_style;

typedef struct player {
    amble_world *world;
    amble_id seat;
    uint32_t index; /* among the players */
    bool has_pad;
    int32_t pad; /* its SDL_JoystickID */
    pad_style style;
    bool using_pad; /* more lately than the keyboard */

    /* As the devices are, whatever the seat has been told. */
    bool pressed[AMBLE_KEY_LIMIT];
    float stick_x, stick_y;
} player;

/* Starts zeroed. */
typedef struct players {
    player all[MOST_PLAYERS];
    uint32_t count;
    bool online;         /* the game is a server's, so only a seat's input may be given to it */
    uint32_t own_number; /* then, of the one seat that is played; or NO_SEAT */
} players;

/* Finds the world's seats, by rising number. Of more than MOST_PLAYERS, only the first is played.
 * Players keep their pads. */
void players_enter(players *group, amble_world *world);

/* Null if the seat is nobody's. */
player *players_in_seat(players *group, amble_id seat);

amble_seat_info player_seat(const player *p);

/* The actor that the player steers, or else the seat's own. May be 0. */
amble_id player_actor(const player *p);

/* Zeroed if there is no such actor. */
amble_actor_info actor_info(const amble_world *world, amble_id actor);

#endif
