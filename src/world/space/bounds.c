/* How far a world reaches. */
#include "base/sized.h"
#include "world/ids.h"

#include <amble/query.h>

static amb_bounds with_point(amb_bounds bounds, vec3 point) {
    return amb_bounds_join(bounds, (amb_bounds){point, point});
}

static amb_bounds turned_bounds(const amb_shape *shape, amb_turn turn) {
    amb_bounds bounds = amb_no_bounds();
    /* The corners of a mesh's bounds are empty, and would stick out when it is turned. */
    if (shape->index && turn.cos != 0 && turn.sin != 0) {
        for (uint32_t i = 0; i < shape->triangle_count; i++) {
            amb_triangle triangle = amb_shape_triangle(shape, i);
            for (int k = 0; k < 3; k++)
                bounds = with_point(bounds, amb_rotate(turn, triangle.corners[k]));
        }
        return bounds;
    }
    vec3 min = shape->bounds.min, max = shape->bounds.max;
    const vec3 corners[] = {min, {min.x, min.y, max.z}, {max.x, max.y, min.z}, max};
    for (int k = 0; k < 4; k++) bounds = with_point(bounds, amb_rotate(turn, corners[k]));
    return bounds;
}

static amb_bounds room_of_solid(const amble_world *world, const amb_solid *solid,
                                const amb_shape *shape) {
    amb_bounds places = {solid->pose.position, solid->pose.position};
    bool turns = false;
    if (solid->motion == AMB_MOVING) {
        const amb_platform *platform = &amb_platforms(world)[solid->owner];
        const amb_path *path = amb_def_content(world->defs, platform->path, AMB_DEF_PATH);
        for (uint32_t i = 0; i < amb_usable_nodes(path, platform->journey.mode); i++) {
            places = with_point(places, path->nodes[i].position);
            turns |= path->nodes[i].yaw != path->nodes[0].yaw;
        }
    }
    return amb_bounds_sum(places, turns ? amb_bounds_at_any_yaw(shape)
                                        : turned_bounds(shape, solid->pose.turn));
}

static float reach_of(amb_bounds bounds) {
    vec3 far = amb_max3(bounds.max, amb_scale(bounds.min, -1));
    return amb_max(far.x, amb_max(far.y, far.z));
}

static void add_thing(amble_bounds *all, amble_id id, amb_bounds room) {
    amb_bounds before = all->furthest ? (amb_bounds){all->min, all->max} : room;
    float lead = reach_of(room) - reach_of(before);
    if (!all->furthest || lead > 0 || (lead == 0 && id < all->furthest)) all->furthest = id;
    all->min = amb_min3(before.min, room.min);
    all->max = amb_max3(before.max, room.max);
}

amble_status amble_world_bounds(const amble_world *world, amble_bounds *out, uint32_t size) {
    if (!world) return AMBLE_ERR_VALUE;
    amble_bounds all = {0};
    for (uint32_t slot = 0; slot < amb_used(world, AMB_SOLIDS); slot++) {
        const amb_solid *solid = &amb_solids(world)[slot];
        if (!amb_is_live(&solid->thing.slot)) continue;
        const amb_shape *shape = amb_def_content(world->defs, solid->shape, AMB_DEF_SHAPE);
        if (shape->index && !shape->triangle_count) continue;
        add_thing(&all, amb_id_of_solid(world, slot), room_of_solid(world, solid, shape));
    }
    for (uint32_t slot = 0; slot < amb_used(world, AMB_ACTORS); slot++) {
        const amb_actor *actor = &amb_actors(world)[slot];
        if (!amb_is_live(&actor->thing.slot) || actor->respawning) continue;
        add_thing(&all, amb_id_of(world, AMBLE_KIND_ACTOR, slot),
                  (amb_bounds){actor->position, actor->position});
    }
    return amb_give(out, size, &all, sizeof all);
}
