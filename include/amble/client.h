/* Joins a served game as one seat (libamble-net).
 *
 * The host's game becomes the prediction. Once the client is playing, draw it, and give it the
 * seat's input by the usual calls. Those that a player may make are sent: keys, the stick,
 * releases, held keys, typing, bindings, settings and the camera's yaw. The stick is rounded to
 * 1/120, and follows at most 20 times a second. Any other change is undone by the next update.
 * Give bindings and settings whenever the state becomes AMBLE_CLIENT_PLAYING, since the seat may be
 * new. Define nothing in it, since the server's definitions come in order. Every `error` may be
 * null. */
#ifndef AMBLE_CLIENT_H
#define AMBLE_CLIENT_H

#include <amble/event.h>
#include <amble/net.h>

AMBLE_BEGIN_DECLS

typedef struct amble_client amble_client;

typedef struct amble_client_config {
    uint32_t size;
    uint32_t port;             /* [AMBLE_DEFAULT_PORT] */
    const char *address;       /* a host's name or number ["127.0.0.1"] */
    const char *name;          /* the player's; null leaves it to the server */
    const char *password;      /* or null */
    const char *holder_secret; /* or null */
    float timeout;             /* seconds of silence after which the server is lost [10] */
    float patience;            /* seconds for which it then tries to come back [10] */
} amble_client_config;

AMBLE_API void amble_client_defaults(amble_client_config *out, uint32_t size);

/* Starts to connect, after waiting for a name to be looked up. The game must be built as the
 * server's, have its hook, and outlive the client; only the client steps it. `config` may be null.
 */
AMBLE_API amble_status amble_client_create(amble_game *game, const amble_client_config *config,
                                           amble_client **out, amble_error *error);

/* Tells the server that the player has left. Null is ignored. */
AMBLE_API void amble_client_destroy(amble_client *client);

/* Takes what has arrived, rolls back if that differs from the prediction, steps the game once if a
 * tick is due at `now`, and sends. It never waits. While `stepped` comes back true, read
 * amble_client_events and call it again. The players may be in another world after any call.
 * Once it fails the connection is over for good, and `error` says why in words for the player. */
AMBLE_API amble_status amble_client_update(amble_client *client, double now, amble_bool *stepped,
                                           amble_error *error);

/* Use these in place of amble_world_events: what the last step brought, and what rollbacks since
 * the one before showed to have happened. No event comes twice. They last until the next update.
 * With none, `count` is 0 and the result may be null. */
AMBLE_API const amble_event *amble_client_events(const amble_client *client, uint32_t *count);

/* Takes what amble_view_get gave for the game, and moves it so that corrections fade in over a few
 * frames. Riders move with their decks. */
AMBLE_API amble_status amble_client_smooth(amble_client *client, amble_view *view,
                                           uint32_t view_size, amble_view_thing *things,
                                           uint32_t thing_size, uint32_t count);

/* The game as far as the server has confirmed it. Null until it has joined. */
AMBLE_API const amble_game *amble_client_confirmed(const amble_client *client);

/* Gives the next piece of news, or returns false. Poll after every update. */
AMBLE_API amble_bool amble_client_poll(amble_client *client, amble_news *out, uint32_t size);

/* These two return AMBLE_ERR_REFUSED rather than send more than a server takes: 1 line of chat and
 * 60 messages a second, after 8 and 64 at once. While the client is not let in, they return
 * AMBLE_ERR_NETWORK. A player's own chat comes back as news. `channel` is an AMBLE_CHAT_. */
AMBLE_API amble_status amble_client_chat(amble_client *client, uint32_t channel, const char *text);
AMBLE_API amble_status amble_client_send(amble_client *client, const void *bytes, uint32_t size);

/* AMBLE_ERR_HANDLE if nobody plays that seat. */
AMBLE_API amble_status amble_client_get_player(const amble_client *client, uint32_t seat,
                                               amble_player_info *out, uint32_t size);

enum {
    AMBLE_CLIENT_JOINING = 0,
    AMBLE_CLIENT_PLAYING = 1,
    AMBLE_CLIENT_REJOINING = 2,
    AMBLE_CLIENT_OVER = 3
};

typedef struct amble_client_info {
    double next_tick; /* the time at which it is due */
    uint64_t bytes_sent, bytes_received;
    uint64_t rollbacks, mends;
    uint32_t state;   /* AMBLE_CLIENT_ */
    uint32_t seat;    /* its number, once it is playing */
    uint32_t ahead;   /* ticks by which the prediction leads the confirmed game */
    uint32_t pending; /* inputs that the server has not confirmed */
    float fraction;   /* of a tick, for amble_view_config */
    float round_trip; /* seconds */
    amble_bool holder;
} amble_client_info;

AMBLE_API amble_status amble_client_get(const amble_client *client, amble_client_info *out,
                                        uint32_t size);

AMBLE_END_DECLS

#endif
