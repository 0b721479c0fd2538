#include "stranger.h"

#include "base/text.h"
#include "check.h"

#include <string.h>

void stranger_open(stranger *self, uint32_t port, uint32_t greeting) {
    ENetAddress address;
    assert_ok(amnet_resolve("127.0.0.1", port, &address, NULL));
    assert_ok(amnet_open_port(&self->port, NULL, 1, NULL));
    self->link = amnet_connect(&self->port, &address, greeting);
}

static void on_connected(void *user, amnet_link *link, uint32_t greeting) {
    (void)user, (void)link, (void)greeting;
}

static void on_disconnected(void *user, amnet_link *link) {
    (void)user, (void)link;
}

static void on_received(void *user, amnet_link *link, const amnet_message *message) {
    (void)link;
    stranger *self = user;
    assert_that(message);
    if (message->type == AMNET_CHALLENGE) {
        self->is_challenged = true;
        memcpy(self->nonce, message->body.bytes, sizeof self->nonce);
    } else if (message->type == AMNET_WELCOME) {
        self->is_welcomed = true;
        self->seat = message->seat;
    } else if (message->type == AMNET_BYE) {
        self->refusal = (amble_status)message->code;
        amnet_clean_text(message->text, self->why, AMBLE_CHAT_LIMIT);
    }
    amnet_buffer bytes = {0};
    amnet_put_message(&bytes, message);
    self->bytes_taken += bytes.size;
    amnet_free(&bytes);
    self->states += message->type == AMNET_STATE;
}

void stranger_update(stranger *self, double now) {
    if (!self->is_deaf) {
        amnet_receive(&self->port, now,
                      &(amnet_receiver){self, on_connected, on_received, on_disconnected});
    }
    if (self->is_welcomed && !self->refusal)
        amnet_toss(self->link, &(amnet_message){.type = AMNET_INPUT});
    amnet_flush(&self->port);
}

amnet_message hello_for(const amble_game *game) {
    return (amnet_message){.type = AMNET_HELLO,
                           .seat = AMBLE_EVERYONE,
                           .code = amble_simulation_version(),
                           .build = amble_game_build_hash(game)};
}

void stranger_give(stranger *self, amnet_input input) {
    amnet_buffer body = {0};
    uint64_t frame = 0;
    amnet_put_timed_input(&body, &frame, &(amnet_timed_input){0, input});
    amnet_send(self->link, &(amnet_message){.type = AMNET_INPUT,
                                            .count = self->inputs++,
                                            .body = amnet_span_of(&body)});
    amnet_free(&body);
}
