/* Props move before other actors, who then ride and meet their shapes as they do platforms. Each is
 * stepped after the one that it stands on. */
#include "world/tick/tick.h"

#include <string.h>

/* A walker shoves a prop from as far as a wall would stop it, and this much more. */
static const float shoving_margin = 0.02f;

enum { TALLEST_STACK = 64 };

static amb_actor *prop_of(const amble_world *world, uint32_t solid) {
    return &amb_actors(world)[amb_solids(world)[solid].owner];
}

/* The solid of the prop that this one stands on, or AMB_NONE. */
static uint32_t carrier_of(const amble_world *world, uint32_t solid) {
    uint32_t deck = prop_of(world, solid)->deck;
    return deck != AMB_NONE && amb_solids(world)[deck].motion == AMB_LOOSE ? deck : AMB_NONE;
}

static uint32_t prop_count(const amb_tick *tick) {
    return tick->setting.scene->trees[AMB_LOOSE].count;
}

/* Notes how many props each stands on, and returns the most. */
static uint32_t measure_stacks(const amb_tick *tick) {
    uint32_t tallest = 0;
    for (uint32_t i = 0; i < prop_count(tick); i++) {
        uint32_t solid = tick->setting.scene->props[i], height = 0;
        for (uint32_t under = solid;
             height < TALLEST_STACK && (under = carrier_of(tick->world, under)) != AMB_NONE;)
            height++;
        tick->world->caches.stack_heights[solid] = height;
        if (height > tallest) tallest = height;
    }
    return tallest;
}

static void from_the_bottom_up(amb_tick *tick, uint32_t tallest,
                               void (*visit)(amb_tick *, uint32_t solid, uint32_t tallest)) {
    for (uint32_t height = 0; height <= tallest; height++) {
        for (uint32_t i = 0; i < prop_count(tick); i++) {
            uint32_t solid = tick->setting.scene->props[i];
            if (tick->world->caches.stack_heights[solid] == height) visit(tick, solid, tallest);
        }
    }
}

static void place_shape(amb_tick *tick, amb_solid *solid, vec3 position) {
    solid->pose.position = amb_prop_origin(tick->world, solid->shape, position);
    tick->setting.platforms_moved |= !amb_same(solid->pose.position, solid->previous.position);
}

/* So that props on one deck move together, and none finds another still in its way. */
static void carry_shape(amb_tick *tick, uint32_t slot, uint32_t tallest) {
    (void)tallest;
    amb_solid *solids = amb_solids(tick->world);
    const amb_solid *deck = amb_at(tick->world, AMB_SOLIDS, prop_of(tick->world, slot)->deck);
    solids[slot].previous = solids[slot].pose;
    if (deck && (deck->pose.yaw != deck->previous.yaw ||
                 !amb_same(deck->pose.position, deck->previous.position)))
        place_shape(tick, &solids[slot], amb_carried_position(prop_of(tick->world, slot), solids));
}

/* Straight into the side of the prop that the walker is at, or zero. */
static vec3 shove_of(const amb_scene *scene, const amb_actor *walker, uint32_t slot, float gap) {
    amb_bounds box =
        amb_bounds_move(scene->shapes[slot]->bounds, scene->solids[slot].previous.position);
    vec3 feet = walker->position;
    vec3 way = amb_level(amb_sub(amb_min3(amb_max3(feet, box.min), box.max), feet));
    bool abreast = box.max.y > feet.y + walker->build.step_height + AMB_FLUSH &&
                   box.min.y < feet.y + walker->build.height / 2;
    if (!abreast || !amb_solid_blocks(&scene->solids[slot], walker->build.mask) ||
        (way.x != 0 && way.z != 0) || amb_length(way) > walker->build.radius + gap)
        return amb_zero();
    way = amb_unit(way);
    return amb_dot(way, walker->control.heading) >= AMB_SHOVING_ANGLE ? way : amb_zero();
}

static void shove_props(amb_tick *tick, uint32_t slot) {
    const amble_world *world = tick->world;
    const amb_scene *scene = tick->setting.scene;
    const amb_actor *walker = &amb_actors(world)[slot];
    float stride = tick->setting.tuning->push_speed * tick->setting.seconds;
    float gap = tick->setting.tuning->wall_probe + shoving_margin;
    amb_region around = amb_region_grow(amb_capsule_region(&walker->build, walker->position), gap);
    amb_bvh_search search;
    amb_bvh_begin(&search, scene->trees[AMB_LOOSE].nodes, amb_region_bounds(around));
    for (uint32_t item; amb_bvh_next(&search, &item);) {
        uint32_t solid = scene->trees[AMB_LOOSE].items[item].id, prop = scene->solids[solid].owner;
        vec3 shove = amb_scale(shove_of(scene, walker, solid, gap), stride);
        if (!amb_role_of(world, prop)->pushable || amb_is_zero(shove)) continue;
        vec3 *shoves = world->caches.shoves;
        shoves[prop] = amb_clamp_length(amb_add(shoves[prop], shove), stride);
        shoves[slot] = shove;
    }
}

static void gather_shoves(amb_tick *tick) {
    const amble_world *world = tick->world;
    memset(world->caches.shoves, 0, amb_used(world, AMB_ACTORS) * sizeof(vec3));
    const amb_actor *actor;
    AMB_EACH(actor, slot, world, AMB_ACTORS) {
        if (!actor->control.driven || !amb_is_grounded(actor) || actor->is_prop || actor->follows ||
            actor->control.flags & AMBLE_MODE_DIGGING)
            continue;
        const amb_role *role = amb_role_of(world, slot);
        if (!role || role->errand.kind != AMB_STROLLING) shove_props(tick, slot);
    }
}

/* What a prop carries is no ceiling to it. */
static void enable_load(const amb_tick *tick, uint32_t carrier, bool enabled) {
    const amble_world *world = tick->world;
    const uint32_t *heights = world->caches.stack_heights;
    for (uint32_t i = 0; i < prop_count(tick); i++) {
        uint32_t solid = tick->setting.scene->props[i];
        if (heights[solid] == heights[carrier] + 1 && carrier_of(world, solid) == carrier)
            amb_solids(world)[solid].enabled = enabled;
    }
}

static void step_prop(amb_tick *tick, uint32_t slot, uint32_t tallest) {
    amble_world *world = tick->world;
    amb_solid *solid = &amb_solids(world)[slot];
    amb_actor *prop = prop_of(world, slot);
    amb_outcome *outcome = &world->caches.outcomes[solid->owner];
    bool may_carry = world->caches.stack_heights[slot] < tallest, was_unsettled = prop->unsettled;
    amb_actor_input input = amb_input_for(tick, solid->owner);
    solid->enabled = false;
    if (may_carry) enable_load(tick, slot, false);
    amb_actor_tick(prop, &tick->setting, &input, outcome);
    if (may_carry) enable_load(tick, slot, true);
    solid->enabled = !prop->respawning;

    bool has_jumped = outcome->cues & (AMB_CUES_OF_LOSS | AMB_CUE_RESPAWN);
    if (has_jumped) amb_clear_deck(world, slot);
    place_shape(tick, solid, prop->position);
    if (has_jumped) solid->previous = solid->pose;
    tick->setting.solids_changed |= has_jumped || was_unsettled;
}

void amb_step_props(amb_tick *tick) {
    tick->shoving = prop_count(tick) > 0;
    if (!tick->shoving) return;
    uint32_t tallest = measure_stacks(tick);
    from_the_bottom_up(tick, tallest, carry_shape);
    amb_reindex_props(tick->world);
    gather_shoves(tick);
    from_the_bottom_up(tick, tallest, step_prop);
    amb_reindex_props(tick->world);
}
