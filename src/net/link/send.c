/* A link's queue of messages to send. */
#include "link/link.h"

#include <stdlib.h>
#include <string.h>

enum {
    OVERHEAD = 64, /* counted for each message, so that tiny ones are limited too */
    FAREWELLS = 3,
    LIGHT_LOAD = 6 * 1024,
    MOST_QUEUED = 1024 * 1024
};

amnet_parcel *amnet_pack(amnet_port *port, const amnet_message *message) {
    amnet_buffer *scratch = &port->scratch;
    amnet_put_message(scratch, message);
    amnet_parcel *parcel = scratch->failed ? NULL : malloc(sizeof *parcel + scratch->size);
    if (parcel) {
        parcel->references = 1;
        parcel->size = scratch->size;
        memcpy(parcel->bytes, scratch->bytes, scratch->size);
    }
    amnet_clear(scratch);
    return parcel;
}

void amnet_release(amnet_parcel *parcel) {
    if (parcel && --parcel->references == 0) free(parcel);
}

typedef struct queued_parcel {
    amnet_parcel *parcel;
} queued_parcel;

static size_t queue_end(const amnet_link *link) {
    return link->queue.size / sizeof(queued_parcel);
}

static amnet_parcel *parcel_at(const amnet_link *link, size_t index) {
    return ((const queued_parcel *)link->queue.bytes)[index].parcel;
}

static void enqueue(amnet_link *link, amnet_parcel *parcel) {
    queued_parcel *room = parcel ? amnet_extend(&link->queue, sizeof *room) : NULL;
    if (!room) {
        link->is_broken = true;
        return;
    }
    if (!link->queued && !link->under_way) link->moved = link->port->now;
    room->parcel = parcel;
    parcel->references++;
    link->queued += parcel->size + OVERHEAD;
    if (parcel->size > link->largest) link->largest = parcel->size;
}

static void enqueue_message(amnet_link *link, const amnet_message *message) {
    amnet_parcel *parcel = amnet_pack(link->port, message);
    enqueue(link, parcel);
    amnet_release(parcel);
}

void amnet_send_parcel(amnet_link *link, amnet_parcel *parcel) {
    if (parcel && parcel->size > AMNET_PACKET_LIMIT)
        enqueue_message(link, &(amnet_message){.type = AMNET_BULK, .count = parcel->size});
    enqueue(link, parcel);
}

void amnet_send(amnet_link *link, const amnet_message *message) {
    amnet_parcel *parcel = amnet_pack(link->port, message);
    amnet_send_parcel(link, parcel);
    amnet_release(parcel);
}

void amnet_drop_queue(amnet_link *link) {
    for (size_t i = link->first; i < queue_end(link); i++) amnet_release(parcel_at(link, i));
    amnet_clear(&link->queue);
    link->first = link->begun = link->queued = link->largest = 0;
}

static ENetPacket *hand_over(amnet_link *link, uint8_t channel, amnet_span bytes, uint32_t flags) {
    ENetPacket *packet = enet_packet_create(bytes.bytes, bytes.size, flags);
    if (!packet || enet_peer_send(link->peer, channel, packet) == 0) return packet;
    enet_packet_destroy(packet);
    return NULL;
}

static void ENET_CALLBACK note_taken(ENetPacket *packet) {
    amnet_link *link = packet->userData;
    size_t size = packet->dataLength + OVERHEAD;
    amnet_adjust_window(&link->window, size, link->peer->roundTripTime, link->queued > 0);
    link->under_way -= size;
    link->moved = link->port->now;
}

static void feed_piece(amnet_link *link) {
    amnet_parcel *parcel = parcel_at(link, link->first);
    amnet_span piece = {parcel->bytes + link->begun, parcel->size - link->begun};
    if (piece.size > AMNET_PACKET_LIMIT) piece.size = AMNET_PACKET_LIMIT;
    ENetPacket *packet = hand_over(link, AMNET_ORDERED, piece, ENET_PACKET_FLAG_RELIABLE);
    link->is_broken = !packet;
    if (!packet) return;
    packet->userData = link;
    packet->freeCallback = note_taken;
    link->under_way += piece.size + OVERHEAD;
    amnet_allow_for_answer(link);
    link->begun += piece.size;
    if (link->begun < parcel->size) return;
    link->queued -= parcel->size + OVERHEAD;
    link->begun = 0;
    link->first++;
    amnet_release(parcel);
}

void amnet_feed(amnet_link *link) {
    if (link->peer->state != ENET_PEER_STATE_CONNECTED) return;
    amnet_time_resends(link->peer);
    while (link->queued && link->under_way < amnet_window_size(&link->window) && !link->is_broken)
        feed_piece(link);
    if (!link->queued) link->largest = 0;
    if (link->first <= queue_end(link) / 2) return;
    size_t sent = link->first * sizeof(queued_parcel);
    link->queue.size -= sent;
    memmove(link->queue.bytes, link->queue.bytes + sent, link->queue.size);
    link->first = 0;
}

void amnet_toss_parcel(amnet_link *link, const amnet_parcel *parcel) {
    if (!parcel) return;
    hand_over(link, AMNET_LOOSE, (amnet_span){parcel->bytes, parcel->size},
              ENET_PACKET_FLAG_UNSEQUENCED);
}

void amnet_toss(amnet_link *link, const amnet_message *message) {
    amnet_parcel *parcel = amnet_pack(link->port, message);
    amnet_toss_parcel(link, parcel);
    amnet_release(parcel);
}

void amnet_send_last(amnet_link *link, const amnet_message *message) {
    amnet_feed(link);
    amnet_drop_queue(link);
    amnet_parcel *parcel = amnet_pack(link->port, message);
    if (!parcel) return;
    hand_over(link, AMNET_LOOSE, (amnet_span){parcel->bytes, parcel->size},
              ENET_PACKET_FLAG_RELIABLE);
    amnet_toss_parcel(link, parcel); /* in case ENet's window is full */
    amnet_release(parcel);
}

void amnet_say_farewell(amnet_port *port, const amnet_message *message) {
    for (size_t i = 0; i < port->link_count; i++) amnet_open_window(&port->links[i].window);
    amnet_flush(port);
    for (int round = 0; round < FAREWELLS; round++) {
        for (size_t i = 0; i < port->link_count; i++) amnet_toss(&port->links[i], message);
        amnet_flush(port);
    }
}

bool amnet_has_room(const amnet_link *link) {
    return !link->queued && link->under_way < LIGHT_LOAD;
}

bool amnet_is_stalled(const amnet_link *link, double seconds) {
    return link->is_broken || link->queued > MOST_QUEUED + 2 * link->largest ||
           (link->under_way && link->port->now - link->moved > seconds);
}
