/* Input scripts (libamble-io): text files of key, stick and switch events, one a line. */
#ifndef AMBLE_SCRIPT_H
#define AMBLE_SCRIPT_H

#include <amble/base.h>

AMBLE_BEGIN_DECLS

typedef struct amble_script amble_script;

/* Reads a script, and looks up the seats and names that it uses in `world`. `error` may be null. */
AMBLE_API amble_status amble_script_load(const char *path, const amble_world *world,
                                         amble_script **out, amble_error *error);

/* The same from memory. `path` names it in errors. */
AMBLE_API amble_status amble_script_parse(const char *text, size_t length, const char *path,
                                          const amble_world *world, amble_script **out,
                                          amble_error *error);

/* Null is ignored. */
AMBLE_API void amble_script_destroy(amble_script *script);

/* The tick of its last event; 0 if it has none. */
AMBLE_API uint32_t amble_script_last_tick(const amble_script *script);

/* Applies the events of the world's next tick. Call it before each step. `error` may be null. */
AMBLE_API amble_status amble_script_apply(const amble_script *script, amble_world *world,
                                          amble_error *error);

AMBLE_END_DECLS

#endif
