/* Looks at each datagram before ENet does. ENet keeps fragments and early packets for a peer
 * without ever showing them, so limits on messages alone would not bound its memory or its time. */
#include "link/link.h"

enum { PASS = 0, DROP = 1 };
enum { MOST_EARLY = 1024 }; /* packets; a link never has as many under way */

/* Of commands. A client sends one for each tick and message, and a hitch piles up a few seconds'.
 */
static const amnet_rate traffic_rate = {1000, 4000};
static const double cost_of_datagram = 0.125, cost_of_acknowledging = 0.25;

void amnet_allow_for_answer(amnet_link *link) {
    link->traffic.spent -= 2 * (cost_of_datagram + cost_of_acknowledging);
}

static uint16_t word_at(amnet_span bytes, size_t offset) {
    if (offset + 2 > bytes.size) return 0;
    return (uint16_t)(bytes.bytes[offset] << 8 | bytes.bytes[offset + 1]);
}

/* 0 for those that no client sends. */
static size_t size_of_command(unsigned command) {
    static const uint8_t sizes[ENET_PROTOCOL_COMMAND_MASK + 1] = {
        [ENET_PROTOCOL_COMMAND_ACKNOWLEDGE] = sizeof(ENetProtocolAcknowledge),
        [ENET_PROTOCOL_COMMAND_DISCONNECT] = sizeof(ENetProtocolDisconnect),
        [ENET_PROTOCOL_COMMAND_PING] = sizeof(ENetProtocolPing),
        [ENET_PROTOCOL_COMMAND_SEND_RELIABLE] = sizeof(ENetProtocolSendReliable),
        [ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED] = sizeof(ENetProtocolSendUnsequenced),
        [ENET_PROTOCOL_COMMAND_BANDWIDTH_LIMIT] = sizeof(ENetProtocolBandwidthLimit),
        [ENET_PROTOCOL_COMMAND_THROTTLE_CONFIGURE] = sizeof(ENetProtocolThrottleConfigure),
    };
    return sizes[command];
}

static bool is_too_early(const ENetPeer *peer, amnet_span command) {
    uint8_t channel = command.bytes[offsetof(ENetProtocolCommandHeader, channelID)];
    if (channel >= peer->channelCount) return true;
    uint16_t number = word_at(command, offsetof(ENetProtocolCommandHeader, reliableSequenceNumber));
    uint16_t early = (uint16_t)(number - peer->channels[channel].incomingReliableSequenceNumber);
    return early > MOST_EARLY && early < UINT16_MAX / 2;
}

static int screen_commands(amnet_link *link, amnet_reader *reader) {
    double cost = cost_of_datagram;
    bool is_early = false;
    while (reader->rest.size) {
        unsigned kind = reader->rest.bytes[0] & ENET_PROTOCOL_COMMAND_MASK;
        amnet_span command = amnet_get(reader, size_of_command(kind));
        if (!command.size) {
            amnet_reject(reader);
            break;
        }
        cost += kind == ENET_PROTOCOL_COMMAND_ACKNOWLEDGE ? cost_of_acknowledging : 1;
        bool is_reliable = kind == ENET_PROTOCOL_COMMAND_SEND_RELIABLE;
        if (is_reliable && is_too_early(link->peer, command)) is_early = true;
        if (is_reliable || kind == ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED) {
            uint16_t length = word_at(command, command.size - 2);
            if (length > AMNET_PACKET_LIMIT) amnet_reject(reader);
            amnet_get(reader, length);
        }
    }
    if (reader->failed) link->is_garbling = true;
    if (!amnet_spend(&link->traffic, traffic_rate, link->port->now, cost)) link->is_flooding = true;
    return is_early || link->is_garbling || link->is_flooding ? DROP : PASS;
}

int ENET_CALLBACK amnet_screen(ENetHost *host, ENetEvent *event) {
    (void)event;
    const ENetAddress *from = &host->receivedAddress;
    amnet_reader reader = {{host->receivedData, host->receivedDataLength}, false};
    uint16_t head = word_at(reader.rest, 0);
    bool is_timed = head & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME;
    amnet_get(&reader, is_timed ? sizeof(ENetProtocolHeader) : sizeof head);
    /* An answer to port 0 fails, and ENet then skips the peers after it. */
    if (reader.failed || !from->port) return DROP;

    size_t index = head & ENET_PROTOCOL_MAXIMUM_PEER_ID;
    if (index >= host->peerCount) {
        const amnet_link *any = host->peers[0].data;
        return any->port->listens ? PASS : DROP;
    }
    amnet_link *link = host->peers[index].data;
    const ENetPeer *peer = link->peer;
    unsigned session =
        (head & ENET_PROTOCOL_HEADER_SESSION_MASK) >> ENET_PROTOCOL_HEADER_SESSION_SHIFT;
    if (peer->state == ENET_PEER_STATE_CONNECTING) return PASS;
    if (peer->state == ENET_PEER_STATE_DISCONNECTED || peer->address.host != from->host ||
        peer->address.port != from->port || session != peer->incomingSessionID)
        return DROP;
    amnet_note_heard(link);
    return link->port->listens ? screen_commands(link, &reader) : PASS;
}
