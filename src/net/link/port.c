/* Opening a port, and taking what arrives at it. */
#include "base/calls.h"
#include "link/link.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    SOCKET_BUFFER = 4 * 1024 * 1024, /* or as much of it as the system allows */
    MOST_OUT_OF_ORDER = 128 * 1024,
    MOST_BULK = 1 << 30,
    /* For one amnet_receive, so that a flood cannot hold up a tick. */
    MOST_ROUNDS = 256,
    MOST_DATAGRAMS = 4096
};

static ENetHost *create_host(const ENetAddress *address, size_t link_count) {
    if (enet_initialize() != 0) return NULL;
    ENetHost *host = enet_host_create(address, link_count, AMNET_CHANNELS, 0, 0);
    if (!host) enet_deinitialize();
    return host;
}

amble_status amnet_open_port(amnet_port *port, const ENetAddress *address, size_t link_count,
                             amble_error *error) {
    port->links = calloc(link_count, sizeof *port->links);
    if (!port->links) return amnet_fail_memory(error);
    ENetHost *host = port->host = create_host(address, link_count);
    if (!host && !address) return amnet_fail(error, AMBLE_ERR_NETWORK, "", "cannot open a socket");
    if (!host) {
        char text[AMNET_ADDRESS_SIZE];
        amnet_format_address(address, text);
        return amnet_fail(error, AMBLE_ERR_NETWORK, "",
                          "cannot listen on %s: the port is in use or not allowed, or the address "
                          "is not this machine's",
                          text);
    }
    port->link_count = link_count;
    port->listens = address != NULL;
    host->maximumPacketSize = AMNET_PACKET_LIMIT;
    host->maximumWaitingData = port->listens ? MOST_OUT_OF_ORDER : SOCKET_BUFFER;
    host->intercept = amnet_screen;
    enet_socket_set_option(host->socket, ENET_SOCKOPT_RCVBUF, SOCKET_BUFFER);
    enet_socket_set_option(host->socket, ENET_SOCKOPT_SNDBUF, SOCKET_BUFFER);
    for (size_t i = 0; i < link_count; i++) {
        port->links[i] = (amnet_link){.port = port, .peer = &host->peers[i]};
        host->peers[i].data = &port->links[i];
    }
    return AMBLE_OK;
}

void amnet_close_port(amnet_port *port) {
    for (size_t i = 0; i < port->link_count; i++) amnet_cut(&port->links[i]);
    if (port->host) {
        enet_host_destroy(port->host);
        enet_deinitialize();
    }
    free(port->links);
    amnet_free(&port->scratch);
    *port = (amnet_port){0};
}

amble_status amnet_resolve(const char *name, uint32_t port, ENetAddress *out, amble_error *error) {
    if (port > UINT16_MAX) return amnet_fail(error, AMBLE_ERR_VALUE, "port", "is above 65535");
    *out = (ENetAddress){.port = (enet_uint16)port};
    if (!name) name = "127.0.0.1";
    if (enet_initialize() != 0)
        return amnet_fail(error, AMBLE_ERR_NETWORK, "", "cannot start the system's sockets");
    bool found = enet_address_set_host_ip(out, name) == 0 ||
                 (*name && enet_address_set_host(out, name) == 0);
    enet_deinitialize();
    if (found) return AMBLE_OK;
    return amnet_fail(error, AMBLE_ERR_NETWORK, "address",
                      "\"%.200s\" is no IPv4 address, nor a name that has one", name);
}

void amnet_format_address(const ENetAddress *address, char out[AMNET_ADDRESS_SIZE]) {
    char host[16] = "";
    enet_address_get_host_ip(address, host, sizeof host);
    snprintf(out, AMNET_ADDRESS_SIZE, "%s:%u", host, (unsigned)address->port);
}

amnet_link *amnet_connect(amnet_port *port, const ENetAddress *address, uint32_t greeting) {
    ENetPeer *peer = enet_host_connect(port->host, address, AMNET_CHANNELS, greeting);
    return peer ? peer->data : NULL;
}

static void clear_link(amnet_link *link) {
    amnet_drop_queue(link);
    amnet_free(&link->queue);
    amnet_free(&link->bulk);
    *link = (amnet_link){.port = link->port, .peer = link->peer};
}

void amnet_cut(amnet_link *link) {
    enet_peer_reset(link->peer);
    clear_link(link);
}

static void deliver(amnet_link *link, amnet_span bytes, const amnet_receiver *receiver) {
    amnet_message message;
    bool is_good = amnet_read_message(bytes, &message);
    if (is_good && message.type == AMNET_BULK && !link->port->listens &&
        message.count <= MOST_BULK) {
        link->bulk_size = (size_t)message.count;
        return;
    }
    receiver->received(receiver->user, link, is_good ? &message : NULL);
}

static void take_packet(amnet_link *link, const ENetEvent *event, const amnet_receiver *receiver) {
    amnet_span bytes = {event->packet->data, event->packet->dataLength};
    if (!link->bulk_size || event->channelID != AMNET_ORDERED) {
        deliver(link, bytes, receiver);
        return;
    }
    amnet_put(&link->bulk, bytes.bytes, bytes.size);
    if (link->bulk.failed) link->is_broken = true;
    if (link->bulk.size < link->bulk_size) return;
    amnet_buffer whole = link->bulk; /* which must outlast a cut */
    link->bulk = (amnet_buffer){0};
    link->bulk_size = 0;
    deliver(link, amnet_span_of(&whole), receiver);
    amnet_free(&whole);
}

static void take_event(const ENetEvent *event, const amnet_receiver *receiver) {
    amnet_link *link = event->peer->data;
    if (event->type == ENET_EVENT_TYPE_CONNECT) {
        clear_link(link);
        link->heard = link->moved = link->port->now;
        amnet_tune(link->peer);
        receiver->connected(receiver->user, link, event->data);
    } else if (event->type == ENET_EVENT_TYPE_RECEIVE) {
        take_packet(link, event, receiver);
        enet_packet_destroy(event->packet);
    } else {
        clear_link(link);
        receiver->disconnected(receiver->user, link);
    }
}

static bool is_readable(const ENetHost *host) {
    enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE;
    return enet_socket_wait(host->socket, &condition, 0) == 0 &&
           (condition & ENET_SOCKET_WAIT_RECEIVE);
}

static void count_bytes(amnet_port *port) {
    ENetHost *host = port->host;
    port->bytes_sent += host->totalSentData;
    port->bytes_received += host->totalReceivedData;
    host->totalSentData = host->totalReceivedData = host->totalReceivedPackets = 0;
}

void amnet_receive(amnet_port *port, double now, const amnet_receiver *receiver) {
    ENetHost *host = port->host;
    port->now = now;
    /* ENet stops early at an empty or an oversized datagram, so the socket has the last word. */
    int rounds = 0;
    do {
        ENetEvent event;
        for (int found = enet_host_service(host, &event, 0); found > 0;
             found = enet_host_check_events(host, &event))
            take_event(&event, receiver);
    } while (++rounds < MOST_ROUNDS && host->totalReceivedPackets < MOST_DATAGRAMS &&
             is_readable(host));
    count_bytes(port);
}

void amnet_flush(amnet_port *port) {
    for (size_t i = 0; i < port->link_count; i++) amnet_feed(&port->links[i]);
    enet_host_flush(port->host);
    count_bytes(port);
}
