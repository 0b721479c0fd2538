#include "relay.h"

#include "process.h"
#include "random.h"
#include "udp.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ROUTES = 64 };

/* One direction of one client's traffic. */
typedef struct lane {
    int socket_id;
    uint32_t port;
    uint64_t random;
    uint32_t taken, latest_delivered;
} lane;

/* Each client has a socket of its own towards the server, which tells them apart by that. */
typedef struct route {
    lane up, down;
} route;

typedef struct datagram {
    struct datagram *next;
    lane *lane;
    double due;
    uint32_t number;
    size_t size;
    uint8_t bytes[];
} datagram;

typedef struct junction {
    relay *relay;
    struct pollfd sockets[1 + MOST_ROUTES]; /* the clients' side, and then each route's */
    route routes[MOST_ROUTES];
    uint32_t route_count;
    datagram *under_way; /* the first that is due comes first */
} junction;

static double chance(lane *way) {
    return random_below(&way->random, 1000000) / 1e6;
}

static void delay(junction *self, lane *way, const uint8_t *bytes, size_t size) {
    const weather *sky = &self->relay->weather;
    double due = process_clock() + sky->round_trip / 2 + sky->jitter * (2 * chance(way) - 1);
    datagram **place = &self->under_way;
    while (*place && (*place)->due <= due) place = &(*place)->next;
    datagram *held = malloc(sizeof *held + size);
    if (!held) process_fail("the relay", "out of memory");
    *held = (datagram){*place, way, due, way->taken, size};
    memcpy(held->bytes, bytes, size);
    *place = held;
}

static void take(junction *self, lane *way, const uint8_t *bytes, size_t size) {
    relay *shared = self->relay;
    if (shared->cut) return;
    shared->taken++;
    way->taken++;
    if (chance(way) < shared->weather.loss) {
        shared->lost++;
        return;
    }
    delay(self, way, bytes, size);
    if (chance(way) < shared->weather.duplicates) {
        shared->doubled++;
        delay(self, way, bytes, size);
    }
}

static route *route_of(junction *self, uint32_t client_port) {
    for (uint32_t i = 0; i < self->route_count; i++) {
        if (self->routes[i].down.port == client_port) return &self->routes[i];
    }
    if (self->route_count == MOST_ROUTES) process_fail("the relay", "too many clients");
    route *added = &self->routes[self->route_count++];
    uint64_t seed = (self->relay->weather.seed * MOST_ROUTES + self->route_count) * 2;
    added->up = (lane){udp_open(NULL), self->relay->server_port, seed, 0, 0};
    added->down = (lane){self->sockets[0].fd, client_port, seed + 1, 0, 0};
    self->sockets[self->route_count] = (struct pollfd){added->up.socket_id, POLLIN, 0};
    return added;
}

static void take_arrivals(junction *self) {
    uint8_t bytes[UDP_LONGEST];
    uint32_t port;
    for (uint32_t i = 0; i <= self->route_count; i++) {
        for (size_t size; (size = udp_receive(self->sockets[i].fd, &port, bytes)) > 0;) {
            take(self, i == 0 ? &route_of(self, port)->up : &self->routes[i - 1].down, bytes, size);
        }
    }
}

static void deliver_until(junction *self, double now) {
    while (self->under_way && self->under_way->due <= now) {
        datagram *due = self->under_way;
        lane *way = due->lane;
        udp_send(way->socket_id, way->port, due->bytes, due->size);
        if (due->number < way->latest_delivered) {
            self->relay->overtaken++;
        } else {
            way->latest_delivered = due->number;
        }
        self->under_way = due->next;
        free(due);
    }
}

void relay_run(void *shared) {
    junction self = {.relay = shared};
    uint32_t port;
    self.sockets[0] = (struct pollfd){udp_open(&port), POLLIN, 0};
    self.relay->port = port;
    while (process_rest(0)) {
        double wait = self.under_way ? self.under_way->due - process_clock() : 0.05;
        poll(self.sockets, 1 + self.route_count, wait > 0 ? (int)(wait * 1000) + 1 : 0);
        take_arrivals(&self);
        deliver_until(&self, process_clock());
    }
    for (datagram *next; self.under_way; self.under_way = next) {
        next = self.under_way->next;
        free(self.under_way);
    }
}
