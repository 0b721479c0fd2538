/* A world: its state, the caches built from that, and its ties to the host. */
#ifndef AMB_WORLD_WORLD_H
#define AMB_WORLD_WORLD_H

#include "actor/crowd.h"
#include "world/defs.h"
#include "world/state.h"

#include <amble/command.h>
#include <amble/event.h>
#include <amble/world.h>

/* Finds things by name and seats by number. Entries of removed things linger until it fills up. */
typedef struct amb_directory {
    struct amb_listing {
        uint64_t key;
        amble_id id;
    } * listings;
    uint32_t mask, count;
} amb_directory;

/* None of this is state: it is built from the state, and never changes a result. */
typedef struct amb_caches {
    amb_block block;
    amb_scene scene;
    amb_sensors sensors;
    bool scene_is_current; /* and the sensors */
    amb_directory directory;
    amble_id last_usable[AMB_THING_TABLES + 1]; /* of each kind: no higher id is usable */
    amb_crowd crowd;
    amb_vicinity *vicinities; /* of each actor */

    /* Within a step. */
    amb_outcome *outcomes; /* these three of each actor */
    amb_touches *touches;
    vec3 *shoves;
    uint32_t *stack_heights; /* of each solid */
    bool *occupied;          /* of each trigger */
    amb_meeting *meetings;
} amb_caches;

/* The host may still be reading one buffer when a command needs a bigger one. */
typedef struct amb_event_log {
    amb_block buffers[2];
    uint32_t shown, next;
    uint32_t count;
} amb_event_log;

struct amble_world {
    amb_block state;
    amb_header *header;
    amb_pool pools[AMB_TABLE_COUNT];
    amb_caches caches;
    amb_event_log events;

    amble_defs *defs;
    bool owns_defs;
    amble_allocator allocator;
    amble_parallel_for parallel_for;
    void *parallel_user;
    amble_command_observer observer;
    void *observer_user;
    amble_error error;

    /* The game that has it, if any, which is told of each command, and with null of a restore. */
    struct amble_game *keeper;
    void (*tell_keeper)(const amble_world *world, const amble_command *command);
    uint32_t index;
};

static inline amb_globals *amb_globals_of(const amble_world *world) {
    return &world->header->globals;
}

static inline uint32_t amb_used(const amble_world *world, amb_table_id table) {
    return world->header->globals.tables[table].used;
}

static inline amb_actor *amb_actors(const amble_world *world) {
    return world->pools[AMB_ACTORS].records;
}

static inline amb_seat *amb_seats(const amble_world *world) {
    return world->pools[AMB_SEATS].records;
}

static inline amb_solid *amb_solids(const amble_world *world) {
    return world->pools[AMB_SOLIDS].records;
}

static inline amb_platform *amb_platforms(const amble_world *world) {
    return world->pools[AMB_PLATFORMS].records;
}

static inline amb_wire *amb_wires(const amble_world *world) {
    return world->pools[AMB_WIRES].records;
}

static inline amb_switch *amb_switches(const amble_world *world) {
    return world->pools[AMB_SWITCHES].records;
}

static inline amb_trigger *amb_triggers(const amble_world *world) {
    return world->pools[AMB_TRIGGERS].records;
}

static inline amb_role *amb_roles(const amble_world *world) {
    return world->pools[AMB_ROLES].records;
}

static inline uint32_t amb_live(const amble_world *world, amb_table_id table) {
    return world->header->globals.tables[table].live;
}

/* Null for AMB_NONE. */
static inline void *amb_at(const amble_world *world, amb_table_id table, uint32_t slot) {
    return slot == AMB_NONE ? NULL : amb_pool_at(&world->pools[table], slot);
}

/* The first live record at or after `*slot`, which is moved to it; null at the end. */
static inline void *amb_next_live(const amble_world *world, amb_table_id table, uint32_t *slot) {
    for (; *slot < amb_used(world, table); ++*slot) {
        void *record = amb_pool_at(&world->pools[table], *slot);
        if (amb_is_live(record)) return record;
    }
    return NULL;
}

/* Runs a statement for each live record of a table, in the order of their slots. */
#define AMB_EACH(record, slot, world, table) \
    for (uint32_t slot = 0; ((record) = amb_next_live(world, table, &(slot))); (slot)++)

/* Null if it has none. */
static inline amb_role *amb_role_of(const amble_world *world, uint32_t actor) {
    return actor == AMB_NONE ? NULL : amb_at(world, AMB_ROLES, amb_actors(world)[actor].role);
}

/* Of the camera that an actor's picture turns for. */
static inline amb_turn amb_axes_of(const amble_world *world, const amb_actor *actor) {
    uint32_t viewer = amb_viewer_of(actor);
    return viewer == AMB_NONE ? amb_globals_of(world)->camera.axes
                              : amb_seats(world)[viewer].camera.axes;
}

/* The slot of the actor that a seat's camera follows, or AMB_NONE. */
static inline uint32_t amb_followed_by(const amble_world *world, const amb_seat *seat) {
    if (seat->focus != AMB_NONE) return seat->focus;
    /* A menu does not take the camera off the vehicle. */
    const amb_role *role = amb_role_of(world, seat->actor);
    return role && role->vehicle != AMB_NONE ? role->vehicle : seat->actor;
}

static inline bool amb_has_paused(const amble_world *world, const amb_seat *seat) {
    return seat->actor != AMB_NONE &&
           amb_actors(world)[seat->actor].control.flags & AMBLE_GATE_PAUSE;
}

/* storage.c. These may move every record, so take pointers afterwards. On failure they set the
 * world's error and change nothing. */
bool amb_ensure_capacity(amble_world *world, const uint32_t capacity[AMB_TABLE_COUNT]);
bool amb_make_room(amble_world *world, amb_table_id table, uint32_t more);
void amb_release_storage(amble_world *world);

/* caches.c */
void amb_directory_lay_out(amb_directory *directory, amb_layout *layout, uint64_t things);
void amb_rebuild_caches(amble_world *world);
void amb_list_thing(amble_world *world, amble_id id);
void amb_list_usable(amble_world *world, amble_id id);
void amb_list_usables(amble_world *world);
bool amb_may_be_usable(const amble_world *world, amble_id id);
amble_id amb_thing_named(const amble_world *world, amble_def name);
const amb_scene *amb_current_scene(amble_world *world);
amb_setting amb_current_setting(amble_world *world);

/* After a prop's solid was moved. */
void amb_reindex_props(amble_world *world);

#endif
