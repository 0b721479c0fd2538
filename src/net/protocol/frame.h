/* A frame: all that happened to the server's game before one step, as a row of items. Its bytes
 * are the same for every client. Each input of a player is in exactly one item, in order, so a
 * client knows which of its own have been confirmed by counting them. */
#ifndef AMNET_FRAME_H
#define AMNET_FRAME_H

#include "protocol/input.h"

enum {
    /* Below these are the kinds of input. */
    AMNET_ITEM_SKIP = 11,    /* that many of the seat's inputs were refused or overtaken */
    AMNET_ITEM_STICKS = 12,  /* the sticks of many seats; read as one input after another */
    AMNET_ITEM_COMMAND = 13, /* the host's or the server's, as in wire.h */
    AMNET_ITEM_DEF = 14,     /* likewise */
    AMNET_ITEM_HASH = 15     /* of the game after the step */
};

typedef struct amnet_item {
    uint32_t kind;
    uint32_t index;  /* the number of a seat, a command's world or a definition */
    uint64_t number; /* how many inputs it stands for, or the hash */
    amnet_span bytes;
    amnet_input input;
} amnet_item;

typedef struct amnet_seat_stick {
    uint32_t seat;
    int8_t axes[2];
} amnet_seat_stick;

void amnet_put_seat_input(amnet_buffer *frame, uint32_t seat, const amnet_input *input);
void amnet_put_skip(amnet_buffer *frame, uint32_t seat, uint32_t count);
void amnet_put_sticks(amnet_buffer *frame, const amnet_seat_stick *by_seat, size_t count);
void amnet_put_command(amnet_buffer *frame, uint32_t world, const amble_command *command);
void amnet_put_def(amnet_buffer *frame, const amble_defs *defs, uint32_t index);
void amnet_put_hash(amnet_buffer *frame, uint64_t hash);

/* Starts as zeros but for `reader`, which has failed at the end if the frame is bad. */
typedef struct amnet_frame_reader {
    amnet_reader reader;
    amnet_span seats; /* a bit for each, from `first_seat` on, that has a stick still to read */
    uint32_t first_seat;
    size_t bit;
} amnet_frame_reader;

bool amnet_next_item(amnet_frame_reader *frame, amnet_item *out);

#endif
