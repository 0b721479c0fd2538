/* Bytes that grow, and what tests do with recordings. Blocks are made here by docs/formats.md,
 * without the library. */
#ifndef AMBLE_TESTS_TAPE_H
#define AMBLE_TESTS_TAPE_H

#include "check.h"

#include <string.h>

typedef struct tape {
    uint8_t *bytes; /* from malloc, of exactly `size`, so that a sanitizer sees a read past it */
    size_t size;
} tape;

/* Where a recording's header has its parts. */
enum { TAPE_FORMAT = 16, TAPE_SIMULATION = 20, TAPE_BUILD_HASH = 24, TAPE_ID = 32 };

void tape_add(tape *to, const void *bytes, size_t size);
void tape_add_command(tape *to, const amble_command *command);
tape tape_of(const void *bytes, size_t size);
tape tape_of_def(const amble_defs *defs, uint32_t index);
tape tape_read(const char *path);
void tape_free(tape *of);

void tape_take(tape *to, amble_recorder *recorder);

/* Takes the last, and destroys the recorder. */
void tape_finish(tape *to, amble_recorder *recorder);

/* Where the block that starts at `offset` ends. */
size_t tape_block_end(tape recording, size_t offset);

/* Gives every block the checksum of what it now holds. */
void tape_reseal(tape recording);

/* A recording of one block: a header for that game, and then `entries`. */
tape tape_forge(const amble_game *game, const void *entries, size_t size);

typedef struct played {
    amble_status status; /* the first that was not AMBLE_OK */
    amble_error error;
    bool opened;
    amble_replay_info info;
} played;

/* Plays to the end, past any divergence. With `hashes`, each step must lead to the next of them. */
played tape_play(amble_game *game, tape recording, const uint64_t *hashes);

#define assert_says(error, words)           \
    (strstr((error).cause, words) ? (void)0 \
                                  : fail_with("\"%s\" lacks \"%s\"", (error).cause, words))

#endif
