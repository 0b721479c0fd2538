#include "query/nearest.h"

typedef struct upright {
    wide3 center;
    double half_height;
} upright;

static wide3 nearest_on_line(const upright *line, wide3 point) {
    wide3 at = line->center;
    at.y = amb_wide_clamp(point.y, at.y - line->half_height, at.y + line->half_height);
    return at;
}

/* For a line that reaches into the box of `half`. */
static amb_nearest way_out_of_box(wide3 half, const upright *line) {
    wide3 room = amb_wide(half.x, half.y + line->half_height, half.z), at = line->center;
    amb_nearest way = {.gap = -DBL_MAX, .on_face = true};
    static const int axes[] = {1, 0, 2};
    for (int i = 0; i < 3; i++) {
        int axis = axes[i];
        double gap = amb_wide_abs(at.on[axis]) - room.on[axis], side = at.on[axis] < 0 ? -1 : 1;
        if (gap <= way.gap) continue;
        way.gap = gap;
        way.normal = amb_wide(0, 0, 0);
        way.normal.on[axis] = side;
        way.point = amb_wide(at.x, amb_wide_clamp(at.y, -half.y, half.y), at.z);
        way.point.on[axis] = side * half.on[axis];
    }
    return way;
}

static amb_nearest nearest_to_box(const amb_part *box, const upright *line) {
    amb_nearest nearest = {0};
    for (int axis = 0; axis < 3; axis++) {
        double half = box->half.on[axis];
        nearest.point.on[axis] = amb_wide_clamp(line->center.on[axis], -half, half);
    }
    wide3 away = amb_wide_sub(nearest_on_line(line, nearest.point), nearest.point);
    nearest.gap = amb_wide_length(away);
    if (nearest.gap > 0) {
        nearest.normal = amb_wide_scale(away, 1 / nearest.gap);
        nearest.on_face = box->radius == 0 && (away.x != 0) + (away.y != 0) + (away.z != 0) == 1;
    } else {
        nearest = way_out_of_box(box->half, line);
    }
    nearest.point = amb_wide_along(nearest.point, nearest.normal, box->radius);
    nearest.gap -= box->radius;
    return nearest;
}

bool amb_is_over_face(const wide3 *corners, wide3 face, wide3 point) {
    for (int i = 0; i < 3; i++) {
        wide3 edge = amb_wide_sub(corners[(i + 1) % 3], corners[i]);
        if (amb_wide_dot(amb_wide_cross(edge, amb_wide_sub(point, corners[i])), face) < 0)
            return false;
    }
    return amb_wide_dot(face, face) > 0;
}

/* How far along `edge` the point nearest to `offset` is, from 0 to 1. */
static double part_of_edge(wide3 edge, wide3 offset) {
    double squared = amb_wide_dot(edge, edge);
    return squared > 0 ? amb_wide_clamp(amb_wide_dot(offset, edge) / squared, 0, 1) : 0;
}

/* The nearest point as seen from above is the answer, unless it lies beyond an end of the line. */
static wide3 nearest_on_edge(wide3 start, wide3 end, const upright *line) {
    wide3 edge = amb_wide_sub(end, start);
    double from_above =
        part_of_edge(amb_wide(edge.x, 0, edge.z), amb_wide_sub(line->center, start));
    wide3 point = amb_wide_along(start, edge, from_above), on_line = nearest_on_line(line, point);
    if (on_line.y == point.y) return point;
    return amb_wide_along(start, edge, part_of_edge(edge, amb_wide_sub(on_line, start)));
}

static amb_nearest nearest_to_edges(const wide3 *corners, wide3 face, const upright *line) {
    amb_nearest nearest = {0};
    double least = DBL_MAX;
    for (int i = 0; i < 3; i++) {
        wide3 point = nearest_on_edge(corners[i], corners[(i + 1) % 3], line);
        wide3 away = amb_wide_sub(nearest_on_line(line, point), point);
        if (amb_wide_dot(away, away) >= least) continue;
        least = amb_wide_dot(away, away);
        nearest.point = point;
        nearest.normal = away;
    }
    nearest.gap = amb_wide_root(least);
    if (nearest.gap > AMB_HAIR) {
        nearest.normal = amb_wide_scale(nearest.normal, 1 / nearest.gap);
    } else {
        nearest.normal = amb_wide_dot(face, face) > 0 ? face : amb_wide(0, 1, 0);
    }
    nearest.on_face = amb_wide_abs(amb_wide_dot(nearest.normal, face)) > 1 - AMB_HAIR;
    return nearest;
}

static amb_nearest nearest_to_triangle(const wide3 *corners, const upright *line) {
    wide3 face = amb_wide_unit(amb_face_of(corners));
    double above = amb_wide_dot(face, amb_wide_sub(line->center, corners[0]));
    bool is_behind = above < 0 || (above == 0 && face.y < 0);
    wide3 normal = amb_wide_scale(face, is_behind ? -1 : 1);
    double lean = amb_wide_abs(normal.y) * line->half_height, gap = amb_wide_abs(above) - lean;

    /* The end that is nearer to the plane decides, or the place where the line pierces it. */
    wide3 toward_plane = amb_wide(0, normal.y == 0 ? 0 : normal.y > 0 ? -1 : 1, 0);
    wide3 end = amb_wide_along(line->center, toward_plane, line->half_height);
    wide3 point = gap >= 0 ? amb_wide_along(end, normal, -gap)
                           : amb_wide_along(end, toward_plane, gap / amb_wide_abs(normal.y));
    if (amb_is_over_face(corners, face, point)) return (amb_nearest){point, normal, gap, true};
    return nearest_to_edges(corners, normal, line);
}

amb_nearest amb_nearest_to(const amb_part *part, wide3 center, double half_height) {
    upright line = {center, half_height};
    return part->is_triangle ? nearest_to_triangle(part->corners, &line)
                             : nearest_to_box(part, &line);
}
