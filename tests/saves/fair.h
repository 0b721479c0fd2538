/* A small game with a record in every table: a fairground, and a cellar behind a door. The fixtures
 * are saves of it, so what it builds and plays must never change. It needs only libamble, and ends
 * the program if a call fails. */
#ifndef AMBLE_TESTS_FAIR_H
#define AMBLE_TESTS_FAIR_H

#include <amble/amble.h>

#include <stdbool.h>

enum { FAIR_TICKS = 75, FAIR_COINS_AT = 100, FAIR_COINS = 42 };

typedef struct fair_plan {
    amble_allocator allocator;
    const char *id; /* null for "fair" */
    bool is_edited; /* it has one more crate, which is defined first */
} fair_plan;

/* `plan` may be null. */
amble_game *fair_build(const fair_plan *plan);

/* Plays FAIR_TICKS, and defines one of everything on the way. It ends with the hero in a jump over
 * the turning carousel, with Right and Space held and the release of Up not yet stepped. */
void fair_play(amble_game *game);

amble_def fair_name(amble_world *world, const char *text);

/* Does all sorts of things that a host would to any game: steps, keys, getters, views, doors and
 * removals. False if it read a place that is not finite. */
bool fair_exercise(amble_game *game, uint32_t ticks);

#endif
