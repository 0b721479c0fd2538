/* A real server and a real client on loopback, in one process and on a made-up clock, for the
 * targets of the network. Their input is a row of moves: a byte for the kind, a byte for the
 * length, and that many bytes. */
#ifndef AMBLE_TESTS_TABLE_H
#define AMBLE_TESTS_TABLE_H

#include "fuzz.h"
#include "link/link.h"

#include <amble/client.h>
#include <amble/server.h>

#define TABLE_SECRET "sesame" /* the holders' */

typedef struct table {
    amble_game *served, *predicted;
    amble_server *server;
    amble_client *client;
    amble_client_info info; /* the client's, after the last turn */
    uint32_t port;
    double now;
    amnet_reader moves;
    uint32_t move_count;
} table;

/* The client has yet to connect. */
void table_open(table *self, const uint8_t *data, size_t size);
void table_close(table *self);

/* Moves the clock on, and updates both once. */
void table_turn(table *self, double seconds);

/* Takes turns until the condition holds, which it must. */
#define table_await(self, condition)                        \
    for (int turns_ = 0; !(condition); turns_++) {          \
        fuzz_require(turns_ < 5000);                        \
        table_turn(self, turns_ < 30 ? 0.02 : table_nap()); \
    }

/* Sleeps for a moment, where loopback takes time, and returns how long. */
double table_nap(void);

/* The first few kinds of move mean the same for every target. */
enum { MOVE_ORDERED, MOVE_LOOSE, MOVE_DATAGRAM, MOVE_WAIT, MOVE_OWN };

/* False at the end of the input. */
bool table_next_move(table *self, uint8_t *kind, amnet_span *bytes);

/* Sends the bytes on a link as the move says, or waits a hundredth of a second for each of the
 * first byte. */
void table_make_move(table *self, amnet_link *link, uint32_t kind, amnet_span bytes);

#endif
