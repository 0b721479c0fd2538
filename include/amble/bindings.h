/* A seat's rebindings as text, to keep between runs (libamble-io). The text is JSON, with an object
 * for each keymap that is written like the `bindings` of a level's:
 *
 *     {"version": 1,
 *      "movement": {"Space": "none", "1": "jump"},
 *      "seat": {"Ctrl+Y": {"action": "say", "typing": true}}}
 *
 * Keys go by name and position, so the text suits any keyboard layout. An action of the host's is
 * written as its name if it is a name's def, and else as its number.
 *
 * "movement" is AMBLE_KEYMAP_MOVEMENT, and "seat" the seat's own keymap. Any other is named by
 * `level`, which may be null. So may `error`. */
#ifndef AMBLE_BINDINGS_H
#define AMBLE_BINDINGS_H

#include <amble/level.h>

AMBLE_BEGIN_DECLS

/* `length` gets the text's, without its closing zero. The text is written only if `capacity` is
 * more than that, so call once with none to learn it. AMBLE_ERR_HANDLE if a keymap has no name. */
AMBLE_API amble_status amble_bindings_write(const amble_world *world, amble_id seat,
                                            const amble_level *level, char *text, size_t capacity,
                                            size_t *length, amble_error *error);

/* Replaces all of the seat's rebindings. A text with any fault changes nothing. It defines
 * nothing, so a client may call it: an action whose name is not defined yet is read as "none". */
AMBLE_API amble_status amble_bindings_read(amble_world *world, amble_id seat,
                                           const amble_level *level, const char *text,
                                           size_t length, amble_error *error);

AMBLE_END_DECLS

#endif
