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
    AMBLE_GATE_SCRIPTED = 0x40, /* ignores its seat, and obeys the host under any gate but pause */

    AMBLE_MODE_DASHING = 0x100,   /* runs on until a head-on wall or a button ends it */
    AMBLE_MODE_FLYING = 0x200,    /* hovers above its take-off */
    AMBLE_MODE_DIGGING = 0x400,   /* passes under burrowable solids; in the submarine, dived */
    AMBLE_MODE_SHIELD = 0x800,    /* immune to shocks, and to hazards that are marked for it */
    AMBLE_MODE_SUBMARINE = 0x1000 /* slow, stops dead, and dives or surfaces on a tap */
};

/* "pause", "lock_keys", "dashing"; null for anything but one gate or mode. */
AMBLE_API const char *amble_flag_name(uint32_t flag);

/* The gate or mode of that name, or 0. */
AMBLE_API uint32_t amble_flag_from_name(const char *name);

/* Sets or clears every gate and mode in `flags`. No timer or release of a button ends a mode that
 * was set here. */
AMBLE_API amble_status amble_actor_set_flags(amble_world *world, amble_id actor, uint32_t flags,
                                             amble_bool on);

/* Steers an actor while it is scripted or no seat's focus, until the next call. `intent` is a
 * direction in the world, whose y is ignored; length 1 is full speed and zero lets go. */
AMBLE_API amble_status amble_actor_set_intent(amble_world *world, amble_id actor,
                                              amble_vec3 intent);

/* Makes the actor jump in the next tick, as its button would with nothing to use. */
AMBLE_API amble_status amble_actor_jump(amble_world *world, amble_id actor);

/* What holding the ability button does. Press, tap, hold and release are events with any of them.
 */
enum {
    AMBLE_ABILITY_NONE = 0,
    AMBLE_ABILITY_FLY = 1, /* for `fly_time`, and not again before a landing */
    /* From diggable ground. A tap is a slash, which flips switches in front, and a second press
     * during that starts a dash. */
    AMBLE_ABILITY_DIG = 2,
    AMBLE_ABILITY_SHIELD = 3
};

/* "none", "fly", "dig", "shield"; null for anything else. */
AMBLE_API const char *amble_ability_name(uint32_t ability);

AMBLE_API amble_status amble_actor_set_ability(amble_world *world, amble_id actor,
                                               uint32_t ability);

/* How far the stick's strength sets the speed. */
enum {
    AMBLE_ANALOG_OFF = 0, /* always full speed */
    AMBLE_ANALOG_LOW = 1, /* two speeds */
    AMBLE_ANALOG_FULL = 2 /* in proportion */
};

AMBLE_END_DECLS

#endif
