/* A line between one client and its server, on loopback, that goes by the test's own clock. */
#ifndef AMBLE_TESTS_LINE_H
#define AMBLE_TESTS_LINE_H

#include "link/link.h"

typedef struct line_quality {
    double round_trip, jitter; /* seconds */
    uint32_t loss, duplicates; /* of a hundred datagrams, each way */
    double speed; /* bytes a second to the client, with half a second of queue; 0 for any */
} line_quality;

typedef struct line {
    line_quality quality;
    bool is_cut;
    uint32_t port; /* for the client */
    ENetSocket socket;
    ENetAddress server, client;
    uint64_t seed;
    double busy_until;
    amnet_buffer under_way;
    amnet_buffer overheard; /* all that the client has sent */
} line;

void line_open(line *self, uint32_t server_port);
void line_carry(line *self, double now);
void line_close(line *self);

#endif
