/* Sprites: from what an actor does to the frame that shows it. The picture decides nothing. */
#ifndef AMBLE_SPRITE_H
#define AMBLE_SPRITE_H

#include <amble/base.h>

AMBLE_BEGIN_DECLS

/* An actor's state is the last of these that applies. Any name (amble_name_define) also serves as
 * a state of the host's own. */
enum {
    AMBLE_STATE_NONE = 0,
    AMBLE_STATE_STAND = 1,
    AMBLE_STATE_WALK = 2, /* driven or coasting; being carried is not walking */
    AMBLE_STATE_FALL = 3,
    AMBLE_STATE_JUMP = 4, /* airborne and rising */
    AMBLE_STATE_SHIELD = 5,
    AMBLE_STATE_DIG = 6,
    AMBLE_STATE_FLY = 7,
    AMBLE_STATE_SLASH = 8,
    AMBLE_STATE_DASH = 9
};

/* "stand", "walk" and so on, or the text of a host's state; "" for anything else. */
AMBLE_API const char *amble_state_name(const amble_defs *defs, uint32_t state);

/* The built-in state of that name, or AMBLE_STATE_NONE. */
AMBLE_API uint32_t amble_state_from_name(const char *name);

/* One strip that holds all eight directions one after another: right first, then clockwise on
 * screen (0 right, 2 down, 4 left, 6 up). */
typedef struct amble_animation {
    uint32_t size;
    uint32_t state;
    uint32_t frames; /* in the whole strip; a multiple of 8 [8] */
    float rate;      /* pictures per frame of 1/60 s [0.125] */
} amble_animation;

AMBLE_API void amble_animation_defaults(amble_animation *out, uint32_t size);

/* Defines a set of animations, one for each state at most. A state without one shows `walk` while
 * the actor moves, and otherwise `stand`. */
AMBLE_API amble_status amble_animations_define(amble_defs *defs, const amble_animation *animations,
                                               uint32_t count, amble_def *out);

/* Shows `state`, whatever the actor does, until called with AMBLE_STATE_NONE. */
AMBLE_API amble_status amble_actor_force_state(amble_world *world, amble_id actor, uint32_t state);

AMBLE_END_DECLS

#endif
