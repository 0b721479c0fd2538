#include "collide/piece.h"

/* A face whose normal has less of y is upright: it has no height at a given (x, z). */
static const float upright_normal_y = 0.001f;

/* An edge whose squared length is less is a point. */
static const float squared_point = 1e-12f;

static const int next_corner[3] = {1, 2, 0};

static float face_height(const amb_triangle *triangle, float x, float z) {
    vec3 corner = triangle->corners[0], normal = triangle->normal;
    return corner.y + (normal.x * (corner.x - x) + normal.z * (corner.z - z)) / normal.y;
}

/* On which side of each edge (x, z) lies, seen from above, times the edge's run. */
static inline vec3 sides_of(const amb_triangle *triangle, float x, float z) {
    vec3 at = amb_vec(x, 0, z);
    vec3 a = amb_sub(triangle->corners[0], at), b = amb_sub(triangle->corners[1], at),
         c = amb_sub(triangle->corners[2], at);
    return amb_vec(a.x * b.z - a.z * b.x, b.x * c.z - b.z * c.x, c.x * a.z - c.z * a.x);
}

static inline float least_of(vec3 v) {
    return amb_min(amb_min(v.x, v.y), v.z);
}

static inline float most_of(vec3 v) {
    return amb_max(amb_max(v.x, v.y), v.z);
}

/* Whether (x, z) is in the triangle, seen from above. */
static inline bool covers(const amb_triangle *triangle, float x, float z) {
    vec3 sides = sides_of(triangle, x, z);
    return (most_of(sides) <= 0) != (least_of(sides) >= 0);
}

static float rough_run(vec3 a, vec3 b) {
    return amb_abs(b.x - a.x) + amb_abs(b.z - a.z);
}

/* Or at most about a seam's width outside an edge. */
static bool nearly_covers(const amb_triangle *triangle, float x, float z) {
    const vec3 *p = triangle->corners;
    vec3 runs = amb_vec(rough_run(p[0], p[1]), rough_run(p[1], p[2]), rough_run(p[2], p[0]));
    vec3 sides = sides_of(triangle, x, z);
    return most_of(amb_along(sides, runs, -AMB_SEAM_WIDTH)) <= 0 ||
           least_of(amb_along(sides, runs, AMB_SEAM_WIDTH)) >= 0;
}

/* Whether `point` is over the face, seen along its normal. */
static bool faces(const amb_triangle *triangle, vec3 point) {
    int turns = 0;
    for (int i = 0; i < 3; i++) {
        vec3 a = amb_sub(triangle->corners[i], point);
        vec3 edge = amb_sub(triangle->corners[next_corner[i]], triangle->corners[i]);
        float side = amb_dot(amb_cross(a, edge), triangle->normal);
        turns += (side > 0) - (side < 0);
    }
    return turns == 3 || turns == -3;
}

static vec3 edge_point_near(vec3 a, vec3 edge, vec3 point) {
    float squared = amb_dot(edge, edge);
    if (squared < squared_point) return a;
    return amb_along(a, edge, amb_clamp(amb_dot(amb_sub(point, a), edge) / squared, 0, 1));
}

/* The point of an edge that is nearest to the upright axis from `low` to the height `high`. */
static vec3 edge_point_near_axis(vec3 a, vec3 b, vec3 low, float high) {
    vec3 edge = amb_sub(b, a), level = amb_level(edge);
    float squared = amb_dot(level, level);
    float along = squared < squared_point ? 0 : amb_dot(amb_sub(low, a), level) / squared;
    vec3 point = amb_along(a, edge, amb_clamp(along, 0, 1));
    if (point.y >= low.y && point.y <= high) return point;
    return edge_point_near(a, edge, amb_vec(low.x, amb_clamp(point.y, low.y, high), low.z));
}

static amb_contact edge_contact(const amb_triangle *triangle, vec3 low, float high) {
    vec3 nearest = amb_zero(), away = amb_zero();
    float least = FLT_MAX;
    for (int i = 0; i < 3; i++) {
        vec3 point = edge_point_near_axis(triangle->corners[i], triangle->corners[next_corner[i]],
                                          low, high);
        vec3 offset = amb_sub(amb_vec(low.x, amb_clamp(point.y, low.y, high), low.z), point);
        float squared = amb_dot(offset, offset);
        if (squared >= least) continue;
        least = squared;
        nearest = point;
        away = offset;
    }
    vec3 normal = amb_unit(away);
    if (amb_is_zero(normal)) normal = amb_is_zero(triangle->normal) ? amb_up(1) : triangle->normal;
    return (amb_contact){nearest, normal, sqrtf(least), false};
}

/* The face's contact with the axis from `low` to `high`, unless an edge is nearer. */
static bool face_contact(const amb_triangle *triangle, vec3 low, vec3 high, amb_contact *contact) {
    vec3 normal = triangle->normal;
    float below = amb_dot(normal, amb_sub(low, triangle->corners[0]));
    float above = below + normal.y * (high.y - low.y);
    /* An axis that pierces the face leaves by the end that is less far through. */
    bool upward = below + above >= 0;
    vec3 end = upward ? low : high;
    vec3 over = below < 0 && above > 0 ? amb_lerp3(low, high, below / (below - above)) : end;
    if (!faces(triangle, over)) return false;
    contact->normal = upward ? normal : amb_scale(normal, -1);
    contact->on_face = true;
    contact->gap = upward ? below : -above;
    contact->point = amb_along(end, contact->normal, -contact->gap);
    return true;
}

amb_contact amb_triangle_contact(const amb_triangle *triangle, vec3 feet, float radius,
                                 float height) {
    vec3 low = amb_add(feet, amb_up(radius)), high = amb_add(feet, amb_up(height - radius));
    amb_contact contact;
    if (!face_contact(triangle, low, high, &contact)) contact = edge_contact(triangle, low, high.y);
    contact.gap -= radius;
    return contact;
}

static bool rest_on_edge(vec3 a, vec3 b, float x, float z, float radius, amb_rest *rest) {
    vec3 edge = amb_sub(b, a);
    float squared_run = edge.x * edge.x + edge.z * edge.z;
    if (squared_run < squared_point)
        return amb_rest_on_point(a.y > b.y ? a : b, x, z, radius, rest);

    /* In the edge's own vertical plane the sphere is a circle, which touches a sloping line uphill
     * of its centre. Lengths here are multiplied by the edge's run, to save a division. */
    float aside = edge.x * (z - a.z) - edge.z * (x - a.x);
    float squared_circle = radius * radius * squared_run - aside * aside;
    if (squared_circle <= 0) return false;
    float along = edge.x * (x - a.x) + edge.z * (z - a.z);
    float uphill = edge.y * sqrtf(squared_circle / (squared_run + edge.y * edge.y));
    float part = (along + uphill) / squared_run;
    if (!amb_rest_on_point(amb_lerp3(a, b, amb_max(part, 0)), x, z, radius, rest)) return false;
    if (part > 0 && part < 1) rest->downhill = amb_sub(edge.y > 0 ? a : b, rest->point);
    return true;
}

/* Rounding can find a rest far past a sliver's tip, or far up a face that is nearly upright. */
static inline bool is_plausible(const amb_triangle *triangle, float x, float feet, float z) {
    amb_bounds bounds = amb_triangle_bounds(triangle);
    vec3 beyond = amb_vec(amb_max(x - bounds.max.x, bounds.min.x - x), feet - bounds.max.y,
                          amb_max(z - bounds.max.z, bounds.min.z - z));
    return most_of(beyond) < AMB_SEAM_WIDTH;
}

bool amb_triangle_rest(const amb_triangle *triangle, float x, float z, float radius,
                       amb_rest *rest) {
    vec3 normal = triangle->normal;
    if (normal.y > upright_normal_y) {
        float feet = face_height(triangle, x, z) + radius * (1 / normal.y - 1);
        vec3 point = amb_along(amb_vec(x, feet + radius, z), normal, -radius);
        if (covers(triangle, point.x, point.z) && is_plausible(triangle, point.x, feet, point.z)) {
            *rest = (amb_rest){.point = point, .normal = normal, .feet = feet, .on_face = true};
            return true;
        }
    }
    bool rests = false;
    for (int i = 0; i < 3; i++) {
        amb_rest on_edge;
        if (rest_on_edge(triangle->corners[i], triangle->corners[next_corner[i]], x, z, radius,
                         &on_edge) &&
            (!rests || on_edge.feet > rest->feet)) {
            *rest = on_edge;
            rests = true;
        }
    }
    return rests;
}

bool amb_triangle_column(const amb_triangle *triangle, float x, float z, amb_column *column) {
    if (triangle->normal.y <= upright_normal_y || !nearly_covers(triangle, x, z)) return false;
    /* The margin reaches far past a sharp tip, and far up a steep face. */
    amb_bounds bounds = amb_triangle_bounds(triangle);
    vec3 point = amb_vec(x, amb_clamp(face_height(triangle, x, z), bounds.min.y, bounds.max.y), z);
    if (!amb_bounds_contain(amb_bounds_grow(bounds, AMB_SEAM_WIDTH), (amb_bounds){point, point}))
        return false;
    *column = (amb_column){point.y, point.y, triangle->normal};
    return true;
}
