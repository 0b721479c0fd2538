/* Builds by splitting at ranks along the widest axis. That fills every node but one on each level
 * and bounds the depth, so both memory and the search's stack are known beforehand. */
#include "collide/bvh.h"

typedef struct bvh_builder {
    amb_bvh_node *nodes;
    amb_bvh_item *items;
    uint32_t node_count;
    uint32_t leaf_size;
} bvh_builder;

static float component(vec3 v, int axis) {
    if (axis == 0) return v.x;
    return axis == 1 ? v.y : v.z;
}

static vec3 twice_center(const amb_bvh_item *item) {
    return amb_add(item->bounds.min, item->bounds.max);
}

static int widest_axis(const amb_bvh_item *items, uint32_t count) {
    amb_bounds centers = amb_no_bounds();
    for (uint32_t i = 0; i < count; i++) {
        vec3 center = twice_center(&items[i]);
        centers = amb_bounds_join(centers, (amb_bounds){center, center});
    }
    vec3 size = amb_sub(centers.max, centers.min);
    if (size.x >= size.y && size.x >= size.z) return 0;
    return size.z >= size.y ? 2 : 1;
}

/* Moves the `rank` lowest items to the front. */
static void split_at_rank(amb_bvh_item *items, uint32_t count, uint32_t rank) {
    int axis = widest_axis(items, count);
    int64_t low = 0, high = (int64_t)count - 1;
    while (low < high) {
        float pivot = component(twice_center(&items[(low + high) / 2]), axis);
        int64_t i = low, j = high;
        while (i <= j) {
            while (component(twice_center(&items[i]), axis) < pivot) i++;
            while (component(twice_center(&items[j]), axis) > pivot) j--;
            if (i > j) break;
            amb_bvh_item swapped = items[i];
            items[i++] = items[j];
            items[j--] = swapped;
        }
        if (j < rank) low = i;
        if (rank < i) high = j;
    }
}

/* Orders the items into up to four runs of `run` that lie apart. */
static void split_into_runs(amb_bvh_item *items, uint32_t count, uint32_t run) {
    uint32_t half = 2 * run;
    if (count > half) split_at_rank(items, count, half);
    if (count > run) split_at_rank(items, count < half ? count : half, run);
    if (count > half + run) split_at_rank(items + half, count - half, run);
}

static void set_child(amb_bvh_node *node, uint32_t lane, uint32_t child, amb_bounds bounds) {
    node->child[lane] = child;
    for (int axis = 0; axis < 3; axis++) {
        node->min[axis][lane] = component(bounds.min, axis);
        node->max[axis][lane] = component(bounds.max, axis);
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than AMB_BVH_MAX_DEPTH */
static amb_bounds build_node(bvh_builder *builder, uint32_t first, uint32_t count) {
    amb_bvh_node *node = &builder->nodes[builder->node_count++];
    uint32_t run = builder->leaf_size;
    while (run * AMB_BVH_WIDTH < count) run *= AMB_BVH_WIDTH;
    split_into_runs(builder->items + first, count, run);

    amb_bounds whole = amb_no_bounds();
    for (uint32_t lane = 0; lane < AMB_BVH_WIDTH; lane++) {
        uint32_t length = count < run ? count : run;
        uint32_t child = AMB_BVH_LEAF | first;
        amb_bounds bounds = amb_no_bounds();
        if (length > builder->leaf_size) {
            child = builder->node_count;
            bounds = build_node(builder, first, length);
        } else {
            for (uint32_t i = first; i < first + length; i++)
                bounds = amb_bounds_join(bounds, builder->items[i].bounds);
        }
        set_child(node, lane, child, bounds);
        whole = amb_bounds_join(whole, bounds);
        first += length;
        count -= length;
    }
    return whole;
}

void amb_bvh_build(amb_bvh_node *nodes, amb_bvh_item *items, uint32_t count, uint32_t leaf_size) {
    bvh_builder builder = {nodes, items, 0, leaf_size};
    build_node(&builder, 0, count);
}
