/* What a world is doing, as lines and labels that any engine can draw over its own picture.
 *
 * The calls change nothing and allocate nothing. They show the state after the last tick. Of a path
 * they show the first 256 nodes, and of a thing the first 64 signals or contacts. */
#ifndef AMBLE_DEBUG_H
#define AMBLE_DEBUG_H

#include <amble/base.h>

AMBLE_BEGIN_DECLS

/* Beside each: what it shows, and when that is `on`. */
enum {
    AMBLE_DEBUG_CAPSULES = 0x1, /* each actor's body and heading; on the ground */
    /* The normal of the ground under an actor, and a line to whatever it has entered; and, on, a
     * line into a wall that stops it. */
    AMBLE_DEBUG_CONTACTS = 0x2,
    AMBLE_DEBUG_PATHS = 0x4,    /* a platform's legs and numbered nodes; while it travels */
    AMBLE_DEBUG_TRIGGERS = 0x8, /* volumes, platforms' too; with somebody inside, or enabled */
    AMBLE_DEBUG_SIGNALS = 0x10, /* each signal's state, and wires to what it drives; while on */
    AMBLE_DEBUG_KEYS = 0x20,    /* a seat's held keys and stick, over what it steers */
    AMBLE_DEBUG_FOCUS = 0x40,   /* a seat's focus and holder, and a ring round what it steers */
    AMBLE_DEBUG_ALL = 0x7F
};

/* "capsules", "contacts" and so on; null for anything but one category. */
AMBLE_API const char *amble_debug_category_name(uint32_t category);

typedef struct amble_debug_config {
    uint32_t size;
    uint32_t categories; /* AMBLE_DEBUG_ [all] */
    amble_vec3 center;
    float range; /* only what comes this near to `center`; 0 for everything [0] */
} amble_debug_config;

AMBLE_API void amble_debug_defaults(amble_debug_config *out, uint32_t size);

typedef struct amble_debug_line {
    amble_id thing; /* that it belongs to; a wire's is its source */
    uint32_t category;
    amble_bool on;
    amble_vec3 from, to;
} amble_debug_line;

typedef struct amble_debug_label {
    amble_id thing;
    uint32_t category;
    amble_bool on;
    amble_vec3 position;
    char text[100]; /* UTF-8, cut short if need be */
} amble_debug_label;

/* Each writes up to `capacity` items of `size` bytes, and returns how many there are; 0 if the
 * world is null or the config is bad. `config` may be null, and so may `out` if `capacity` is 0.
 *
 * Gates, cutscenes and other switches that have no place are shown over what they are wired to. */
AMBLE_API uint32_t amble_debug_lines(const amble_world *world, const amble_debug_config *config,
                                     amble_debug_line *out, uint32_t size, uint32_t capacity);
AMBLE_API uint32_t amble_debug_labels(const amble_world *world, const amble_debug_config *config,
                                      amble_debug_label *out, uint32_t size, uint32_t capacity);

AMBLE_END_DECLS

#endif
