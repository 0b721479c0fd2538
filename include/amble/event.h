/* What happened in a tick. No host code runs during a step; read these afterwards. */
#ifndef AMBLE_EVENT_H
#define AMBLE_EVENT_H

#include <amble/base.h>

AMBLE_BEGIN_DECLS

/* Later versions add kinds, so ignore those that you do not know. */
enum {
    /* subject: the seat, holder or focus whose keymap has it; other: the seat; code: the action. */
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
    AMBLE_EVENT_RESPAWN = 12,
    AMBLE_EVENT_ABILITY_PRESS = 13, /* code, in all four: the actor's AMBLE_ABILITY_ */
    AMBLE_EVENT_ABILITY_TAP = 14,
    AMBLE_EVENT_ABILITY_HOLD = 15,
    AMBLE_EVENT_ABILITY_RELEASE = 16,
    AMBLE_EVENT_MODE_START = 17, /* code: the AMBLE_MODE_ that a button or a timer changed */
    AMBLE_EVENT_MODE_END = 18,   /* a dash ends in AMBLE_EVENT_DASH_END instead */
    AMBLE_EVENT_SLASH = 19,
    AMBLE_EVENT_HURT = 20,  /* other: the hazard, or the platform that shocked it */
    AMBLE_EVENT_ENTER = 21, /* other: the trigger, platform or actor; one event for a pair */
    AMBLE_EVENT_EXIT = 22,
    AMBLE_EVENT_DOOR = 23,        /* other: the trigger */
    AMBLE_EVENT_USE = 24,         /* other: the thing */
    AMBLE_EVENT_PAGE = 25,        /* other: the speaker; code: the page that it has begun to read */
    AMBLE_EVENT_MESSAGE_END = 26, /* other: the speaker */
    AMBLE_EVENT_LET_GO = 27,      /* other: what it steered or was aboard */
    AMBLE_EVENT_LEAD = 28,        /* it leads its party now; other: who did before */
    AMBLE_EVENT_ARRIVED = 29,
    AMBLE_EVENT_BLOCKED = 30,
    AMBLE_EVENT_MARK = 31,          /* code: the marked picture */
    AMBLE_EVENT_ANIMATION_END = 32, /* code: the state */

    /* subject: the switch or trigger whose signal changed in a step; code: whether it is on. */
    AMBLE_EVENT_SIGNAL = 33,

    /* subject: the electric platform. */
    AMBLE_EVENT_PLATFORM_WARN = 34,
    AMBLE_EVENT_PLATFORM_SHOCK = 35,

    /* subject: the seat. */
    AMBLE_EVENT_TYPING_START = 36, /* code: the action that opened it, if any */
    AMBLE_EVENT_TYPING_END = 37,   /* code: 1 if Enter closed it */

    /* subject: the cutscene. */
    AMBLE_EVENT_CUTSCENE_START = 38,
    AMBLE_EVENT_CUTSCENE_END = 39,
    AMBLE_EVENT_CUE = 40 /* code: the step's value */
};

/* Unlike the other structs this one never grows, so that events can be read as a plain array. */
typedef struct amble_event {
    uint32_t kind; /* AMBLE_EVENT_ */
    uint32_t code;
    amble_id subject, other;
    amble_vec3 position; /* of the subject, if it has one; for a lost actor, where it was lost */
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
