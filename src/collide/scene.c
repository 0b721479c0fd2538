#include "collide/scene.h"

void amb_scene_lay_out(amb_scene *scene, amb_layout *layout, uint32_t solids, uint32_t platforms,
                       uint32_t props) {
    const uint32_t capacities[AMB_TREE_COUNT] = {
        [AMB_FIXED] = solids, [AMB_MOVING] = platforms, [AMB_LOOSE] = props};
    scene->props = amb_lay_out(layout, props, sizeof *scene->props);
    scene->shapes = amb_lay_out(layout, solids, sizeof(const amb_shape *));
    for (int tree = 0; tree < AMB_TREE_COUNT; tree++) {
        scene->trees[tree].nodes = amb_lay_out_lines(
            layout, amb_bvh_node_limit(capacities[tree], 1), sizeof(amb_bvh_node));
        scene->trees[tree].items = amb_lay_out(layout, capacities[tree], sizeof(amb_bvh_item));
    }
}

void amb_scene_begin(amb_scene *scene, const amb_solid *solids) {
    scene->solids = solids;
    scene->lowest = FLT_MAX;
    scene->rounding = 0;
    scene->edition++;
    for (int tree = 0; tree < AMB_TREE_COUNT; tree++) scene->trees[tree].count = 0;
}

static amb_bounds room_taken(const amb_shape *shape, amb_bounds places, amb_turn turn, bool turns) {
    return amb_bounds_sum(places, turns ? amb_bounds_at_any_yaw(shape)
                                        : amb_rotate_bounds(turn, shape->bounds));
}

/* Some thirty roundings of the furthest coordinate; 0.004 at 1,000. */
static float rounding_within(amb_bounds bounds) {
    vec3 furthest = amb_max3(bounds.max, amb_scale(bounds.min, -1));
    return AMB_SEAM_WIDTH + amb_max(amb_max(furthest.x, furthest.y), furthest.z) * 32 * FLT_EPSILON;
}

void amb_scene_add(amb_scene *scene, uint32_t slot, const amb_shape *shape, amb_bounds places,
                   bool turns) {
    const amb_solid *solid = &scene->solids[slot];
    amb_solid_tree *tree = &scene->trees[solid->motion];
    scene->shapes[slot] = shape;
    if (solid->motion == AMB_LOOSE) {
        scene->props[tree->count++] = slot;
        return;
    }
    amb_bounds bounds = room_taken(shape, places, solid->pose.turn, turns);
    tree->items[tree->count++] = (amb_bvh_item){bounds, slot};
    scene->lowest = amb_min(scene->lowest, bounds.min.y);
    scene->rounding = amb_max(scene->rounding, rounding_within(amb_bounds_join(bounds, places)));
}

void amb_scene_finish(amb_scene *scene) {
    for (int i = 0; i < AMB_LOOSE; i++)
        amb_bvh_build(scene->trees[i].nodes, scene->trees[i].items, scene->trees[i].count, 1);
    amb_scene_index_props(scene);
}

void amb_scene_index_props(amb_scene *scene) {
    amb_solid_tree *tree = &scene->trees[AMB_LOOSE];
    for (uint32_t i = 0; i < tree->count; i++) {
        uint32_t slot = scene->props[i];
        const amb_solid *solid = &scene->solids[slot];
        amb_bounds places = amb_bounds_between(solid->previous.position, solid->pose.position);
        amb_bounds room = amb_bounds_sum(places, scene->shapes[slot]->bounds);
        tree->items[i] =
            (amb_bvh_item){amb_bounds_grow(room, AMB_PROP_LEEWAY + rounding_within(room)), slot};
    }
    amb_bvh_build(tree->nodes, tree->items, tree->count, 1);
}

bool amb_scene_has_prop(const amb_scene *scene, amb_bounds bounds) {
    amb_bvh_search search;
    amb_bvh_begin(&search, scene->trees[AMB_LOOSE].nodes, amb_bounds_grow(bounds, scene->rounding));
    uint32_t item;
    return amb_bvh_next(&search, &item);
}

void amb_scene_search_begin(amb_scene_search *search, const amb_viewpoint *viewpoint,
                            amb_region region) {
    search->scene = viewpoint->scene;
    search->region = region;
    search->fraction = viewpoint->fraction;
    search->trees = viewpoint->trees;
    if (!search->scene->trees[AMB_LOOSE].count) search->trees &= ~(1U << AMB_LOOSE);
    search->solids.pending = search->leaves.pending = 0;
}

static bool next_solid(amb_scene_search *search, uint32_t *slot) {
    uint32_t item;
    while (!amb_bvh_next(&search->solids, &item)) {
        if (!search->trees) return false;
        uint32_t which = amb_lowest_bit(search->trees);
        search->trees &= ~(1U << which);
        search->tree = &search->scene->trees[which];
        amb_bvh_begin(&search->solids, search->tree->nodes, amb_region_bounds(search->region));
    }
    *slot = search->tree->items[item].id;
    return true;
}

bool amb_scene_search_next(amb_scene_search *search) {
    while (!amb_bvh_next(&search->leaves, &search->first)) {
        if (!next_solid(search, &search->solid)) return false;
        amb_pose pose = amb_solid_pose(&search->scene->solids[search->solid], search->fraction);
        search->shape = search->scene->shapes[search->solid];
        search->turn = pose.turn;
        search->local = search->region;
        search->local.base = amb_into_frame(pose, search->region.base);
        if (search->shape->index) {
            amb_bvh_begin(&search->leaves, search->shape->index, amb_region_bounds(search->local));
        } else if (amb_region_meets(search->local, search->shape->bounds)) {
            break;
        }
    }
    /* This leaf and the next, which are mostly on the stack already, are far from the cache. */
    if (search->shape->index) amb_leaf_prefetch(amb_shape_leaf(search->shape, search->first));
    for (uint32_t i = search->leaves.pending; i-- && search->leaves.stack[i] & AMB_BVH_LEAF;)
        amb_leaf_prefetch(amb_shape_leaf(search->shape, search->leaves.stack[i] & ~AMB_BVH_LEAF));
    return true;
}

float amb_scene_travel(const amb_scene *scene, uint32_t solid, amb_bounds near) {
    const amb_pose *from = &scene->solids[solid].previous, *to = &scene->solids[solid].pose;
    float shift = amb_length(amb_sub(to->position, from->position));
    if (from->yaw == to->yaw) return shift;
    vec3 furthest = amb_max3(amb_sub(near.max, to->position), amb_sub(to->position, near.min));
    float arm = amb_min(scene->shapes[solid]->reach, amb_length(amb_level(furthest)) + shift);
    return shift + amb_abs(to->yaw - from->yaw) * AMB_RADIANS_PER_DEGREE * arm;
}

float amb_scene_passing(const amb_scene *scene, uint32_t solid, amb_bounds bounds, uint32_t mask) {
    const amb_pose *from = &scene->solids[solid].previous, *to = &scene->solids[solid].pose;
    amb_bounds swept =
        room_taken(scene->shapes[solid], amb_bounds_between(from->position, to->position), to->turn,
                   from->yaw != to->yaw);
    bool passed =
        amb_bounds_overlap(swept, bounds) && amb_solid_blocks(&scene->solids[solid], mask);
    return passed ? amb_scene_travel(scene, solid, bounds) : 0;
}

float amb_scene_traffic(const amb_scene *scene, amb_bounds bounds, uint32_t mask, uint32_t except) {
    float most = 0;
    for (int which = AMB_MOVING; which <= AMB_LOOSE; which++) {
        const amb_solid_tree *tree = &scene->trees[which];
        if (!tree->count) continue;
        amb_bvh_search search;
        amb_bvh_begin(&search, tree->nodes, amb_bounds_grow(bounds, scene->rounding));
        for (uint32_t item; amb_bvh_next(&search, &item);) {
            uint32_t slot = tree->items[item].id;
            if (slot != except) most = amb_max(most, amb_scene_passing(scene, slot, bounds, mask));
        }
    }
    return most;
}
