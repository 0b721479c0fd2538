#include "foothold.h"

#include "vectors.h"

/* A step may be this much higher than the step height. */
static const double step_slack = 0.01;

/* Of a coordinate near 1,000. */
static const double rounding = 0.0001;

double least_walkable_y(legs l) {
    return cos(to_radians(l.slope_limit + 0.5));
}

static bool is_on_face(const touch *t) {
    return dot(t->normal, t->facet.normal) > 1 - 1e-9;
}

/* Whether it is only the rim of a facet whose neighbour comes closer. The seams of a steep slope
 * would otherwise pass for ledges. */
static bool is_seam(const touches *near, const touch *t) {
    for (const touch *other = near->nearest; other < near->nearest + near->count; other++) {
        if (other->gap < t->gap - rounding &&
            norm(minus(facet_nearest(&other->facet, t->place), t->place)) < rounding)
            return true;
    }
    return false;
}

/* Whether there is walkable ground between two heights over a place, up to `reach` along `way`. */
static bool has_ground_along(const survey *s, legs l, point place, point way, double reach,
                             double low, double high) {
    /* It starts clear of the surface that the place is on. */
    const double inset = 0.005, half_width = 0.002;
    point foot = raised(place, low);
    strip region = {along(foot, way, copysign(inset, reach)), along(foot, way, reach), half_width,
                    high - low};
    return survey_has_ground(s, region, least_walkable_y(l));
}

/* Whether a body that rolled off an edge would be held from the other side within a step. */
static bool has_cleft_before(const survey *s, capsule body, legs l, point edge, point outward) {
    double depth = fmin(l.step_height + step_slack, body.radius);
    body.feet = along(raised(edge, -depth), outward, sqrt(depth * (2 * body.radius - depth)));
    touches near;
    survey_touches(s, body, 0, &near);
    for (const touch *t = near.nearest; t < near.nearest + near.count; t++) {
        if (dot(flat(t->normal), outward) < 0) return true;
    }
    return false;
}

/* A step has a tread behind it, and before it ground or a cleft that is at most a step lower. */
static bool is_step(const survey *s, capsule body, legs l, double step_depth, const touch *t) {
    point outward = unit(flat(t->normal));
    double step = l.step_height + step_slack, steepest = tan(to_radians(l.slope_limit));
    /* A bevel leads up to its tread. Behind an edge the ground may drop again, as after a sill. */
    double rise = step_depth * steepest, lowest = is_on_face(t) ? -step_slack : -2 * step - rise;
    if (!has_ground_along(s, l, t->place, outward, -step_depth, lowest, step + rise)) return false;

    /* The first reach is for ground that slopes away from the riser. */
    const double close = 0.01;
    return has_ground_along(s, l, t->place, outward, close, -step - close * steepest, step_slack) ||
           has_ground_along(s, l, t->place, outward, fmax(body.radius, 2 * l.step_height), -step,
                            step_slack) ||
           (!is_on_face(t) && has_cleft_before(s, body, l, t->place, outward));
}

/* The same touch, moved along a sloping edge to where the body's axis crosses that. */
static touch abreast_of(capsule body, legs l, touch t) {
    for (int i = 0; i < 3; i++) {
        point start = t.facet.corners[i], edge = minus(t.facet.corners[(i + 1) % 3], start),
              way = unit(edge);
        if (norm(cross(minus(t.place, start), way)) > rounding ||
            norm(flat(way)) < least_walkable_y(l))
            continue;
        double share = dot(flat(minus(body.feet, start)), edge) / dot(flat(edge), edge);
        t.place = along(start, edge, fmin(fmax(share, 0), 1));
        point across = unit(cross(way, (point){0, 1, 0}));
        t.normal = along((point){0}, across, dot(across, t.normal) < 0 ? -1 : 1);
        break;
    }
    return t;
}

/* Whether two opposing walls together push straight up, or as nearly as walkable ground does. */
static bool is_wedge(point a, point b, legs l) {
    point crease = unit(cross(a, b)), push = along((point){0, 1, 0}, crease, -crease.y);
    return dot(flat(a), flat(b)) < 0.01 && dot(cross(a, push), crease) > 0 &&
           dot(cross(push, b), crease) > 0 && norm(push) >= least_walkable_y(l);
}

/* Whether three walls together push straight up. */
static bool is_pit(point a, point b, point c) {
    double volume = dot(cross(a, b), c);
    return cross(a, b).y * volume > 0 && cross(b, c).y * volume > 0 && cross(c, a).y * volume > 0;
}

static bool is_held_by_walls(const point *normals, size_t count, legs l) {
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < i; j++) {
            if (is_wedge(normals[i], normals[j], l)) return true;
            for (size_t k = 0; k < j; k++) {
                if (is_pit(normals[i], normals[j], normals[k])) return true;
            }
        }
    }
    return false;
}

bool has_foothold(const survey *s, capsule body, legs l, double step_depth, const touches *near) {
    point walls[TOUCH_CAPACITY];
    size_t wall_count = 0;
    for (const touch *t = near->nearest; t < near->nearest + near->count; t++) {
        bool is_walkable = t->normal.y >= least_walkable_y(l);
        if (is_walkable && t->gap < rounding) return true;
        if (!is_on_face(t) && is_seam(near, t)) continue;
        if (is_walkable) return true;
        touch abreast = is_on_face(t) ? *t : abreast_of(body, l, *t);
        if (t->normal.y > 0 &&
            (is_step(s, body, l, step_depth, t) || is_step(s, body, l, step_depth, &abreast)))
            return true;
        walls[wall_count++] = t->normal;
    }
    return is_held_by_walls(walls, wall_count, l);
}
