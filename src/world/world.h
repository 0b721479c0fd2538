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
    bool scene_is_current;
    amb_directory directory;
    amb_crowd crowd;
    amb_vicinity *vicinities; /* of each actor */
    amb_outcome *outcomes;    /* of each actor, within a step */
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
amble_id amb_thing_named(const amble_world *world, amble_def name);
const amb_scene *amb_current_scene(amble_world *world);

#endif
