/* Props move before other actors, who then ride and meet their shapes as they do platforms. Each is
 * stepped after the one that it stands on. */
#include "world/tick/tick.h"

#include <amble/query.h>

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
    tick->setting.platforms_moved |= amb_solid_moved(solid);
}

/* So that props on one deck move together, and none finds another still in its way. */
static void carry_shape(amb_tick *tick, uint32_t slot, uint32_t tallest) {
    (void)tallest;
    amb_solid *solids = amb_solids(tick->world);
    const amb_solid *deck = amb_at(tick->world, AMB_SOLIDS, prop_of(tick->world, slot)->deck);
    solids[slot].previous = solids[slot].pose;
    if (deck && amb_solid_moved(deck))
        place_shape(tick, &solids[slot], amb_carried_position(prop_of(tick->world, slot), solids));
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

static amb_volume shape_at(const amb_tick *tick, uint32_t slot, vec3 position) {
    const amb_solid *solid = &amb_solids(tick->world)[slot];
    amb_pose pose = solid->pose;
    pose.position = amb_prop_origin(tick->world, solid->shape, position);
    return amb_volume_of(tick->world, solid, pose);
}

static float distance_to(const amb_volume *volume, const amb_actor *actor, vec3 feet) {
    return amb_length(amb_capsule_way_into(volume, feet, actor->build.radius, actor->build.height));
}

static bool runs_into_somebody(const amb_tick *tick, uint32_t slot, const amb_volume *from,
                               const amb_volume *to) {
    const amb_solid *solids = amb_solids(tick->world);
    const amb_actor *actor;
    AMB_EACH(actor, index, tick->world, AMB_ACTORS) {
        if (!amb_is_present(actor) || actor->is_prop || actor->deck == slot ||
            !(actor->build.mask & solids[slot].layers))
            continue;
        vec3 feet = amb_carried_position(actor, solids);
        float distance = distance_to(to, actor, feet);
        if (distance < actor->build.radius - AMB_FLUSH &&
            distance < distance_to(from, actor, feet) - AMB_TOUCH)
            return true;
    }
    return false;
}

/* Of its upper half, so that it still takes steps and gentle slopes. */
static uint32_t solids_in(const amb_tick *tick, const amb_actor *prop, const amb_volume *volume) {
    amble_filter filter = {sizeof filter, prop->build.mask,
                           AMBLE_MEET_SOLIDS | AMBLE_MEET_PLATFORMS, 0};
    vec3 size = amb_vec(2 * volume->half.x, volume->half.y, 2 * volume->half.z);
    uint32_t count = 0;
    (void)amble_overlap_box(tick->world, amb_add(volume->center, amb_up(size.y / 2)), size, 0,
                            &filter, NULL, 0, &count);
    return count;
}

/* Its capsule has met the solids. Its shape stops at people, and where it is longer than that
 * capsule, at solids too. */
static bool is_obstructed(const amb_tick *tick, uint32_t slot, const amb_actor *prop, vec3 start) {
    start.y = prop->position.y;
    amb_volume from = shape_at(tick, slot, start), to = shape_at(tick, slot, prop->position);
    bool is_oblong = amb_max(to.half.x, to.half.z) > prop->build.radius + AMBLE_SKIN;
    return runs_into_somebody(tick, slot, &from, &to) ||
           (is_oblong && solids_in(tick, prop, &to) > solids_in(tick, prop, &from));
}

static void move_prop_itself(const amb_tick *tick, uint32_t slot, amb_actor *prop,
                             amb_outcome *outcome) {
    uint32_t index = amb_solids(tick->world)[slot].owner;
    amb_actor before = *prop;
    amb_actor_input input = amb_input_for(tick, index);
    amb_role role = *input.role;
    amb_actor_tick(prop, &tick->setting, &input, outcome);
    bool is_moved = !amb_is_zero(input.push) || !amb_is_zero(amb_level(prop->velocity));
    if (!is_moved || outcome->cues & AMB_CUES_OF_LOSS ||
        !is_obstructed(tick, slot, prop, amb_carried_position(&before, amb_solids(tick->world))))
        return;
    *prop = before;
    *input.role = role;
    input = amb_input_for(tick, index);
    input.obstructed = true;
    amb_actor_tick(prop, &tick->setting, &input, outcome);
}

static void step_prop(amb_tick *tick, uint32_t slot, uint32_t tallest) {
    amble_world *world = tick->world;
    amb_solid *solid = &amb_solids(world)[slot];
    amb_actor *prop = prop_of(world, slot);
    amb_outcome *outcome = &world->caches.outcomes[solid->owner];
    bool may_carry = world->caches.stack_heights[slot] < tallest, was_unsettled = prop->unsettled;
    solid->enabled = false;
    if (may_carry) enable_load(tick, slot, false);
    move_prop_itself(tick, slot, prop, outcome);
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
    amb_gather_shoves(tick);
    from_the_bottom_up(tick, tallest, step_prop);
    amb_reindex_props(tick->world);
}
