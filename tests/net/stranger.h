/* Speaks the protocol without a game, so it can say what no client would. */
#ifndef AMBLE_TESTS_STRANGER_H
#define AMBLE_TESTS_STRANGER_H

#include "link/link.h"
#include "protocol/input.h"
#include "protocol/proof.h"

#include <amble/net.h>

typedef struct stranger {
    amnet_port port;
    amnet_link *link;
    bool is_deaf; /* it sends, but takes nothing from its socket */
    bool is_challenged, is_welcomed;
    uint8_t nonce[AMNET_NONCE_SIZE];
    uint32_t seat, states;
    uint64_t inputs;
    size_t bytes_taken; /* in messages */
    amble_status refusal;
    char why[AMBLE_CHAT_LIMIT + 1];
} stranger;

void stranger_open(stranger *self, uint32_t port, uint32_t greeting);
void stranger_update(stranger *self, double now);

/* One that a server of that game takes, if it has no password. */
amnet_message hello_for(const amble_game *game);

void stranger_give(stranger *self, amnet_input input);

#endif
