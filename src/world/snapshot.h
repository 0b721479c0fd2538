/* The halves of a restore, for whoever restores several worlds or none. */
#ifndef AMB_WORLD_SNAPSHOT_H
#define AMB_WORLD_SNAPSHOT_H

#include "world/world.h"

/* A state that lies outside its world. The tables need no alignment. */
typedef struct amb_stored_state {
    amb_header header;
    const void *tables[AMB_TABLE_COUNT];
    size_t size; /* of the snapshot that it lies in, if it does */
} amb_stored_state;

/* Finds the state in a snapshot that is known to be whole, and of this build. */
void amb_open_snapshot(const void *buffer, amb_stored_state *out);

/* These two check that a state fits `world`, and make room for it. On failure they set the world's
 * error. Neither changes its state. */
bool amb_prepare_snapshot(amble_world *world, const void *buffer, size_t size,
                          amb_stored_state *out);
bool amb_prepare_copy(amble_world *world, const amble_world *from, amb_stored_state *out);

/* The same, for a state whose definitions are known to be the world's. */
bool amb_make_room_for_state(amble_world *world, const amb_header *header);

/* Whether a world is in the very state of a snapshot that it once took. */
bool amb_is_as_snapshot(const amble_world *world, const void *buffer);

/* Cannot fail after any of them. */
void amb_adopt_state(amble_world *world, const amb_stored_state *state);

#endif
