/* Carrying a game in play over to one that is freshly loaded from edited files. The two share no
 * definitions and no ids, so things are matched by their names. */
#ifndef AMIO_CARRY_H
#define AMIO_CARRY_H

#include "io/game_data.h"

#include <amble/amble.h>

/* One level, before and after the edit. */
typedef struct amio_edit {
    const amio_room *old;
    amio_room *new;
    amble_world *start; /* the old level as it began, which tells play from editing */
    amio_list switches; /* those of the new world, and what each is to be */
    amble_vec3 shift;   /* how far a map's art has moved in the world */
    amble_vec3 sight;   /* the way up by 1 that stays over a pixel of that art; zero without any */
} amio_edit;

/* The room of `game` that has the file of the one at `index` in `old`, or null. */
amio_room *amio_same_room(const amble_game *game, const amble_game *old, size_t index);

/* What a thing of the old world is in the new one: its namesake, or, if it has no name, what has
 * its place in the file. 0 if there is none. */
amble_id amio_successor(const amio_edit *edit, amble_id id);

static inline amble_vec3 amio_along(amble_vec3 from, amble_vec3 way, float times) {
    return (amble_vec3){from.x + way.x * times, from.y + way.y * times, from.z + way.z * times};
}

/* art.c: fills in `shift` and `sight`. False if memory ran out. */
bool amio_align_art(amio_edit *edit);

/* footing.c: moves `place` to where the actor can be, if it cannot be there. `before` is the same
 * spot in the old world. Returns AMBLE_CARRIED_; TO_START if there is nowhere near. */
uint32_t amio_find_footing(const amio_edit *edit, amble_id actor, amble_vec3 before,
                           amble_vec3 *place);

/* signals.c, in the order of calling. Each is false if memory ran out. */
bool amio_plan_switches(amio_edit *edit);
bool amio_pass_cutscenes(const amio_edit *edit);
bool amio_pass_time(const amio_edit *edit);

/* players.c, of the level that the players are in, in the order of calling. */
amble_status amio_seat_players(const amio_edit *edit);
amble_status amio_place_players(const amio_edit *edit, uint32_t *where);

/* The seat of the new world that has the number of one of the old, or 0. */
amble_id amio_same_seat(const amio_edit *edit, amble_id seat);

/* keys.c: rebindings, what is held, the camera's turn and the pause. */
void amio_hand_over_keys(const amio_edit *edit, const amble_game *game, const amble_game *old);

#endif
