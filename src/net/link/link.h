/* Messages over ENet. A port is a socket, and a link is one connection of it. */
#ifndef AMNET_LINK_H
#define AMNET_LINK_H

#include "link/window.h"
#include "protocol/message.h"

#include <amble/base.h>

#include <enet/enet.h>

enum { AMNET_ORDERED = 0, AMNET_LOOSE = 1, AMNET_CHANNELS = 2 };

/* No packet is longer, so ENet never has to put fragments together. */
enum { AMNET_PACKET_LIMIT = 1200 };

enum { AMNET_ADDRESS_SIZE = 24 };

/* An encoded message, which any number of links share. */
typedef struct amnet_parcel {
    size_t references, size;
    uint8_t bytes[];
} amnet_parcel;

typedef struct amnet_port amnet_port;

typedef struct amnet_link {
    amnet_port *port;
    ENetPeer *peer;
    double heard; /* when its last datagram came */

    /* ENet's own queue has no limit, so it is given only what it can have under way. */
    amnet_buffer queue;                /* of parcels */
    size_t first, begun;               /* the next to send, and how many of its bytes have been */
    size_t queued, largest, under_way; /* bytes */
    double moved;                      /* when it last took something, or had nothing to take */
    amnet_window window;
    bool is_broken; /* a message was lost for want of memory */

    amnet_buffer bulk;
    size_t bulk_size;

    /* On a port that listens. */
    amnet_allowance traffic;
    bool is_flooding, is_garbling;
} amnet_link;

struct amnet_port {
    ENetHost *host;
    amnet_link *links; /* one for each of the host's peers */
    size_t link_count;
    bool listens;
    double now;
    amnet_buffer scratch;
    uint64_t bytes_sent, bytes_received;
};

/* Starts as zeros, and must not move afterwards. It listens if `address` is not null. */
amble_status amnet_open_port(amnet_port *port, const ENetAddress *address, size_t link_count,
                             amble_error *error);
void amnet_close_port(amnet_port *port);

/* For a name, this waits on the system's resolver. */
amble_status amnet_resolve(const char *name, uint32_t port, ENetAddress *out, amble_error *error);
void amnet_format_address(const ENetAddress *address, char out[AMNET_ADDRESS_SIZE]);

/* Null if no link is free. `greeting` is AMNET_GREETING. */
amnet_link *amnet_connect(amnet_port *port, const ENetAddress *address, uint32_t greeting);

/* Forgets a connection, without a word to the other end. */
void amnet_cut(amnet_link *link);

typedef struct amnet_receiver {
    void *user;
    void (*connected)(void *user, amnet_link *link, uint32_t greeting);
    /* `message` is null if the bytes are none. */
    void (*received)(void *user, amnet_link *link, const amnet_message *message);
    void (*disconnected)(void *user, amnet_link *link);
} amnet_receiver;

/* Takes what has arrived, up to a limit. The receiver may send, and cut links. */
void amnet_receive(amnet_port *port, double now, const amnet_receiver *receiver);

/* Nothing is sure to leave until this is called. */
void amnet_flush(amnet_port *port);

/* Null for want of memory, which the calls that take a parcel allow for. */
amnet_parcel *amnet_pack(amnet_port *port, const amnet_message *message);
void amnet_release(amnet_parcel *parcel);

/* Reliably and in order. A server's may have any size. */
void amnet_send_parcel(amnet_link *link, amnet_parcel *parcel);
void amnet_send(amnet_link *link, const amnet_message *message);

/* At most once, and in any order. */
void amnet_toss_parcel(amnet_link *link, const amnet_parcel *parcel);
void amnet_toss(amnet_link *link, const amnet_message *message);

/* Sends what is queued as far as it can, and then a message to every link, which is tossed a few
 * times because nobody will be there to resend it. */
void amnet_say_farewell(amnet_port *port, const amnet_message *message);

/* Sends a message reliably that waits for nothing before it. What cannot go ahead of it is dropped.
 */
void amnet_send_last(amnet_link *link, const amnet_message *message);

/* Whether a message of more than one packet is still waiting to be sent. */
static inline bool amnet_is_loading(const amnet_link *link) {
    return link->largest > AMNET_PACKET_LIMIT;
}

/* Whether the line keeps up well enough to carry more than it must. */
bool amnet_has_room(const amnet_link *link);

/* Whether the other end has taken nothing for that long, or has left too much waiting. */
bool amnet_is_stalled(const amnet_link *link, double seconds);

static inline float amnet_round_trip(const amnet_link *link) {
    return (float)link->peer->roundTripTime / 1000;
}

/* For the files of this folder. */
void amnet_feed(amnet_link *link);
void amnet_drop_queue(amnet_link *link);
int ENET_CALLBACK amnet_screen(ENetHost *host, ENetEvent *event);
void amnet_allow_for_answer(amnet_link *link);
void amnet_note_heard(amnet_link *link);
void amnet_tune(ENetPeer *peer);
void amnet_time_resends(ENetPeer *peer);

#endif
