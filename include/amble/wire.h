/* Commands and definitions as bytes that mean the same on every machine and in every later
 * version, for a host's own files and protocols. Recordings and libamble-net are made of these.
 * Decoding trusts nothing. */
#ifndef AMBLE_WIRE_H
#define AMBLE_WIRE_H

#include <amble/command.h>

AMBLE_BEGIN_DECLS

/* Rises with each release in which the same commands can give another state or another hash. */
AMBLE_API uint32_t amble_simulation_version(void);

/* Returns how many bytes it takes, and writes them if they fit; 0 for what is no command. */
AMBLE_API size_t amble_command_encode(const amble_command *command, void *buffer, size_t capacity);

/* Reads the command at the start of `bytes`, and gives its length in `used`. Its values are checked
 * when it is applied. AMBLE_ERR_FORMAT if it is cut off or none; AMBLE_ERR_VERSION if its kind or
 * one of its fields is newer than this library, or it does not fit `out`. `used` may be null. */
AMBLE_API amble_status amble_command_decode(const void *bytes, size_t size, amble_command *out,
                                            uint32_t out_size, size_t *used);

/* How many definitions there are, and a hash of the first `count`, or 0 if there are fewer. */
AMBLE_API uint32_t amble_defs_count(const amble_defs *defs);
AMBLE_API uint64_t amble_defs_hash(const amble_defs *defs, uint32_t count);

/* As for a command, of the definition that was made `index`th, counting from 0. */
AMBLE_API size_t amble_def_encode(const amble_defs *defs, uint32_t index, void *buffer,
                                  size_t capacity);

/* Makes it the `index`th of another set, which must have all before it. If that set has the same
 * one already, nothing changes; if another, it is AMBLE_ERR_EXISTS. `size` must be its
 * exact length. See amble_defs_error. */
AMBLE_API amble_status amble_def_decode(amble_defs *defs, uint32_t index, const void *bytes,
                                        size_t size);

AMBLE_END_DECLS

#endif
