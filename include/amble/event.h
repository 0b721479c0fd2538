/* What happened in a tick. No host code runs during a step; read these afterwards. */
#ifndef AMBLE_EVENT_H
#define AMBLE_EVENT_H

#include <amble/base.h>

AMBLE_BEGIN_DECLS

/* Later versions add kinds, so ignore those that you do not know. */
enum {
    /* subject: the seat or focus whose keymap has it; other: the seat; code: the action. */
    AMBLE_EVENT_ACTION_DOWN = 1,
    AMBLE_EVENT_ACTION_UP = 2,

    /* subject: the platform. */
    AMBLE_EVENT_PLATFORM_START = 3,
    AMBLE_EVENT_PLATFORM_STOP = 4,

    /* subject: the actor. */
    AMBLE_EVENT_CRUSHED = 5,
    AMBLE_EVENT_JUMP = 6,
    AMBLE_EVENT_DASH_END = 7,
    AMBLE_EVENT_FOOTSTEP = 8,
    AMBLE_EVENT_SONAR = 9, /* value: the volume; length: how long it sounds */
    AMBLE_EVENT_LAND = 10, /* value: how fast it was falling */
    AMBLE_EVENT_FELL = 11, /* out of the level */
    AMBLE_EVENT_RESPAWN = 12
};

/* Unlike the other structs this one never grows, so that events can be read as a plain array. */
typedef struct amble_event {
    uint32_t kind; /* AMBLE_EVENT_ */
    uint32_t code;
    amble_id subject, other;
    amble_vec3 position; /* of the actor or platform: where it was lost, or else after the tick */
    float value;
    float length; /* frames */
    uint32_t tag; /* the subject's */
} amble_event;

/* "footstep", "dash_end" and so on; null for an unknown kind. */
AMBLE_API const char *amble_event_name(uint32_t kind);

/* The events of the last step, by phase of the tick and then by thing; none is ever dropped. They
 * stay valid until the next step or restore, so commands can be given while reading them. */
AMBLE_API const amble_event *amble_world_events(const amble_world *world, uint32_t *count);

AMBLE_END_DECLS

#endif
