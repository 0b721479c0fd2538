/* Follows a probe through a bounding volume hierarchy, nearest first. */
#ifndef AMB_QUERY_WALK_H
#define AMB_QUERY_WALK_H

#include "collide/bvh.h"
#include "query/probe.h"

/* The way of a probe's bounds. */
typedef struct amb_course {
    wide3 min, max; /* at the start */
    wide3 slowness; /* distance for each unit along an axis; huge if it does not move along it */
} amb_course;

/* `margin` widens the probe. */
amb_course amb_course_of(const amb_probe *probe, double margin);

/* How far the probe goes until it reaches `bounds`; more than `limit` if it does not in that. */
static inline double amb_course_entry(const amb_course *course, amb_bounds bounds, double limit) {
    wide3 min = amb_widen(bounds.min), max = amb_widen(bounds.max);
    double enter = 0, leave = limit;
    for (int axis = 0; axis < 3; axis++) {
        double slowness = course->slowness.on[axis];
        double to_min = (min.on[axis] - course->max.on[axis]) * slowness;
        double to_max = (max.on[axis] - course->min.on[axis]) * slowness;
        enter = amb_wide_max(enter, slowness < 0 ? to_max : to_min);
        leave = amb_wide_min(leave, slowness < 0 ? to_min : to_max);
    }
    return enter <= leave ? enter : DBL_MAX;
}

typedef struct amb_walk {
    const amb_bvh_node *nodes;
    amb_course course;
    uint32_t pending;
    struct amb_waypoint {
        double entry;
        uint32_t child;
    } stack[AMB_BVH_WIDTH * AMB_BVH_MAX_DEPTH];
} amb_walk;

void amb_walk_begin(amb_walk *walk, const amb_bvh_node *nodes, amb_course course);

/* Finds the next leaf that the probe reaches within `limit`, and gives its first item. */
bool amb_walk_next(amb_walk *walk, double limit, uint32_t *first_item);

#endif
