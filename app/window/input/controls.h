/* The actions that a player can rebind, and the keys that they have now. */
#ifndef APP_WINDOW_INPUT_CONTROLS_H
#define APP_WINDOW_INPUT_CONTROLS_H

#include "players.h"

typedef struct control {
    const char *name;  /* of its action; also written between braces in a level's texts */
    const char *title; /* in the menu */
    bool of_seat;      /* it is in the seat's own keymap, and not the movement one */
    uint32_t flags;    /* of its bindings */
} control;

enum { CONTROL_COUNT = 14 };
extern const control controls[CONTROL_COUNT];

/* Null if there is none. */
const control *control_named(const char *name);

/* Another host's server need not have the actions that the program makes up. */
bool control_exists(const player *p, const control *which);

static inline bool is_pad_key(amble_key key) {
    return key >= AMBLE_KEY_PAD_SOUTH;
}

/* Writes up to `capacity` of a control's keys on the keyboard or the pad, letters first, and
 * returns how many it wrote. Chords are left out. */
uint32_t control_keys(const player *p, const control *which, bool pad, amble_key *keys,
                      uint32_t capacity);

/* The control that has a key, or null. */
const control *control_on_key(const player *p, amble_key key);

/* What a key means by itself in the seat's own keymap. */
uint32_t seat_action_on_key(const player *p, amble_key key);

/* Takes a key from the control that has it, and gives it to `which` unless that is null. */
void control_bind(const player *p, const control *which, amble_key key);

/* Undoes all rebinding. Among several players, the first two then have half of the keyboard each,
 * and the others none of it. */
void controls_reset(const player *p, uint32_t player_count);

#endif
