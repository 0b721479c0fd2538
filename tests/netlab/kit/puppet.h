/* A client without a game, which speaks the protocol to a server on loopback and can be made to
 * say anything. Left alone it sends as a real one does: each input in every update, until a frame
 * confirms it. */
#ifndef AMBLE_TESTS_PUPPET_H
#define AMBLE_TESTS_PUPPET_H

#include "link/link.h"
#include "protocol/frame.h"
#include "protocol/proof.h"

#include <amble/net.h>

enum { PUPPET_MOST_PENDING = 64 };

typedef struct puppet {
    /* Set these before it is opened. */
    uint64_t build_hash;
    const char *password, *holder_secret;
    bool is_shy; /* it leaves the challenge unanswered */

    amnet_port port;
    amnet_link *link;
    bool is_challenged, is_seated, has_state, is_holder, is_dismissed;
    char dismissal[AMBLE_CHAT_LIMIT + 1];
    uint8_t nonce[AMNET_NONCE_SIZE], proofs[3][AMNET_PROOF_SIZE];
    amnet_secret token;
    uint32_t seat;
    uint64_t frame; /* the next to come */
    uint64_t datagrams_received;

    amnet_timed_input pending[PUPPET_MOST_PENDING]; /* by their numbers */
    uint64_t given, confirmed;
} puppet;

/* It starts as zeros but for its settings, and must not move until it is closed. */
void puppet_open(puppet *self, uint32_t port);

/* Leaves without a word. */
void puppet_close(puppet *self);

/* Takes what has arrived. */
void puppet_listen(puppet *self, double now);

/* Sends its pending inputs, and whatever else has been given to its link. */
void puppet_speak(puppet *self, double now);

/* Both, by the steady clock. Returns `self`, for use in a condition. */
puppet *puppet_update(puppet *self);

/* The right answer to its challenge, which points into the puppet. */
amnet_message puppet_hello(puppet *self);

/* False if too many are pending. */
bool puppet_give(puppet *self, amnet_input input);

#endif
