/* A box against one part. Two convex things overlap unless some axis parts them. */
#include "query/nearest.h"

static bool parts_triangle(wide3 axis, wide3 half, const wide3 *corners) {
    double reach = amb_wide_abs(axis.x) * half.x + amb_wide_abs(axis.y) * half.y +
                   amb_wide_abs(axis.z) * half.z;
    double a = amb_wide_dot(axis, corners[0]), b = amb_wide_dot(axis, corners[1]),
           c = amb_wide_dot(axis, corners[2]);
    return amb_wide_min(amb_wide_min(a, b), c) > reach ||
           amb_wide_max(amb_wide_max(a, b), c) < -reach;
}

static bool overlaps_triangle(wide3 half, const wide3 *corners) {
    if (parts_triangle(amb_face_of(corners), half, corners)) return false;
    for (int axis = 0; axis < 3; axis++) {
        wide3 side = amb_wide(axis == 0, axis == 1, axis == 2);
        if (parts_triangle(side, half, corners)) return false;
        for (int i = 0; i < 3; i++) {
            wide3 edge = amb_wide_sub(corners[(i + 1) % 3], corners[i]);
            if (parts_triangle(amb_wide_cross(side, edge), half, corners)) return false;
        }
    }
    return true;
}

static bool is_within(wide3 offset, wide3 reach) {
    return amb_wide_abs(offset.x) <= reach.x && amb_wide_abs(offset.y) <= reach.y &&
           amb_wide_abs(offset.z) <= reach.z;
}

static wide3 into_probe(const amb_probe *probe, wide3 point) {
    return amb_wide_rotate(amb_turn_back(probe->turn), amb_wide_sub(point, probe->center));
}

bool amb_box_overlaps(const amb_probe *probe, const amb_part *part) {
    amb_part core = {0};
    for (int axis = 0; axis < 3; axis++)
        core.half.on[axis] = amb_wide_max(probe->half.on[axis] - AMBLE_SKIN, 0);

    if (part->is_triangle) {
        wide3 corners[3];
        for (int i = 0; i < 3; i++) corners[i] = into_probe(probe, part->corners[i]);
        return overlaps_triangle(core.half, corners);
    }
    wide3 center = into_probe(probe, amb_wide(0, 0, 0));
    if (part->radius > 0) return amb_nearest_to(&core, center, part->half.y).gap <= part->radius;
    return is_within(center, amb_wide_add(core.half, amb_turned_half(probe->turn, part->half))) &&
           is_within(probe->center,
                     amb_wide_add(part->half, amb_turned_half(probe->turn, core.half)));
}
