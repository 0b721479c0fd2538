/* Who walks into a pushable prop. */
#include "world/tick/tick.h"

#include <amble/query.h>

#include <string.h>

/* A walker leans on a prop from as far as a wall would stop it, and this much more. */
static const float leaning_margin = 0.02f;

/* The level way from a walker's axis to a side of a prop that it walks into, or zero. */
static vec3 way_to_side(const amb_actor *walker, amb_bounds box) {
    vec3 feet = walker->position;
    vec3 way = amb_level(amb_sub(amb_min3(amb_max3(feet, box.min), box.max), feet));
    bool abreast = box.max.y > feet.y + walker->build.step_height + AMB_FLUSH &&
                   box.min.y < feet.y + walker->build.height / 2;
    bool faces = (way.x == 0 || way.z == 0) &&
                 amb_dot(amb_unit(way), walker->control.heading) >= AMB_SHOVING_ANGLE;
    return abreast && faces ? way : amb_zero();
}

/* A prop that has gone up a step leaves no tread to follow it onto, until it is further off. */
static bool is_behind_step(const amb_actor *walker, amb_bounds box) {
    float rise = box.min.y - walker->position.y;
    return rise > AMBLE_SKIN && rise <= walker->build.step_height + AMB_FLUSH;
}

static void shove_props(amb_tick *tick, uint32_t slot) {
    const amble_world *world = tick->world;
    const amb_scene *scene = tick->setting.scene;
    const amble_tuning *tuning = tick->setting.tuning;
    const amb_actor *walker = &amb_actors(world)[slot];
    float stride = tuning->push_speed * tick->setting.seconds;
    float close = tuning->wall_probe + leaning_margin, far = close + tuning->step_depth;
    amb_bvh_search search;
    amb_bvh_begin(&search, scene->trees[AMB_LOOSE].nodes,
                  amb_region_bounds(
                      amb_region_grow(amb_capsule_region(&walker->build, walker->position), far)));
    for (uint32_t item; amb_bvh_next(&search, &item);) {
        uint32_t index = scene->trees[AMB_LOOSE].items[item].id;
        const amb_solid *solid = &scene->solids[index];
        amb_bounds box = amb_bounds_move(scene->shapes[index]->bounds, solid->previous.position);
        vec3 way = way_to_side(walker, box);
        float gap = amb_length(way) - walker->build.radius;
        if (amb_is_zero(way) || gap > (is_behind_step(walker, box) ? far : close) ||
            !amb_solid_blocks(solid, walker->build.mask) ||
            !amb_role_of(world, solid->owner)->pushable)
            continue;
        vec3 *shoves = world->caches.shoves, shove = amb_scale(amb_unit(way), stride);
        shoves[solid->owner] = amb_clamp_length(amb_add(shoves[solid->owner], shove), stride);
        if (gap <= close) shoves[slot] = shove;
    }
}

void amb_gather_shoves(amb_tick *tick) {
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
