/* Serves a game (libamble-net). Whatever the host does to the game between updates reaches every
 * client: commands, definitions, travel, and a rewind or a load. After a rewind or a load, the
 * players get back their seats, bindings and settings, and the keys that they really hold. The
 * server follows doors by itself. Every `error` may be null. */
#ifndef AMBLE_SERVER_H
#define AMBLE_SERVER_H

#include <amble/net.h>

AMBLE_BEGIN_DECLS

typedef struct amble_server amble_server;

typedef struct amble_server_config {
    uint32_t size;
    uint32_t port;             /* 0 takes any that is free [AMBLE_DEFAULT_PORT] */
    const char *address;       /* to listen on ["127.0.0.1"] */
    const char *password;      /* that players must know; null for none */
    const char *holder_secret; /* see AMBLE_NEWS_HOLDER; null for no holders */
    uint32_t max_players;      /* at most 2048 [256] */
    float timeout;             /* seconds of silence after which a player is lost [10] */
    float linger;              /* seconds for which a lost player's seat waits for them [60] */
    uint32_t first_seat;       /* seats with lower numbers are the host's own [0] */

    /* A player takes the lowest seat of the level that is free. When there is none, this is to add
     * one with that number to the players' world, and return it, or 0 to refuse. It is called again
     * if a restore takes the seat away, and must not call the server.
     *
     * Null adds a copy of the first seat's actor, and removes it when the player has gone. It
     * starts where that actor stood when the server was made, or where the last door led; beside
     * that, if somebody is there. Its seat gets the keymap that the first one has by then. */
    amble_id (*add_seat)(void *user, amble_game *game, uint32_t number);

    /* Called when a player gives up any seat for good: they have quit or were thrown out, or were
     * lost and it waits no longer. Clear what was theirs, or remove the seat; one that stays goes
     * to a later player. It may be null, and must not call the server. */
    void (*vacate_seat)(void *user, amble_game *game, uint32_t number);
    void *user;
} amble_server_config;

AMBLE_API void amble_server_defaults(amble_server_config *out, uint32_t size);

/* The game must outlive it, and only the server steps it. `config` may be null. */
AMBLE_API amble_status amble_server_create(amble_game *game, const amble_server_config *config,
                                           amble_server **out, amble_error *error);

/* Tells the players that it has stopped. Null is ignored. */
AMBLE_API void amble_server_destroy(amble_server *server);

/* Takes what has arrived, steps the game once if a tick is due at `now`, and sends. It never waits.
 * While `stepped` comes back true, read the world's events and call it again. */
AMBLE_API amble_status amble_server_update(amble_server *server, double now, amble_bool *stepped,
                                           amble_error *error);

/* Gives the next piece of news, or returns false. Poll after every update. */
AMBLE_API amble_bool amble_server_poll(amble_server *server, amble_news *out, uint32_t size);

/* A reliable message of the host's own, to the player with that seat number or AMBLE_EVERYONE.
 * Messages arrive in order while a connection lasts; those under way when it is lost are gone.
 * One may arrive before the commands that were given with it. */
AMBLE_API amble_status amble_server_send(amble_server *server, uint32_t seat, const void *bytes,
                                         uint32_t size);

/* Says something to all, as nobody. */
AMBLE_API amble_status amble_server_announce(amble_server *server, const char *text);

AMBLE_API amble_status amble_server_kick(amble_server *server, uint32_t seat, const char *reason);

/* AMBLE_ERR_HANDLE if nobody plays that seat. */
AMBLE_API amble_status amble_server_get_player(const amble_server *server, uint32_t seat,
                                               amble_player_info *out, uint32_t size);

typedef struct amble_server_info {
    double next_tick; /* the time at which it is due: sleep until then */
    uint64_t bytes_sent, bytes_received;
    uint64_t ticks, ticks_skipped; /* the latter because the host came too late */
    uint32_t port;
    uint32_t players, joining;
} amble_server_info;

AMBLE_API amble_status amble_server_get(const amble_server *server, amble_server_info *out,
                                        uint32_t size);

AMBLE_END_DECLS

#endif
