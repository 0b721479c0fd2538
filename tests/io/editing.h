/* A game whose files are edited while it is played. Its first level is level.json. */
#ifndef AMBLE_TESTS_EDITING_H
#define AMBLE_TESTS_EDITING_H

#include "loading.h"

/* Writes level.json, unless `json` is null, and loads it. */
amble_game *game_of(const char *json);

/* The same, carried over from `*game`, which it replaces. Returns AMBLE_CARRIED_. */
uint32_t edit(amble_game **game, const char *json);

void play(amble_game *game, uint32_t ticks);
void tap(amble_game *game, amble_key key);

amble_id thing(const amble_game *game, const char *name);
amble_actor_info actor(const amble_game *game, const char *name);
void put(amble_game *game, const char *name, amble_vec3 place);

#endif
