/* Snapshots and hashes of a world's state.
 *
 * A snapshot is a plain copy, for rewinding and rollback. It fits any world of the same build of
 * amble whose definitions start with the same ones, in this process or another. It is not a file
 * format, and only its outline is checked: restore nothing that you do not trust. */
#ifndef AMBLE_SNAPSHOT_H
#define AMBLE_SNAPSHOT_H

#include <amble/base.h>

AMBLE_BEGIN_DECLS

/* The bytes that a snapshot of the world takes right now. */
AMBLE_API size_t amble_snapshot_size(const amble_world *world);

/* Writes amble_snapshot_size bytes. `buffer` needs no alignment. */
AMBLE_API amble_status amble_snapshot_take(const amble_world *world, void *buffer, size_t capacity);

/* Replaces the whole state, and clears the last step's events. Ids from before the snapshot are
 * valid again; drop those issued since, because they will be issued anew. */
AMBLE_API amble_status amble_snapshot_restore(amble_world *world, const void *buffer, size_t size);

/* A hash of the state, the same on every machine and at any capacity. It is not cryptographic. */
AMBLE_API uint64_t amble_world_hash(const amble_world *world);

/* Whether two states differ. If so `where`, which may be null, gets the first field that does, such
 * as "actors[2].position[1]", and both values. */
AMBLE_API amble_bool amble_world_differs(const amble_world *a, const amble_world *b,
                                         amble_error *where);

AMBLE_END_DECLS

#endif
