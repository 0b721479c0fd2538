/* The state of a world: one block without pointers, of a header and a table for each kind of
 * record. Every field is 32 bits wide, and is listed in fields.c. */
#ifndef AMB_WORLD_STATE_H
#define AMB_WORLD_STATE_H

#include "actor/actor.h"
#include "input/router.h"
#include "stage/path.h"
#include "view/camera.h"

/* The tables of things come first, in the order of their kinds. */
typedef enum amb_table_id {
    AMB_ACTORS = AMBLE_KIND_ACTOR - 1,
    AMB_SEATS = AMBLE_KIND_SEAT - 1,
    AMB_SOLIDS = AMBLE_KIND_SOLID - 1,
    AMB_SWITCHES = AMBLE_KIND_SWITCH - 1,
    AMB_PLATFORMS = AMBLE_KIND_PLATFORM - 1,
    AMB_THING_TABLES,
    AMB_HELD_KEYS = AMB_THING_TABLES,
    AMB_WIRES,
    AMB_NOTICES,
    AMB_TABLE_COUNT
} amb_table_id;

/* An amble_id in two words. It may outlive its thing. */
typedef struct amb_reference {
    uint32_t low, high;
} amb_reference;

typedef struct amb_seat {
    amb_thing thing;
    uint32_t number;
    uint32_t actor, focus; /* actors' slots, or AMB_NONE */
    uint32_t next_driver;  /* the next seat with the same focus, or AMB_NONE */
    amble_def keymap;
    amb_keys keys;
    amb_camera camera;
} amb_seat;

typedef struct amb_switch {
    amb_thing thing;
    amble_bool on;
} amb_switch;

typedef struct amb_platform {
    amb_thing thing;
    uint32_t deck; /* its solid's slot */
    amble_def path;
    uint32_t first_wire;
    amble_bool active;
    amb_journey journey;
} amb_platform;

/* Carries a signal to a platform. */
typedef struct amb_wire {
    amb_slot slot;
    uint32_t next;
    amb_reference source;
} amb_wire;

/* A key event that waits to come out with the next tick's events. */
typedef struct amb_notice {
    amb_slot slot;
    uint32_t kind, action, tag;
    amb_reference handler, seat;
} amb_notice;

typedef struct amb_globals {
    uint32_t tick;
    amble_bool frozen;         /* in the last tick, so there is nothing to draw in between */
    amble_bool solids_changed; /* since actors last found their footing */
    amble_tuning tuning;
    amb_camera camera; /* the level's */
    amb_table tables[AMB_TABLE_COUNT];
} amb_globals;

typedef struct amb_header {
    /* A hash of all that was ever added, moved or removed. A restore that leaves it as it was can
     * keep the caches. It tells of history, so it is no part of the state's hash. */
    uint64_t structure;
    amb_globals globals;
} amb_header;

/* There is always room for the notices of releasing all that is held, so that no key can stick for
 * lack of memory. */
static inline uint32_t amb_room_to_release(uint32_t held_keys) {
    return held_keys * AMB_HANDLER_COUNT;
}

/* The slot of the actor that a seat's camera follows, or AMB_NONE. */
static inline uint32_t amb_followed_by(const amb_seat *seat) {
    return seat->focus == AMB_NONE ? seat->actor : seat->focus;
}

static inline amb_reference amb_refer_to(amble_id id) {
    return (amb_reference){(uint32_t)id, (uint32_t)(id >> 32)};
}

static inline amble_id amb_referred(amb_reference reference) {
    return (amble_id)reference.high << 32 | reference.low;
}

#endif
