#include "query/walk.h"

/* Finite, so that no product with it is NaN. */
static const double standstill = 1e30;

amb_course amb_course_of(const amb_probe *probe, double margin) {
    wide3 half = amb_turned_half(probe->turn, probe->half);
    amb_course course;
    for (int axis = 0; axis < 3; axis++) {
        double reach = half.on[axis] + probe->radius + margin, speed = probe->direction.on[axis];
        course.min.on[axis] = probe->center.on[axis] - reach;
        course.max.on[axis] = probe->center.on[axis] + reach;
        course.slowness.on[axis] = speed == 0 ? standstill : 1 / speed;
    }
    return course;
}

void amb_walk_begin(amb_walk *walk, const amb_bvh_node *nodes, amb_course course) {
    walk->nodes = nodes;
    walk->course = course;
    walk->pending = 1;
    walk->stack[0] = (struct amb_waypoint){0, 0};
}

/* Stacks the children that are on the way, with the nearest on top. */
static void open_node(amb_walk *walk, const amb_bvh_node *node, double limit) {
    uint32_t first = walk->pending;
    for (int lane = 0; lane < AMB_BVH_WIDTH; lane++) {
        amb_bounds bounds = {{node->min[0][lane], node->min[1][lane], node->min[2][lane]},
                             {node->max[0][lane], node->max[1][lane], node->max[2][lane]}};
        double entry = amb_course_entry(&walk->course, bounds, limit);
        if (entry > limit) continue;
        uint32_t at = walk->pending++;
        for (; at > first && walk->stack[at - 1].entry < entry; at--)
            walk->stack[at] = walk->stack[at - 1];
        walk->stack[at] = (struct amb_waypoint){entry, node->child[lane]};
    }
}

bool amb_walk_next(amb_walk *walk, double limit, uint32_t *first_item) {
    while (walk->pending) {
        struct amb_waypoint next = walk->stack[--walk->pending];
        if (next.entry > limit) continue;
        if (next.child & AMB_BVH_LEAF) {
            *first_item = next.child & ~AMB_BVH_LEAF;
            return true;
        }
        open_node(walk, &walk->nodes[next.child], limit);
    }
    return false;
}
