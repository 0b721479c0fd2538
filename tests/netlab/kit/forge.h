/* Sends on a link what libamble-net itself never would. */
#ifndef AMBLE_TESTS_FORGE_H
#define AMBLE_TESTS_FORGE_H

#include "link/link.h"

/* Any bytes as one packet, which ENet splits into fragments if it is long. */
void forge_packet(amnet_link *link, uint8_t channel, amnet_span bytes);

/* Any bytes as one datagram, behind a header that the other end takes for this link's. */
void forge_datagram(amnet_link *link, amnet_span commands);

#endif
