/* What a server sends to a client, mixed in among what a real one does. */
#include "server/server.h"
#include "table.h"

enum {
    MOVE_ITEMS =
        MOVE_OWN, /* the bytes go into the next frame, and the server does not apply them */
    MOVE_KEYS,    /* the player presses each key, or releases it */
    MOVE_CUT,     /* the client is told to come back, so the next moves meet its handshake */
    MOVE_DRAW,
    MOVE_KINDS
};

/* The newest, if the client has connected again. */
static amnet_link *link_to_client(const table *t) {
    amnet_link *found = NULL;
    for (size_t i = 0; i < t->server->port.link_count; i++) {
        uint32_t stage = t->server->guests[i].stage;
        if (stage == AMNET_CHALLENGED || stage == AMNET_SEATED) found = &t->server->port.links[i];
    }
    return found;
}

static void press_keys(table *t, amnet_span keys) {
    amble_world *world = amble_game_world(t->predicted);
    for (size_t i = 0; i < keys.size; i++) {
        (keys.bytes[i] & 0x80 ? amble_key_up : amble_key_down)(
            world, amble_seat_find(world, t->info.seat), keys.bytes[i] & 0x7F);
    }
}

static void draw(table *t) {
    enum { ROOM = 16 };
    amble_world *world = amble_game_world(t->predicted);
    amble_view_config config;
    amble_view_defaults(&config, sizeof config);
    config.seat = amble_seat_find(world, t->info.seat);
    config.fraction = t->info.fraction;
    fuzz_require(config.fraction >= 0 && config.fraction <= 1);
    amble_view view;
    amble_view_thing things[ROOM];
    if (amble_view_get(world, &config, &view, sizeof view, things, sizeof *things, ROOM) !=
        AMBLE_OK)
        return;
    amble_client_smooth(t->client, &view, sizeof view, things, sizeof *things,
                        view.thing_count < ROOM ? view.thing_count : ROOM);
}

static void make_move(table *t, uint32_t kind, amnet_span bytes) {
    amnet_link *link = link_to_client(t);
    if (kind == MOVE_ITEMS) {
        amnet_put(&t->server->relay.body, bytes.bytes, bytes.size);
    } else if (kind == MOVE_KEYS) {
        press_keys(t, bytes);
    } else if (kind == MOVE_CUT) {
        amnet_player *player = link ? amnet_guest_of(t->server, link)->player : NULL;
        if (player) amnet_drop_player(t->server, player, AMBLE_LEFT_LOST, NULL);
    } else if (kind == MOVE_DRAW) {
        draw(t);
    } else {
        table_make_move(t, link, kind, bytes);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    table t;
    table_open(&t, data, size);
    table_await(&t, t.info.state == AMBLE_CLIENT_PLAYING);
    uint8_t kind;
    for (amnet_span bytes; table_next_move(&t, &kind, &bytes);) {
        make_move(&t, kind % MOVE_KINDS, bytes);
        table_turn(&t, 0.02);
    }
    table_turn(&t, 0.02);
    draw(&t);
    table_close(&t);
    return 0;
}
