#include "collide/scene.h"

/* Covers the rounding of bounds on their way from one frame to another. */
static const float bounds_rounding = 0.005f;

void amb_scene_lay_out(amb_scene *scene, amb_layout *layout, uint32_t solids, uint32_t platforms) {
    const uint32_t capacities[AMB_TREE_COUNT] = {[AMB_FIXED] = solids, [AMB_MOVING] = platforms};
    scene->shapes = amb_lay_out(layout, solids, sizeof(const amb_shape *));
    for (int tree = 0; tree < AMB_TREE_COUNT; tree++) {
        scene->trees[tree].nodes =
            amb_lay_out(layout, amb_bvh_node_limit(capacities[tree], 1), sizeof(amb_bvh_node));
        scene->trees[tree].items = amb_lay_out(layout, capacities[tree], sizeof(amb_bvh_item));
    }
}

void amb_scene_begin(amb_scene *scene, const amb_solid *solids) {
    scene->solids = solids;
    scene->lowest = FLT_MAX;
    for (int tree = 0; tree < AMB_TREE_COUNT; tree++) scene->trees[tree].count = 0;
}

static amb_bounds room_taken(const amb_shape *shape, amb_bounds places, amb_turn turn, bool turns) {
    amb_bounds at_any_yaw = {{-shape->reach, shape->bounds.min.y, -shape->reach},
                             {shape->reach, shape->bounds.max.y, shape->reach}};
    return amb_bounds_sum(places, turns ? at_any_yaw : amb_rotate_bounds(turn, shape->bounds));
}

void amb_scene_add(amb_scene *scene, uint32_t slot, const amb_shape *shape, amb_bounds places,
                   bool turns) {
    const amb_solid *solid = &scene->solids[slot];
    amb_solid_tree *tree = &scene->trees[solid->platform == AMB_NONE ? AMB_FIXED : AMB_MOVING];
    amb_bounds bounds = room_taken(shape, places, solid->pose.turn, turns);
    tree->items[tree->count++] = (amb_bvh_item){bounds, slot};
    scene->shapes[slot] = shape;
    scene->lowest = amb_min(scene->lowest, bounds.min.y);
}

void amb_scene_finish(amb_scene *scene) {
    for (int i = 0; i < AMB_TREE_COUNT; i++)
        amb_bvh_build(scene->trees[i].nodes, scene->trees[i].items, scene->trees[i].count, 1);
}

/* Finds the next solid that blocks a body with `mask`. */
static inline bool next_solid(const amb_scene *scene, const amb_solid_tree *tree,
                              amb_bvh_search *search, uint32_t mask, uint32_t *slot) {
    uint32_t item;
    while (amb_bvh_next(search, &item)) {
        *slot = tree->items[item].id;
        if (scene->solids[*slot].enabled && scene->solids[*slot].layers & mask) return true;
    }
    return false;
}

typedef struct solid_visit {
    const amb_shape *shape;
    amb_turn turn;
    vec3 origin;       /* the viewpoint's, in the solid's frame */
    amb_bounds bounds; /* likewise */
    amb_piece piece;
    amb_piece_visitor visit;
    void *context;
} solid_visit;

static void visit_triangle(solid_visit *solid, uint32_t part) {
    const amb_triangle *local = &solid->shape->triangles[part];
    if (!amb_bounds_overlap(amb_triangle_bounds(local), solid->bounds)) return;
    amb_triangle *placed = &solid->piece.triangle;
    for (int i = 0; i < 3; i++)
        placed->corners[i] = amb_rotate(solid->turn, amb_sub(local->corners[i], solid->origin));
    placed->normal = amb_rotate(solid->turn, local->normal);
    solid->piece.part = part;
    solid->visit(solid->context, &solid->piece);
}

static void visit_mesh(solid_visit *solid) {
    amb_bvh_search search;
    amb_bvh_begin(&search, solid->shape->index, solid->bounds);
    uint32_t first;
    while (amb_bvh_next(&search, &first)) {
        for (uint32_t part = first;
             part < first + AMB_LEAF_TRIANGLES && part < solid->shape->triangle_count; part++)
            visit_triangle(solid, part);
    }
}

static void visit_solid(const amb_viewpoint *viewpoint, uint32_t slot, amb_bounds bounds,
                        amb_piece_visitor visit, void *context) {
    const amb_solid *record = &viewpoint->scene->solids[slot];
    amb_pose pose = amb_solid_pose(record, viewpoint->fraction);
    solid_visit solid;
    solid.shape = viewpoint->scene->shapes[slot];
    solid.turn = pose.turn;
    solid.origin = amb_into_frame(pose, viewpoint->origin);
    solid.bounds =
        amb_bounds_move(amb_rotate_bounds(amb_turn_back(pose.turn), bounds), solid.origin);
    if (!amb_bounds_overlap(solid.bounds, solid.shape->bounds)) return;

    solid.visit = visit;
    solid.context = context;
    solid.piece = (amb_piece){
        .solid = slot, .is_box = !solid.shape->index, .is_platform = record->platform != AMB_NONE};
    if (solid.piece.is_box) {
        solid.piece.box = (amb_box){amb_sub(pose.position, viewpoint->origin),
                                    solid.shape->bounds.max, pose.turn};
        visit(context, &solid.piece);
    } else {
        visit_mesh(&solid);
    }
}

void amb_scene_visit(const amb_viewpoint *viewpoint, amb_bounds bounds, amb_piece_visitor visit,
                     void *context) {
    bounds = amb_bounds_grow(bounds, bounds_rounding);
    for (int i = 0; i < AMB_TREE_COUNT; i++) {
        if (!(viewpoint->trees >> i & 1)) continue;
        const amb_solid_tree *tree = &viewpoint->scene->trees[i];
        amb_bvh_search search;
        amb_bvh_begin(&search, tree->nodes, amb_bounds_move(bounds, viewpoint->origin));
        uint32_t slot;
        while (next_solid(viewpoint->scene, tree, &search, viewpoint->mask, &slot))
            visit_solid(viewpoint, slot, bounds, visit, context);
    }
}

typedef struct surface_search {
    vec3 from;
    amb_surface highest;
} surface_search;

static void note_surface(void *context, const amb_piece *piece) {
    surface_search *search = context;
    amb_column column;
    if (amb_piece_column(piece, search->from.x, search->from.z, &column) &&
        column.bottom <= search->from.y && column.top >= search->highest.height)
        search->highest = (amb_surface){piece->solid, column.top, column.normal};
}

amb_surface amb_scene_surface(const amb_viewpoint *viewpoint, vec3 from, float lowest) {
    surface_search search = {from, {.solid = AMB_NONE, .height = lowest}};
    amb_scene_visit(viewpoint, (amb_bounds){amb_vec(from.x, lowest, from.z), from}, note_surface,
                    &search);
    return search.highest;
}

float amb_scene_travel(const amb_scene *scene, uint32_t solid, amb_bounds near) {
    const amb_pose *from = &scene->solids[solid].previous, *to = &scene->solids[solid].pose;
    float shift = amb_length(amb_sub(to->position, from->position));
    if (from->yaw == to->yaw) return shift;
    vec3 furthest = amb_max3(amb_sub(near.max, to->position), amb_sub(to->position, near.min));
    float arm = amb_min(scene->shapes[solid]->reach, amb_length(amb_level(furthest)) + shift);
    return shift + amb_abs(to->yaw - from->yaw) * AMB_RADIANS_PER_DEGREE * arm;
}

float amb_scene_traffic(const amb_scene *scene, amb_bounds bounds, uint32_t mask, uint32_t except) {
    const amb_solid_tree *tree = &scene->trees[AMB_MOVING];
    amb_bvh_search search;
    amb_bvh_begin(&search, tree->nodes, bounds);
    float most = 0;
    uint32_t slot;
    while (next_solid(scene, tree, &search, mask, &slot)) {
        const amb_pose *from = &scene->solids[slot].previous, *to = &scene->solids[slot].pose;
        amb_bounds swept =
            room_taken(scene->shapes[slot], amb_bounds_between(from->position, to->position),
                       to->turn, from->yaw != to->yaw);
        if (slot != except && amb_bounds_overlap(swept, bounds))
            most = amb_max(most, amb_scene_travel(scene, slot, bounds));
    }
    return most;
}
