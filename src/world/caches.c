/* Keeps the directory and the index over the solids in step with the state. */
#include "base/hash.h"
#include "world/ids.h"

void amb_directory_lay_out(amb_directory *directory, amb_layout *layout, uint64_t things) {
    uint64_t size = 4;
    while (size < 2 * things) size *= 2;
    directory->listings = amb_lay_out(layout, size, sizeof *directory->listings);
    directory->mask = (uint32_t)(size - 1);
}

/* Seats have numbers and everything else has names, so one directory serves both. */
static uint64_t seat_key(uint32_t number) {
    return UINT64_C(1) << 32 | number;
}

static struct amb_listing *listing_for(const amb_directory *directory, uint64_t key) {
    uint32_t slot = (uint32_t)amb_hash(AMB_HASH_START, key) & directory->mask;
    while (directory->listings[slot].key && directory->listings[slot].key != key)
        slot = (slot + 1) & directory->mask;
    return &directory->listings[slot];
}

static uint64_t key_of(const amble_world *world, amble_id id) {
    const amb_seat *seat = amb_record_of(world, id, AMBLE_KIND_SEAT);
    const amb_thing *thing = amb_thing_of(world, id);
    if (seat) return seat_key(seat->number);
    return thing ? thing->name : 0;
}

static void add_listing(amble_world *world, amble_id id) {
    uint64_t key = key_of(world, id);
    if (!key) return;
    struct amb_listing *listing = listing_for(&world->caches.directory, key);
    world->caches.directory.count += !listing->key;
    *listing = (struct amb_listing){key, id};
}

static void rebuild_directory(amble_world *world) {
    amb_directory *directory = &world->caches.directory;
    memset(directory->listings, 0, ((size_t)directory->mask + 1) * sizeof *directory->listings);
    directory->count = 0;
    for (uint32_t kind = 1; kind <= AMB_THING_TABLES; kind++) {
        for (amble_id id = amble_next(world, kind, 0); id; id = amble_next(world, kind, id))
            add_listing(world, id);
    }
}

void amb_list_thing(amble_world *world, amble_id id) {
    if (world->caches.directory.count > world->caches.directory.mask / 4 * 3) {
        rebuild_directory(world);
    } else {
        add_listing(world, id);
    }
}

static amble_id look_up(const amble_world *world, uint64_t key) {
    amble_id id = listing_for(&world->caches.directory, key)->id;
    return key_of(world, id) == key ? id : 0;
}

amble_id amb_thing_named(const amble_world *world, amble_def name) {
    return name ? look_up(world, name) : 0;
}

amble_id amble_find(const amble_world *world, const char *name) {
    return world && name ? amb_thing_named(world, amb_find_name(world->defs, name)) : 0;
}

amble_id amble_seat_find(const amble_world *world, uint32_t number) {
    return world ? look_up(world, seat_key(number)) : 0;
}

/* A level makes its things usable in the order of their ids, so none of them needs a search. */
bool amb_may_be_usable(const amble_world *world, amble_id id) {
    uint32_t kind = amble_id_kind(id);
    return kind <= AMB_THING_TABLES && id <= world->caches.last_usable[kind];
}

void amb_list_usable(amble_world *world, amble_id id) {
    uint32_t kind = amble_id_kind(id);
    if (kind <= AMB_THING_TABLES && !amb_may_be_usable(world, id))
        world->caches.last_usable[kind] = id;
}

void amb_list_usables(amble_world *world) {
    const amb_usable *usable;
    AMB_EACH(usable, slot, world, AMB_USABLES) {
        amb_list_usable(world, amb_referred(usable->thing));
    }
}

void amb_rebuild_caches(amble_world *world) {
    rebuild_directory(world);
    world->caches.scene_is_current = false;
}

static const amb_path *path_of(const amble_world *world, uint32_t platform) {
    return amb_def_content(world->defs, amb_platforms(world)[platform].path, AMB_DEF_PATH);
}

static void index_solids(amble_world *world) {
    amb_scene *scene = &world->caches.scene;
    amb_scene_begin(scene, amb_solids(world));
    const amb_solid *solid;
    AMB_EACH(solid, slot, world, AMB_SOLIDS) {
        const amb_shape *shape = amb_def_content(world->defs, solid->shape, AMB_DEF_SHAPE);
        const amb_path *path = solid->motion == AMB_MOVING ? path_of(world, solid->owner) : NULL;
        amb_bounds place = {solid->pose.position, solid->pose.position};
        amb_scene_add(scene, slot, shape, path ? path->bounds : place, path && path->turns);
    }
    amb_scene_finish(scene);
}

static void index_triggers(amble_world *world) {
    amb_sensors *sensors = &world->caches.sensors;
    amb_sensors_begin(sensors);
    const amb_trigger *trigger;
    AMB_EACH(trigger, slot, world, AMB_TRIGGERS) {
        bool moves = trigger->platform != AMB_NONE;
        amb_sensors_add(sensors, slot, moves ? &path_of(world, trigger->platform)->bounds : NULL);
    }
    amb_sensors_finish(sensors);
}

const amb_scene *amb_current_scene(amble_world *world) {
    if (!world->caches.scene_is_current) {
        index_solids(world);
        index_triggers(world);
        world->caches.scene_is_current = true;
    }
    return &world->caches.scene;
}

amb_setting amb_current_setting(amble_world *world) {
    return amb_setting_of(amb_current_scene(world), &world->caches.sensors,
                          &amb_globals_of(world)->tuning);
}

void amb_reindex_props(amble_world *world) {
    if (world->caches.scene_is_current) amb_scene_index_props(&world->caches.scene);
}
