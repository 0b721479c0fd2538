#include "puppet.h"

#include "base/text.h"
#include "process.h"

#include <amble/wire.h>

#include <string.h>

enum { LEAD = 3 }; /* frames, as a real client has on a fast line */

void puppet_open(puppet *self, uint32_t port) {
    ENetAddress address;
    must(amnet_start_proofs() ? AMBLE_OK : AMBLE_ERR_NETWORK);
    must(amnet_resolve("127.0.0.1", port, &address, NULL));
    must(amnet_open_port(&self->port, NULL, 1, NULL));
    self->link = amnet_connect(&self->port, &address, AMNET_GREETING);
    self->seat = AMBLE_EVERYONE;
}

void puppet_close(puppet *self) {
    amnet_close_port(&self->port);
}

amnet_message puppet_hello(puppet *self) {
    amnet_secret password = {0}, holder = {0};
    amnet_set_secret(&password, self->password);
    amnet_set_secret(&holder, self->holder_secret);
    return (amnet_message){
        .type = AMNET_HELLO,
        .seat = self->seat,
        .code = amble_simulation_version(),
        .build = self->build_hash,
        .password = amnet_prove(&password, AMNET_FOR_PASSWORD, self->nonce, self->proofs[0]),
        .holder = amnet_prove(&holder, AMNET_FOR_HOLDER, self->nonce, self->proofs[1]),
        .token = amnet_prove(&self->token, AMNET_FOR_SEAT, self->nonce, self->proofs[2])};
}

static void take_challenge(puppet *self, amnet_span nonce) {
    if (nonce.size != sizeof self->nonce) process_fail("the challenge", "has the wrong size");
    memcpy(self->nonce, nonce.bytes, nonce.size);
    self->is_challenged = true;
    amnet_message hello = puppet_hello(self);
    if (!self->is_shy) amnet_send(self->link, &hello);
}

static void take_welcome(puppet *self, const amnet_message *welcome) {
    if (welcome->body.size != sizeof self->token.key)
        process_fail("the token", "has the wrong size");
    memcpy(self->token.key, welcome->body.bytes, welcome->body.size);
    self->token.is_set = self->is_seated = true;
    self->seat = welcome->seat;
}

static void take_frame(puppet *self, const amnet_message *frame) {
    amnet_frame_reader items = {.reader = {frame->body, false}};
    for (amnet_item item; amnet_next_item(&items, &item);) {
        if (item.kind <= AMNET_ITEM_SKIP && item.index == self->seat)
            self->confirmed += item.number;
    }
    if (items.reader.failed) process_fail("a frame of the server's", "cannot be read");
    self->frame = frame->frame + 1;
}

static void on_received(void *user, amnet_link *link, const amnet_message *message) {
    (void)link;
    puppet *self = user;
    if (!message) process_fail("a message of the server's", "cannot be read");
    switch (message->type) {
    case AMNET_CHALLENGE:
        take_challenge(self, message->body);
        break;
    case AMNET_WELCOME:
        take_welcome(self, message);
        break;
    case AMNET_PLAYER:
        if (message->seat == self->seat) self->is_holder = message->flags & AMNET_IS_HOLDER;
        break;
    case AMNET_RESUME:
        self->frame = message->frame;
        self->confirmed = message->count;
        break;
    case AMNET_STATE:
        self->has_state = true;
        break;
    case AMNET_FRAME:
        take_frame(self, message);
        break;
    case AMNET_BYE:
        self->is_dismissed = true;
        amnet_clean_text(message->text, self->dismissal, AMBLE_CHAT_LIMIT);
        break;
    default:
        break;
    }
}

static void on_connected(void *user, amnet_link *link, uint32_t greeting) {
    (void)user, (void)link, (void)greeting;
}

static void on_disconnected(void *user, amnet_link *link) {
    (void)link;
    ((puppet *)user)->is_dismissed = true;
}

static int ENET_CALLBACK count_datagram(ENetHost *host, ENetEvent *event) {
    const amnet_link *link = host->peers[0].data;
    ((puppet *)((char *)link->port - offsetof(puppet, port)))->datagrams_received++;
    return amnet_screen(host, event);
}

void puppet_listen(puppet *self, double now) {
    self->port.host->intercept = count_datagram;
    amnet_receive(&self->port, now,
                  &(amnet_receiver){self, on_connected, on_received, on_disconnected});
}

bool puppet_give(puppet *self, amnet_input input) {
    if (self->given >= self->confirmed + PUPPET_MOST_PENDING) return false;
    self->pending[self->given++ % PUPPET_MOST_PENDING] =
        (amnet_timed_input){self->frame + LEAD, input};
    return true;
}

void puppet_speak(puppet *self, double now) {
    self->port.now = now;
    if (self->is_seated && !self->is_dismissed) {
        amnet_message message = {.type = AMNET_INPUT,
                                 .count = self->confirmed,
                                 .frame =
                                     self->pending[self->confirmed % PUPPET_MOST_PENDING].frame};
        amnet_buffer body = {0};
        uint64_t frame = message.frame;
        for (uint64_t number = self->confirmed; number < self->given; number++) {
            amnet_put_timed_input(&body, &frame, &self->pending[number % PUPPET_MOST_PENDING]);
        }
        message.body = amnet_span_of(&body);
        amnet_toss(self->link, &message);
        amnet_free(&body);
    }
    amnet_flush(&self->port);
}

puppet *puppet_update(puppet *self) {
    puppet_listen(self, process_clock());
    puppet_speak(self, process_clock());
    return self;
}
