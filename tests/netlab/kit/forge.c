#include "forge.h"

void forge_packet(amnet_link *link, uint8_t channel, amnet_span bytes) {
    ENetHost *host = link->port->host;
    size_t limit = host->maximumPacketSize;
    host->maximumPacketSize = bytes.size;
    ENetPacket *packet = enet_packet_create(
        bytes.bytes, bytes.size,
        channel == AMNET_ORDERED ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED);
    if (packet && enet_peer_send(link->peer, channel, packet) != 0) enet_packet_destroy(packet);
    host->maximumPacketSize = limit;
}

void forge_datagram(amnet_link *link, amnet_span commands) {
    const ENetPeer *peer = link->peer;
    unsigned head = peer->outgoingPeerID | ENET_PROTOCOL_HEADER_FLAG_SENT_TIME |
                    (unsigned)peer->outgoingSessionID << ENET_PROTOCOL_HEADER_SESSION_SHIFT;
    ENetProtocolHeader header = {.peerID = ENET_HOST_TO_NET_16((enet_uint16)head)};
    ENetBuffer parts[] = {{.data = &header, .dataLength = sizeof header},
                          {.data = (void *)commands.bytes, .dataLength = commands.size}};
    if (peer->state == ENET_PEER_STATE_CONNECTED) {
        enet_socket_send(link->port->host->socket, &peer->address, parts, 2);
    }
}
