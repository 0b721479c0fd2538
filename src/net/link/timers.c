/* Where ENet's timing, which suits a file transfer, does not suit a game. */
#include "link/link.h"

enum {
    NEVER = 12 * 60 * 60 * 1000, /* ENet's times wrap around in a day */
    LEAST_VARIANCE = 20          /* milliseconds */
};

static const double outage = 0.5; /* seconds */

void amnet_tune(ENetPeer *peer) {
    /* The throttle answers jitter by dropping unreliable packets, which here are the inputs. */
    enet_peer_throttle_configure(peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                 ENET_PEER_PACKET_THROTTLE_SCALE, 0);
    /* Silence is judged by the host's clock and config instead. */
    enet_peer_timeout(peer, 0, NEVER, NEVER);
}

/* ENet resends after a round trip and four times its variance. On a steady line that is less than
 * the tick for which an acknowledgement lies unread, and most frames would go twice. */
void amnet_pad_resends(ENetPeer *peer) {
    if (peer->roundTripTimeVariance < LEAST_VARIANCE) peer->roundTripTimeVariance = LEAST_VARIANCE;
}

/* Each resend doubles the wait, so an outage would otherwise be followed by a pause as long. */
static void hurry_resends(ENetPeer *peer) {
    enet_uint32 wait = peer->roundTripTime + 4 * LEAST_VARIANCE;
    ENetList *sent = &peer->sentReliableCommands;
    for (ENetListIterator at = enet_list_begin(sent); at != enet_list_end(sent);
         at = enet_list_next(at)) {
        ENetOutgoingCommand *command = (ENetOutgoingCommand *)at;
        if (command->roundTripTimeout > wait) command->roundTripTimeout = wait;
    }
    peer->nextTimeout = peer->host->serviceTime;
}

void amnet_note_heard(amnet_link *link) {
    double now = link->port->now;
    if (now - link->heard > outage) hurry_resends(link->peer);
    link->heard = now;
}
