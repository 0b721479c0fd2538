/* All of a world's memory follows from the capacities of its tables. It grows only here, between
 * ticks, so a step never allocates. */
#include "world/events.h"
#include "world/fields.h"

#include <string.h>

/* Keys come in the midst of play, so their tables start with room for a few busy players. */
enum { LEAST_RECORDS = 8, LEAST_KEYS = 128 };

static amb_header *lay_out_state(amb_layout *layout, const uint32_t *capacity, amb_pool *pools) {
    amb_header *header = amb_lay_out(layout, 1, sizeof *header);
    for (int table = 0; table < AMB_TABLE_COUNT; table++) {
        uint32_t record_size = amb_table_schemas[table].record_size;
        pools[table] = (amb_pool){header ? &header->globals.tables[table] : NULL,
                                  amb_lay_out(layout, capacity[table], record_size), record_size,
                                  capacity[table]};
    }
    return header;
}

static void lay_out_caches(amb_layout *layout, const uint32_t *capacity, amb_caches *caches) {
    uint64_t things = 0;
    for (int table = 0; table < AMB_THING_TABLES; table++) things += capacity[table];
    uint32_t solids = capacity[AMB_SOLIDS], props = capacity[AMB_ACTORS];
    amb_scene_lay_out(&caches->scene, layout, solids, capacity[AMB_PLATFORMS],
                      props < solids ? props : solids);
    amb_sensors_lay_out(&caches->sensors, layout, capacity[AMB_TRIGGERS]);
    amb_directory_lay_out(&caches->directory, layout, things);
    amb_crowd_lay_out(&caches->crowd, layout, capacity[AMB_ACTORS]);
    caches->vicinities = amb_vicinities_lay_out(layout, capacity[AMB_ACTORS]);
    caches->outcomes = amb_lay_out(layout, capacity[AMB_ACTORS], sizeof(amb_outcome));
    caches->touches = amb_lay_out(layout, capacity[AMB_ACTORS], sizeof(amb_touches));
    caches->shoves = amb_lay_out(layout, capacity[AMB_ACTORS], sizeof(vec3));
    caches->stack_heights = amb_lay_out(layout, capacity[AMB_SOLIDS], sizeof(uint32_t));
    caches->occupied = amb_lay_out(layout, capacity[AMB_TRIGGERS], sizeof(bool));
    caches->meetings = amb_lay_out(layout, amb_meeting_limit(AMB_VISITS, capacity[AMB_ACTORS]),
                                   sizeof(amb_meeting));
}

static void move_state(amble_world *world, amb_block block, const uint32_t *capacity) {
    amb_pool pools[AMB_TABLE_COUNT];
    amb_header *header = lay_out_state(&(amb_layout){block.memory, 0}, capacity, pools);
    memset(header, 0, sizeof *header);
    if (world->header) memcpy(header, world->header, sizeof *header);
    for (int table = 0; table < AMB_TABLE_COUNT; table++) {
        if (!world->header) amb_pool_clear(&pools[table]);
        size_t bytes = (size_t)pools[table].table->used * pools[table].record_size;
        if (bytes) memcpy(pools[table].records, world->pools[table].records, bytes);
        world->pools[table] = pools[table];
    }
    amb_release(&world->allocator, world->state);
    world->state = block;
    world->header = header;
}

static void move_caches(amble_world *world, amb_block block, const uint32_t *capacity) {
    amb_release(&world->allocator, world->caches.block);
    world->caches.block = block;
    lay_out_caches(&(amb_layout){block.memory, 0}, capacity, &world->caches);

    amb_rebuild_caches(world);
}

static void replace_next_events(amble_world *world, amb_block block) {
    amb_event_log *log = &world->events;
    log->next = 1 - log->shown;
    amb_release(&world->allocator, log->buffers[log->next]);
    log->buffers[log->next] = block;
}

/* The caches go by the tables of things alone, and are costly to rebuild. */
static bool outgrows_caches(const amble_world *world, const uint32_t *capacity) {
    bool outgrows = false;
    for (int table = 0; table < AMB_THING_TABLES; table++)
        outgrows |= capacity[table] != world->pools[table].capacity;
    return outgrows;
}

static bool resize(amble_world *world, const uint32_t *capacity) {
    amb_layout state_layout = {0}, cache_layout = {0};
    amb_pool pools[AMB_TABLE_COUNT];
    amb_caches caches;
    lay_out_state(&state_layout, capacity, pools);
    lay_out_caches(&cache_layout, capacity, &caches);

    const amble_allocator *allocator = &world->allocator;
    amb_block state = amb_allocate(allocator, state_layout.size);
    bool new_caches = outgrows_caches(world, capacity);
    amb_block cache = new_caches ? amb_allocate(allocator, cache_layout.size) : (amb_block){0};
    amb_block events = amb_allocate(allocator, amb_most_events(capacity) * sizeof(amble_event));
    if (!state.memory || (new_caches && !cache.memory) || !events.memory) {
        amb_release(allocator, state);
        amb_release(allocator, cache);
        amb_release(allocator, events);
        return amb_fail_memory(&world->error);
    }
    move_state(world, state, capacity);
    world->caches.scene.solids = amb_solids(world);
    world->caches.sensors.triggers = amb_triggers(world);
    if (new_caches) move_caches(world, cache, capacity);
    replace_next_events(world, events);
    return true;
}

static void at_least(uint32_t *capacity, uint32_t least) {
    if (*capacity < least) *capacity = least;
}

static void reserve_for_steps(uint32_t *capacity) {
    at_least(&capacity[AMB_ROLES], capacity[AMB_ACTORS]);
    at_least(&capacity[AMB_RIGS], capacity[AMB_SEATS]);
    at_least(&capacity[AMB_VISITS], amb_meeting_limit(AMB_VISITS, capacity[AMB_ACTORS]));
    at_least(&capacity[AMB_TOUCHES], amb_meeting_limit(AMB_TOUCHES, capacity[AMB_ACTORS]));
}

bool amb_ensure_capacity(amble_world *world, const uint32_t capacity[AMB_TABLE_COUNT]) {
    uint32_t grown[AMB_TABLE_COUNT];
    bool grows = !world->header;
    for (int table = 0; table < AMB_TABLE_COUNT; table++) {
        if (capacity[table] > AMB_SLOT_LIMIT) return amb_fail_memory(&world->error);
        uint32_t present = world->pools[table].capacity;
        grown[table] = present;
        if (present && capacity[table] <= present) continue;
        grows = true;
        uint32_t doubled = 2 * present;
        if (!present)
            doubled = table == AMB_HELD_KEYS || table == AMB_NOTICES ? LEAST_KEYS : LEAST_RECORDS;
        if (doubled > AMB_SLOT_LIMIT) doubled = AMB_SLOT_LIMIT;
        grown[table] = capacity[table] > doubled ? capacity[table] : doubled;
    }
    reserve_for_steps(grown);
    return !grows || resize(world, grown);
}

bool amb_make_room(amble_world *world, amb_table_id table, uint32_t more) {
    uint32_t needed = world->pools[table].table->live + more;
    if (needed <= world->pools[table].capacity) return true;
    uint32_t capacity[AMB_TABLE_COUNT] = {0};
    capacity[table] = needed;
    return amb_ensure_capacity(world, capacity);
}

void amb_release_storage(amble_world *world) {
    amb_release(&world->allocator, world->state);
    amb_release(&world->allocator, world->caches.block);
    amb_release(&world->allocator, world->events.buffers[0]);
    amb_release(&world->allocator, world->events.buffers[1]);
}
