/* UDP sockets that can reach nothing but loopback, and never wait. */
#ifndef AMBLE_TESTS_UDP_H
#define AMBLE_TESTS_UDP_H

#include <stddef.h>
#include <stdint.h>

enum { UDP_LONGEST = 4096 }; /* ENet sends nothing longer */

/* On any port that is free. `port` may be null. */
int udp_open(uint32_t *port);

void udp_send(int socket_id, uint32_t port, const void *bytes, size_t size);

/* Returns the size of the next datagram, or 0 if none has come. */
size_t udp_receive(int socket_id, uint32_t *port, uint8_t bytes[UDP_LONGEST]);

#endif
