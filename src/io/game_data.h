/* What a loaded game consists of. */
#ifndef AMIO_GAME_DATA_H
#define AMIO_GAME_DATA_H

#include "io/level_data.h"

#include <amble/game.h>

/* A door to another level. */
typedef struct amio_exit {
    amble_id door;
    uint32_t room;
    const char *spawn;
} amio_exit;

/* An actor that came through a door, and what it was in the level that made it. */
typedef struct amio_guest {
    amble_id id;
    const amble_level *home;
    amble_id id_at_home;
} amio_guest;

typedef struct amio_room {
    amble_level *level;
    amble_world *world;
    char *identity;   /* of its file, from malloc */
    amio_list exits;  /* amio_exit */
    amio_list guests; /* amio_guest */
} amio_room;

struct amble_game {
    amble_defs *own_defs; /* null if they are the host's */
    amio_list rooms;      /* amio_room */
    uint32_t current;
    bool doors_pending; /* the events of the last step have not been searched for one */
};

static inline amio_room *amio_room_at(const amble_game *game, size_t index) {
    return (amio_room *)game->rooms.items + index;
}

#endif
