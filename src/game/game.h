/* A game: its worlds, and the little state that lies between them. */
#ifndef AMB_GAME_GAME_H
#define AMB_GAME_GAME_H

#include "world/ids.h"

#include <amble/game.h>

enum { AMB_WORLD_LIMIT = 4096 };

typedef struct amb_route {
    uint32_t from, to;
    amble_def level;
} amb_route;

typedef struct amb_attachment {
    const void *key;
    void *value;
    void (*release)(void *value);
} amb_attachment;

/* A world as it was when the game took it over. */
typedef struct amb_opening {
    amb_block id;       /* text */
    amb_block snapshot; /* of its start */
} amb_opening;

/* How a game was built. Its clones share this. */
typedef struct amb_plan {
    amb_block openings; /* an amb_opening for each world */
    amb_block routes;   /* amb_route */
    uint32_t route_count;
    uint32_t def_count; /* later definitions were made in play */
    uint64_t hash;
    amble_game_hook hook;
    void *hook_user;
    amb_attachment attachments[AMBLE_ATTACHMENT_LIMIT];
    uint32_t clone_count;
} amb_plan;

/* With the states of its worlds, this is all of a game's state. */
typedef struct amb_game_state {
    uint32_t current;
    uint32_t tick;
    amb_reference door; /* to another world, entered in the last step and not yet followed */
} amb_game_state;

struct amble_game {
    amb_game_state state;
    amb_block worlds; /* amble_world * */
    uint32_t count;

    amb_plan *plan;
    bool is_clone;
    amble_allocator allocator;

    amble_game_listener listeners[AMBLE_LISTENER_LIMIT];
    uint32_t listener_count;
    uint32_t hushed; /* above 0, listeners hear nothing */

    amble_game *twin; /* in a sync test */
    amb_block before; /* and its snapshot */
};

static inline amble_world *amb_world_at(const amble_game *game, uint32_t index) {
    return ((amble_world **)game->worlds.memory)[index];
}

static inline const amb_opening *amb_opening_at(const amble_game *game, uint32_t index) {
    return (const amb_opening *)game->plan->openings.memory + index;
}

/* Gives the host, who may have passed null, the error of a call whose checks gave `passed`. */
static inline amble_status amb_hand_error(bool passed, const amble_error *own, amble_error *error) {
    if (passed) return AMBLE_OK;
    if (error && error != own) *error = *own;
    return own->status;
}

/* listeners.c */
void amb_watch_world(amble_game *game, amble_world *world);
void amb_tell_commanded(amble_game *game, uint32_t index, const amble_command *command);
void amb_tell_stepping(amble_game *game);
void amb_tell_stepped(amble_game *game);
void amb_tell_restored(amble_game *game);

/* opening.c: the state in which the game was built. */
bool amb_game_is_at_opening(const amble_game *game);
bool amb_game_restart(amble_game *game, amble_error *error);

/* doors.c: after a step. */
void amb_note_door(amble_game *game);

#endif
