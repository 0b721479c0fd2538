/* Control and locomotion: how held directions become an intent, and an intent a velocity. */
#ifndef AMBLE_CONTROL_H
#define AMBLE_CONTROL_H

#include <amble/base.h>

AMBLE_BEGIN_DECLS

/* An actor's gates and modes, one bit each. An actor is "free" without pause, minipause and
 * message; only then does it read its directions. While there are seats and all their own actors
 * are in pause, the world is frozen. */
enum {
    AMBLE_GATE_PAUSE = 0x1,
    AMBLE_GATE_MINIPAUSE = 0x2,  /* like pause, but never freezes the world */
    AMBLE_GATE_EVENT = 0x4,      /* a cutscene: it turns, but neither walks nor jumps */
    AMBLE_GATE_MESSAGE = 0x8,    /* stops dead, and keeps its sprite state */
    AMBLE_GATE_LOCK_KEYS = 0x10, /* sees no direction and no button */
    AMBLE_GATE_CAN_PAUSE =
        0x20, /* the pause key works and idle time runs; the only one set at first */

    AMBLE_MODE_DASHING = 0x100, /* runs on until a head-on wall or a button ends it */
    AMBLE_MODE_FLYING = 0x200,  /* hovers above its take-off */
    AMBLE_MODE_DIGGING = 0x400, /* slower and silent; in the submarine, dived */
    AMBLE_MODE_SHIELD = 0x800,
    AMBLE_MODE_SUBMARINE = 0x1000
};

/* "pause", "lock_keys", "dashing"; null for anything but one gate or mode. */
AMBLE_API const char *amble_flag_name(uint32_t flag);

/* The gate or mode of that name, or 0. */
AMBLE_API uint32_t amble_flag_from_name(const char *name);

/* Sets or clears every gate and mode in `flags`. */
AMBLE_API amble_status amble_actor_set_flags(amble_world *world, amble_id actor, uint32_t flags,
                                             amble_bool on);

/* Steers an actor while it is no seat's focus, until the next call. `intent` is a direction in the
 * world, whose y is ignored; length 1 is full speed and zero lets go. */
AMBLE_API amble_status amble_actor_set_intent(amble_world *world, amble_id actor,
                                              amble_vec3 intent);

/* Presses the actor's jump button in the next tick, as a key would. */
AMBLE_API amble_status amble_actor_jump(amble_world *world, amble_id actor);

/* How far the stick's strength sets the speed. */
enum {
    AMBLE_ANALOG_OFF = 0, /* always full speed */
    AMBLE_ANALOG_LOW = 1, /* two speeds */
    AMBLE_ANALOG_FULL = 2 /* in proportion */
};

AMBLE_END_DECLS

#endif
