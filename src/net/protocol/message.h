/* The messages between a server and a client. docs/protocol.md tells how they are used. */
#ifndef AMNET_MESSAGE_H
#define AMNET_MESSAGE_H

#include "base/allowance.h"
#include "base/bytes.h"

/* The data of ENet's connect: "am", and the protocol's version. */
enum { AMNET_MAGIC = 0x616D0000, AMNET_VERSION = 1, AMNET_GREETING = AMNET_MAGIC | AMNET_VERSION };

/* Beside each, the members of amnet_message that it carries. */
enum {
    /* Either way */
    AMNET_BYE = 1,  /* code: a status; flags: AMNET_COME_BACK; text. No version changes it. */
    AMNET_CHAT = 2, /* seat (which a server ignores), code: AMBLE_CHAT_, text */
    AMNET_HOST = 3, /* body */

    /* From a client */
    AMNET_HELLO = 4, /* code: its simulation version; build, seat, text: a name; three proofs */
    AMNET_INPUT = 5, /* stamp, count: the inputs before these; frame; body: see input.h */
    AMNET_MEND = 6,  /* frame: after which its hash was wrong */

    /* From a server */
    AMNET_CHALLENGE = 7, /* body: a nonce */
    AMNET_WELCOME = 8,   /* seat, body: a token */
    AMNET_PLAYER = 9,    /* seat, flags: AMNET_IS_, text: a name */
    AMNET_LEFT = 10,     /* seat, code: AMBLE_LEFT_, text */
    AMNET_RESUME = 11,   /* frame: the next after the state; count: your inputs that are in it */
    AMNET_STATE = 12,    /* body: a save */
    AMNET_FRAME = 13,    /* frame, body: see frame.h */
    AMNET_ECHO = 14,     /* frame: the first; body: the bodies of frames, as spans */
    AMNET_PACE = 15,     /* stamp: of an AMNET_INPUT; frame: the first that it was in time for */
    AMNET_BULK = 16,     /* count: the next so many bytes in order are one message */

    AMNET_MESSAGE_LIMIT
};

enum { AMNET_COME_BACK = 1 };
enum { AMNET_IS_HOLDER = 1, AMNET_IS_NEW = 2, AMNET_IS_BACK = 4 };

typedef struct amnet_message {
    uint32_t type;
    uint32_t seat, code, flags;
    uint64_t frame, count, build;
    uint64_t stamp; /* milliseconds, by the client's clock */
    amnet_span text, body;
    amnet_span password, holder, token; /* each a proof, or empty */
} amnet_message;

void amnet_put_message(amnet_buffer *buffer, const amnet_message *message);

/* The spans point into `bytes`. */
bool amnet_read_message(amnet_span bytes, amnet_message *out);

/* What a client keeps to. A server allows for what a stalled line piles up as well. */
#define AMNET_CHAT_RATE ((amnet_rate){1, 8})
#define AMNET_HOST_RATE ((amnet_rate){60, 64})
enum { AMNET_STICKS_A_SECOND = 20 };

#endif
