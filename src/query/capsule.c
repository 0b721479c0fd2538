/* A capsule against one part. */
#include "query/nearest.h"

/* A graze, the slowest case, halves what is left in each round. */
enum { APPROACH_ROUNDS = 64 };

static amb_nearest nearest_after(const amb_probe *probe, const amb_part *part, double distance) {
    return amb_nearest_to(part, amb_wide_along(probe->center, probe->direction, distance),
                          probe->half.y);
}

/* Advances the probe from its start, where `nearest` was taken, until its axis is `clearance` from
 * the part. The gap to a convex part is convex along a line, so Newton's steps never overshoot, and
 * a gap that has stopped closing never closes again. */
static bool approach(const amb_probe *probe, const amb_part *part, double clearance,
                     amb_nearest *nearest, double *distance) {
    *distance = 0;
    for (int round = 0; round < APPROACH_ROUNDS; round++) {
        double left = nearest->gap - clearance;
        double closing = -amb_wide_dot(nearest->normal, probe->direction);
        if (left <= AMB_HAIR) break;
        if (left > closing * (probe->length - *distance)) return false;
        *distance = amb_wide_min(*distance + left / closing, probe->length);
        *nearest = nearest_after(probe, part, *distance);
    }
    return true;
}

/* A part stops the capsule only if it would get through the skin, and then where they first touch.
 */
bool amb_capsule_strikes(const amb_probe *probe, const amb_part *part, amb_strike *strike) {
    double core = probe->radius - AMBLE_SKIN;
    amb_nearest touch = nearest_after(probe, part, 0), deep = touch;
    if (touch.gap < core) {
        *strike = (amb_strike){0, AMB_INSIDE, touch.point, touch.normal, probe->radius - touch.gap};
        return true;
    }
    double to_deep, to_touch;
    if (amb_wide_dot(touch.normal, probe->direction) >= 0 ||
        !approach(probe, part, core, &deep, &to_deep))
        return false;
    approach(probe, part, probe->radius, &touch, &to_touch);
    /* Coming down at a slant, it may touch a floor's triangle first by a seam. */
    *strike =
        (amb_strike){to_touch, to_deep, touch.point, deep.on_face ? deep.normal : touch.normal, 0};
    return true;
}

bool amb_capsule_overlaps(const amb_probe *probe, const amb_part *part) {
    return nearest_after(probe, part, 0).gap < probe->radius - AMBLE_SKIN;
}
