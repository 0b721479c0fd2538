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
    bool visited;     /* the players have come or gone by a door */
} amio_room;

struct amble_game {
    amble_defs *own_defs; /* null if they are the host's */
    amio_list rooms;      /* amio_room */
    uint32_t current;
    bool doors_pending;    /* the events of the last step have not been searched for one */
    uint32_t ticks_before; /* of the game that it was carried over from */
    amio_list kept;        /* amio_inner_file, sorted by path, whose bytes are from malloc */
};

/* What a thing of that room was in the level that made it. */
amio_guest amio_origin_in(const amio_room *room, amble_id id);

static inline amio_room *amio_room_at(const amble_game *game, size_t index) {
    return (amio_room *)game->rooms.items + index;
}

#endif
