/* A four-way bounding volume hierarchy, used over a mesh's triangles and over a world's solids.
 * The same items in the same order always give the same tree. */
#ifndef AMB_COLLIDE_BVH_H
#define AMB_COLLIDE_BVH_H

#include "base/memory.h"
#include "math/lanes.h"

enum { AMB_BVH_WIDTH = AMB_LANES, AMB_BVH_MAX_DEPTH = 16 };

#define AMB_BVH_LEAF 0x80000000U

typedef struct amb_bvh_node {
    float min[3][AMB_BVH_WIDTH], max[3][AMB_BVH_WIDTH];
    uint32_t child[AMB_BVH_WIDTH];  /* a node, or AMB_BVH_LEAF with the leaf's first item */
    uint32_t unused[AMB_BVH_WIDTH]; /* makes it two cache lines */
} amb_bvh_node;

typedef struct amb_bvh_item {
    amb_bounds bounds;
    uint32_t id;
} amb_bvh_item;

/* The most nodes that a tree over `count` items needs. */
static inline uint32_t amb_bvh_node_limit(uint32_t count, uint32_t leaf_size) {
    uint32_t nodes = 0, level = (count + leaf_size - 1) / leaf_size;
    do {
        level = (level + AMB_BVH_WIDTH - 1) / AMB_BVH_WIDTH;
        nodes += level;
    } while (level > 1);
    return nodes ? nodes : 1;
}

/* Reorders `items` so that each leaf is a run of `leaf_size` of them; the last may be shorter. */
void amb_bvh_build(amb_bvh_node *nodes, amb_bvh_item *items, uint32_t count, uint32_t leaf_size);

typedef struct amb_bvh_search {
    amb_lane_bounds bounds;
    const amb_bvh_node *nodes;
    uint32_t pending;
    uint32_t stack[AMB_BVH_WIDTH * AMB_BVH_MAX_DEPTH];
} amb_bvh_search;

static inline void amb_bvh_begin(amb_bvh_search *search, const amb_bvh_node *nodes,
                                 amb_bounds bounds) {
    search->nodes = nodes;
    search->bounds = amb_lane_bounds_of(bounds);
    search->pending = 1;
    search->stack[0] = 0;
}

/* A bit for each child that overlaps `bounds`. */
static inline uint32_t amb_bvh_overlaps(const amb_bvh_node *node, const amb_lane_bounds *bounds) {
    amb_lanes min[3], max[3];
    for (int axis = 0; axis < 3; axis++) {
        min[axis] = amb_lanes_load(node->min[axis]);
        max[axis] = amb_lanes_load(node->max[axis]);
    }
    return amb_lanes_overlap(min, max, bounds);
}

/* Finds the next leaf that overlaps the search, and gives its first item. */
static inline bool amb_bvh_next(amb_bvh_search *search, uint32_t *first_item) {
    uint32_t pending = search->pending;
    while (pending) {
        uint32_t entry = search->stack[--pending];
        if (entry & AMB_BVH_LEAF) {
            search->pending = pending;
            *first_item = entry & ~AMB_BVH_LEAF;
            return true;
        }
        const amb_bvh_node *node = &search->nodes[entry];
        uint32_t overlaps = amb_bvh_overlaps(node, &search->bounds);
        /* Always written and only sometimes kept, since a branch here would rarely be foreseen. */
        for (int lane = 0; lane < AMB_BVH_WIDTH; lane++) {
            search->stack[pending] = node->child[lane];
            pending += overlaps >> lane & 1;
        }
        /* The one that waits is fetched while the other is searched. */
        if (overlaps & (overlaps - 1) && !(search->stack[pending - 2] & AMB_BVH_LEAF)) {
            const char *waiting = (const char *)&search->nodes[search->stack[pending - 2]];
            AMB_PREFETCH(waiting);
            AMB_PREFETCH(waiting + AMB_CACHE_LINE);
        }
    }
    search->pending = 0;
    return false;
}

#endif
