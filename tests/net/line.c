#include "line.h"

#include "check.h"
#include "random.h"

#include <math.h>

typedef struct datagram {
    double due;
    bool is_for_server;
    size_t size;
    uint8_t bytes[ENET_HOST_DEFAULT_MTU];
} datagram;

void line_open(line *self, uint32_t server_port) {
    ENetAddress own;
    assert_ok(amnet_resolve("127.0.0.1", 0, &own, NULL));
    assert_ok(amnet_resolve("127.0.0.1", server_port, &self->server, NULL));
    self->socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    assert_same(enet_socket_bind(self->socket, &own), 0);
    assert_same(enet_socket_get_address(self->socket, &own), 0);
    assert_same(enet_socket_set_option(self->socket, ENET_SOCKOPT_NONBLOCK, 1), 0);
    self->port = own.port;
}

static void take_in(line *self, datagram *taken, double now) {
    const line_quality *quality = &self->quality;
    if (taken->is_for_server) amnet_put(&self->overheard, taken->bytes, taken->size);
    if (self->is_cut || random_below(&self->seed, 100) < quality->loss) return;
    if (quality->speed > 0 && !taken->is_for_server) {
        if (self->busy_until > now + 0.5) return;
        now = self->busy_until =
            fmax(self->busy_until, now) + (double)(taken->size + 28) / quality->speed;
    }
    int copies = random_below(&self->seed, 100) < quality->duplicates ? 2 : 1;
    for (; copies > 0; copies--) {
        double luck = random_below(&self->seed, 2001) / 1000.0 - 1;
        taken->due = now + quality->round_trip / 2 + quality->jitter * luck;
        amnet_put(&self->under_way, taken, sizeof *taken);
    }
}

void line_carry(line *self, double now) {
    datagram taken;
    ENetAddress from;
    ENetBuffer room = {.data = taken.bytes, .dataLength = sizeof taken.bytes};
    for (int size; (size = enet_socket_receive(self->socket, &from, &room, 1)) > 0;) {
        taken.size = (size_t)size;
        taken.is_for_server = from.port != self->server.port;
        if (taken.is_for_server) self->client = from;
        take_in(self, &taken, now);
    }
    datagram *all = (datagram *)self->under_way.bytes;
    size_t kept = 0;
    for (size_t i = 0; i < self->under_way.size / sizeof *all; i++) {
        ENetBuffer bytes = {.data = all[i].bytes, .dataLength = all[i].size};
        if (all[i].due > now) {
            all[kept++] = all[i];
        } else {
            enet_socket_send(self->socket, all[i].is_for_server ? &self->server : &self->client,
                             &bytes, 1);
        }
    }
    self->under_way.size = kept * sizeof *all;
}

void line_close(line *self) {
    enet_socket_destroy(self->socket);
    amnet_free(&self->under_way);
    amnet_free(&self->overheard);
}
