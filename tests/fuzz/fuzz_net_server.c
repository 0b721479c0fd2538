/* What two guests send to a server: one that has a seat, and one that has only been challenged.
 * Whatever they send, an honest client must play on in step, with its seat untouched. */
#include "puppet.h"
#include "table.h"

enum {
    MOVE_INPUTS = MOVE_OWN, /* the bytes are inputs, and the count before them is right */
    MOVE_HELLO,             /* the right answer, with the bytes as a name */
    MOVE_RECONNECT,
    MOVE_REWIND, /* by the server's host, to the start */
    MOVE_KINDS   /* the quotient picks the guest */
};

static const puppet *after_update(puppet *guest, double now) {
    puppet_listen(guest, now);
    amnet_flush(&guest->port);
    return guest;
}

static void connect_guest(table *t, puppet *guest) {
    const puppet old = *guest;
    *guest = (puppet){.build_hash = amble_game_build_hash(t->served),
                      .holder_secret = TABLE_SECRET,
                      .is_shy = true,
                      .token = old.token};
    puppet_open(guest, t->port);
    if (old.is_seated) guest->seat = old.seat;
    table_await(t, after_update(guest, t->now)->is_challenged);
}

static void say_hello(puppet *guest, amnet_span name) {
    amnet_message hello = puppet_hello(guest);
    hello.text = name;
    amnet_send(guest->link, &hello);
}

static void make_move(table *t, puppet *guest, uint32_t kind, amnet_span bytes,
                      const amble_game *start) {
    if (kind == MOVE_INPUTS) {
        amnet_send(guest->link, &(amnet_message){.type = AMNET_INPUT,
                                                 .frame = guest->frame,
                                                 .count = guest->confirmed,
                                                 .body = bytes});
    } else if (kind == MOVE_HELLO) {
        say_hello(guest, bytes);
    } else if (kind == MOVE_RECONNECT) {
        puppet_close(guest);
        connect_guest(t, guest);
    } else if (kind == MOVE_REWIND) {
        fuzz_require(amble_game_copy(t->served, start, NULL) == AMBLE_OK);
    } else {
        table_make_move(t, guest->link, kind, bytes);
    }
}

static bool is_in_step(table *t) {
    fuzz_require(t->info.state == AMBLE_CLIENT_PLAYING && t->info.mends == 0);
    return amble_game_hash(amble_client_confirmed(t->client)) == amble_game_hash(t->served);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    table t;
    table_open(&t, data, size);
    amble_game *start;
    fuzz_require(amble_game_clone(t.served, &start) == AMBLE_OK);
    table_await(&t, t.info.state == AMBLE_CLIENT_PLAYING);
    puppet guests[2] = {0};
    for (int i = 0; i < 2; i++) connect_guest(&t, &guests[i]);
    say_hello(&guests[0], (amnet_span){0});
    table_await(&t, after_update(&guests[0], t.now)->has_state);

    uint8_t kind;
    for (amnet_span bytes; table_next_move(&t, &kind, &bytes);) {
        make_move(&t, &guests[kind / MOVE_KINDS % 2], kind % MOVE_KINDS, bytes, start);
        for (int i = 0; i < 2; i++) after_update(&guests[i], t.now);
        table_turn(&t, 0.02);
        for (int i = 0; i < 2; i++) after_update(&guests[i], t.now);
    }
    table_await(&t, is_in_step(&t));
    const amble_world *world = amble_game_world(t.served);
    fuzz_require(amble_seat_held(world, amble_seat_find(world, t.info.seat), NULL, 0) == 0);

    for (int i = 0; i < 2; i++) puppet_close(&guests[i]);
    amble_game_destroy(start);
    table_close(&t);
    return 0;
}
