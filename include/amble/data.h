/* The host's own bytes in a world's state, such as an inventory. They are hashed, saved, rolled
 * back and sent with the rest, and go along when a game's players change worlds. amble copies them
 * as they are, so store no pointers or padding, and mind the byte order. */
#ifndef AMBLE_DATA_H
#define AMBLE_DATA_H

#include <amble/base.h>

AMBLE_BEGIN_DECLS

enum { AMBLE_DATA_LIMIT = 1 << 20 };

/* What was never written reads as zeros. */
AMBLE_API amble_status amble_data_read(const amble_world *world, uint32_t offset, void *out,
                                       uint32_t size);

/* Only the parts that differ become commands, so a whole struct is cheap to write back. */
AMBLE_API amble_status amble_data_write(amble_world *world, uint32_t offset, const void *bytes,
                                        uint32_t size);

AMBLE_END_DECLS

#endif
