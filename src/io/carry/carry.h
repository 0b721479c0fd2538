/* Carrying a game in play over to one that is freshly loaded from edited files. That is a save and
 * a load by name, and then what an author needs beyond what a player does. */
#ifndef AMIO_CARRY_H
#define AMIO_CARRY_H

#include "io/game_data.h"

#include <amble/amble.h>

/* The players' level, before and after the edit. */
typedef struct amio_edit {
    const amio_room *old, *new;
    const amble_world *start; /* the new level as it begins */
    amble_vec3 shift;         /* how far a map's art has moved in the world */
    amble_vec3 sight; /* the way up by 1 that stays over a pixel of that art; zero without any */
} amio_edit;

static inline amble_vec3 amio_along(amble_vec3 from, amble_vec3 way, float times) {
    return (amble_vec3){from.x + way.x * times, from.y + way.y * times, from.z + way.z * times};
}

/* art.c: fills in `shift` and `sight`. False if memory ran out. */
bool amio_align_art(amio_edit *edit);

/* footing.c: moves `place` to where the actor can be, if it cannot be there. `before` is the same
 * spot in the old world. Returns AMBLE_CARRIED_; TO_START if there is nowhere near. */
uint32_t amio_find_footing(const amio_edit *edit, amble_id actor, amble_vec3 before,
                           amble_vec3 *place);

/* players.c: over the same art, or near where they were. Returns the worst AMBLE_CARRIED_. */
uint32_t amio_place_players(const amio_edit *edit);

#endif
