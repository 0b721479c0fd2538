/* Where ENet's timing, which suits a file transfer, does not suit a game. */
#include "link/link.h"

enum {
    NEVER = 12 * 60 * 60 * 1000, /* ENet's times wrap around in a day */
    QUICK_TRIES = 3,
    LEAST_VARIANCE = 20 /* milliseconds */
};

static const double outage = 0.5; /* seconds */

void amnet_tune(ENetPeer *peer) {
    /* The throttle answers jitter by dropping unreliable packets, which here are the inputs. */
    enet_peer_throttle_configure(peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                 ENET_PEER_PACKET_THROTTLE_SCALE, 0);
    /* Silence is judged by the host's clock and config instead. */
    enet_peer_timeout(peer, 0, NEVER, NEVER);
}

/* Each resend doubles the wait for the next. This undoes that for packets with so few tries. */
static void hurry_resends(ENetPeer *peer, unsigned most_tries) {
    enet_uint32 wait = peer->roundTripTime + 4 * peer->roundTripTimeVariance;
    ENetList *sent = &peer->sentReliableCommands;
    for (ENetListIterator at = enet_list_begin(sent); at != enet_list_end(sent);
         at = enet_list_next(at)) {
        ENetOutgoingCommand *command = (ENetOutgoingCommand *)at;
        if (command->sendAttempts > most_tries || command->roundTripTimeout <= wait) continue;
        command->roundTripTimeout = wait;
        peer->nextTimeout = peer->host->serviceTime;
    }
}

void amnet_time_resends(ENetPeer *peer) {
    /* ENet resends after a round trip and four times its variance. On a steady line that is less
     * than the tick for which an acknowledgement lies unread, and most frames would go twice. */
    if (peer->roundTripTimeVariance < LEAST_VARIANCE) peer->roundTripTimeVariance = LEAST_VARIANCE;
    /* A frame that is lost twice must not hold up the rest for longer than a client predicts. */
    hurry_resends(peer, QUICK_TRIES);
}

void amnet_note_heard(amnet_link *link) {
    double now = link->port->now;
    /* Or else an outage would be followed by a pause as long. */
    if (now - link->heard > outage) hurry_resends(link->peer, UINT16_MAX);
    link->heard = now;
}
