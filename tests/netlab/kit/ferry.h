/* The game that the lab plays: everybody stands in a walled ferry that rises, travels and turns.
 * Any player's helm key reverses it, by the game's hook, so clients mispredict the deck itself. */
#ifndef AMBLE_TESTS_FERRY_H
#define AMBLE_TESTS_FERRY_H

#include <amble/amble.h>
#include <amble/game.h>

enum {
    FERRY_SEATS = 6, /* nobody can push the actor of seat 0 */
    FERRY_HELM_KEY = AMBLE_KEY_H,
    FERRY_HORNS = 10, /* the keys 1 to 0, which only give events */
    /* The actions below AMBLE_ACTION_HOST, the horns, and the helm. */
    FERRY_ACTIONS = 12 + FERRY_HORNS + 1
};

amble_game *ferry_create(void);

/* A number below FERRY_ACTIONS for each action that the ferry's keys have. */
uint32_t ferry_action_index(uint32_t action);

/* How often the helm key has reversed it, which the hook counts in the host's bytes. */
uint32_t ferry_reversals(const amble_game *game);

/* Where a seat's actor starts, seen from the deck, whose top is at height 0. */
amble_vec3 ferry_start(uint32_t seat);

#endif
