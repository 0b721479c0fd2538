#include "world/ids.h"

static bool is_kind(uint64_t kind) {
    return kind >= 1 && kind <= AMB_THING_TABLES;
}

uint32_t amble_id_kind(amble_id id) {
    return is_kind(id >> AMB_KIND_SHIFT) ? (uint32_t)(id >> AMB_KIND_SHIFT) : AMBLE_KIND_NONE;
}

amble_id amb_id_of(const amble_world *world, uint32_t kind, uint32_t slot) {
    if (slot == AMB_NONE) return 0;
    const amb_slot *record = amb_pool_at(&world->pools[kind - 1], slot);
    return amb_id_from(kind, record->generation, slot);
}

amble_id amb_id_of_solid(const amble_world *world, uint32_t slot) {
    const amb_solid *solid = amb_at(world, AMB_SOLIDS, slot);
    if (!solid || solid->motion == AMB_FIXED) return amb_id_of(world, AMBLE_KIND_SOLID, slot);
    return amb_id_of(world, solid->motion == AMB_LOOSE ? AMBLE_KIND_ACTOR : AMBLE_KIND_PLATFORM,
                     solid->owner);
}

amble_id amb_id_of_trigger(const amble_world *world, uint32_t slot) {
    uint32_t platform = amb_triggers(world)[slot].platform;
    return platform == AMB_NONE ? amb_id_of(world, AMBLE_KIND_TRIGGER, slot)
                                : amb_id_of(world, AMBLE_KIND_PLATFORM, platform);
}

/* The host knows the parts of platforms and props only by their owners, unless it named them. */
static bool is_public(const amble_world *world, uint32_t kind, uint32_t slot) {
    return amb_is_live(amb_pool_at(&world->pools[kind - 1], slot)) &&
           (kind != AMBLE_KIND_SOLID || amb_solids(world)[slot].motion == AMB_FIXED) &&
           (kind != AMBLE_KIND_TRIGGER || amb_triggers(world)[slot].platform == AMB_NONE ||
            amb_triggers(world)[slot].thing.name);
}

amb_thing *amb_thing_of(const amble_world *world, amble_id id) {
    uint32_t kind = amble_id_kind(id), slot = amb_slot_of(id);
    if (!world || !kind || slot >= world->pools[kind - 1].table->used ||
        !is_public(world, kind, slot) || amb_id_of(world, kind, slot) != id)
        return NULL;
    return amb_pool_at(&world->pools[kind - 1], slot);
}

void *amb_record_of(const amble_world *world, amble_id id, uint32_t kind) {
    return amble_id_kind(id) == kind ? amb_thing_of(world, id) : NULL;
}

amb_solid *amb_solid_of(const amble_world *world, amble_id id) {
    const amb_platform *platform = amb_record_of(world, id, AMBLE_KIND_PLATFORM);
    return platform ? &amb_solids(world)[platform->deck]
                    : amb_record_of(world, id, AMBLE_KIND_SOLID);
}

uint32_t *amb_first_wire(const amble_world *world, amble_id id) {
    amb_platform *platform = amb_record_of(world, id, AMBLE_KIND_PLATFORM);
    amb_switch *lever = amb_record_of(world, id, AMBLE_KIND_SWITCH);
    amb_cutscene *scene = amb_record_of(world, id, AMBLE_KIND_CUTSCENE);
    if (platform) return &platform->first_wire;
    if (lever) return &lever->first_wire;
    return scene ? &scene->first_wire : NULL;
}

void amb_enable(amble_world *world, amble_id id, bool enabled) {
    amb_trigger *trigger = amb_record_of(world, id, AMBLE_KIND_TRIGGER);
    amb_solid *solid = amb_solid_of(world, id);
    if (trigger) trigger->enabled = enabled;
    if (!solid) return;
    /* The index holds it either way, so a door costs no rebuild. */
    amb_globals_of(world)->solids_changed |= solid->enabled != enabled;
    solid->enabled = enabled;
}

amb_camera *amb_camera_of(const amble_world *world, amble_id seat) {
    if (world && !seat) return &amb_globals_of(world)->camera;
    amb_seat *found = amb_record_of(world, seat, AMBLE_KIND_SEAT);
    return found ? &found->camera : NULL;
}

bool amb_check_id(amble_world *world, const char *field, amble_id id, uint32_t kinds) {
    static const char *const nouns[] = {"",          "an actor",   "a seat",    "a solid",
                                        "a switch",  "a platform", "a trigger", "a spawn",
                                        "a handler", "a cutscene"};
    amble_error *error = &world->error;
    uint32_t kind = amble_id_kind(id);
    if (!id) return kinds & AMB_KIND(NONE) || amb_fail(error, AMBLE_ERR_HANDLE, field, "is null");
    if (!kind) return amb_fail(error, AMBLE_ERR_HANDLE, field, "is not an id");
    if (!(kinds >> kind & 1))
        return amb_fail(error, AMBLE_ERR_HANDLE, field, "cannot be %s", nouns[kind]);
    return amb_thing_of(world, id) ||
           amb_fail(error, AMBLE_ERR_HANDLE, field, "is %s that does not exist, or no longer",
                    nouns[kind]);
}

uint32_t amble_count(const amble_world *world, uint32_t kind) {
    if (!world || !is_kind(kind)) return 0;
    uint32_t count = world->pools[kind - 1].table->live;
    const amb_role *role;
    const amb_trigger *trigger;
    if (kind == AMBLE_KIND_SOLID) {
        count -= amb_live(world, AMB_PLATFORMS);
        AMB_EACH(role, slot, world, AMB_ROLES) count -= role->solid != AMB_NONE;
    } else if (kind == AMBLE_KIND_TRIGGER) {
        AMB_EACH(trigger, slot, world, AMB_TRIGGERS) count -= !is_public(world, kind, slot);
    }
    return count;
}

amble_id amble_next(const amble_world *world, uint32_t kind, amble_id after) {
    if (!world || !is_kind(kind) || (after && amble_id_kind(after) != kind)) return 0;
    for (uint32_t slot = after ? amb_slot_of(after) + 1 : 0;
         slot < world->pools[kind - 1].table->used; slot++) {
        if (is_public(world, kind, slot)) return amb_id_of(world, kind, slot);
    }
    return 0;
}

amble_bool amble_exists(const amble_world *world, amble_id id) {
    return amb_thing_of(world, id) != NULL;
}

const char *amble_name_of(const amble_world *world, amble_id id) {
    const amb_thing *thing = amb_thing_of(world, id);
    return thing ? amble_name_text(world->defs, thing->name) : "";
}

uint32_t amble_tag_of(const amble_world *world, amble_id id) {
    const amb_thing *thing = amb_thing_of(world, id);
    return thing ? thing->tag : 0;
}

amble_status amble_position_of(const amble_world *world, amble_id id, amble_vec3 *out) {
    if (!world || !out) return AMBLE_ERR_VALUE;
    const amb_actor *actor = amb_record_of(world, id, AMBLE_KIND_ACTOR);
    const amb_solid *solid = amb_solid_of(world, id);
    const amb_switch *lever = amb_record_of(world, id, AMBLE_KIND_SWITCH);
    const amb_trigger *trigger = amb_record_of(world, id, AMBLE_KIND_TRIGGER);
    const amb_spawn *spawn = amb_record_of(world, id, AMBLE_KIND_SPAWN);
    if (actor) *out = actor->position;
    if (solid) *out = solid->pose.position;
    if (lever && lever->placed) *out = lever->position;
    if (trigger) *out = trigger->volume.center;
    if (spawn) *out = spawn->position;
    return actor || solid || (lever && lever->placed) || trigger || spawn ? AMBLE_OK
                                                                          : AMBLE_ERR_HANDLE;
}
