#include "facet.h"

extent extent_between(point a, point b) {
    return extent_with((extent){a, a}, b);
}

extent extent_with(extent e, point p) {
    return (extent){{fmin(e.min.x, p.x), fmin(e.min.y, p.y), fmin(e.min.z, p.z)},
                    {fmax(e.max.x, p.x), fmax(e.max.y, p.y), fmax(e.max.z, p.z)}};
}

extent extent_grown(extent e, double margin) {
    const point diagonal = {1, 1, 1};
    return (extent){along(e.min, diagonal, -margin), along(e.max, diagonal, margin)};
}

facet facet_of(point a, point b, point c, double filled) {
    point normal = unit(cross(minus(b, a), minus(c, a)));
    if (normal.y < 0) normal = minus((point){0}, normal);
    extent bounds = extent_with(extent_between(a, b), c);
    bounds.min.y -= filled;
    return (facet){{a, b, c}, normal, filled, bounds};
}

static double clamped(double value, double low, double high) {
    return value < low ? low : value > high ? high : value;
}

static point nearest_on_edge(point a, point b, point p) {
    point edge = minus(b, a);
    double squared = dot(edge, edge);
    return squared > 0 ? along(a, edge, clamped(dot(minus(p, a), edge) / squared, 0, 1)) : a;
}

/* Seen along its normal. The slack keeps a line from slipping between two neighbours. */
static bool is_over(const facet *f, point p) {
    const double slack = 1e-12;
    bool left = true, right = true;
    for (int i = 0; i < 3; i++) {
        point a = f->corners[i], b = f->corners[(i + 1) % 3];
        double side = dot(cross(minus(b, a), minus(p, a)), f->normal);
        left &= side >= -slack;
        right &= side <= slack;
    }
    return left != right;
}

static double squared_distance(point a, point b) {
    return dot(minus(a, b), minus(a, b));
}

point facet_nearest(const facet *f, point p) {
    if (is_over(f, p)) return along(p, f->normal, -dot(f->normal, minus(p, f->corners[0])));
    point best = f->corners[0];
    for (int i = 0; i < 3; i++) {
        point on_edge = nearest_on_edge(f->corners[i], f->corners[(i + 1) % 3], p);
        if (squared_distance(on_edge, p) < squared_distance(best, p)) best = on_edge;
    }
    return best;
}

bool facet_pierced(const facet *f, point from, point to, point *where) {
    double start = dot(f->normal, minus(from, f->corners[0]));
    double end = dot(f->normal, minus(to, f->corners[0]));
    if (start * end > 0 || start == end) return false;
    *where = along(from, minus(to, from), start / (start - end));
    return is_over(f, *where);
}

static void try_pair(approach *best, point on_facet, point low, double length) {
    point on_line = raised(low, clamped(on_facet.y - low.y, 0, length));
    if (squared_distance(on_facet, on_line) < squared_distance(best->on_facet, best->on_line))
        *best = (approach){on_facet, on_line};
}

/* They are closest at an end of the line, or else where an edge is closest seen from above. */
approach facet_approach(const facet *f, point low, double length) {
    point high = raised(low, length), pierced;
    if (facet_pierced(f, low, high, &pierced)) return (approach){pierced, pierced};
    approach best = {facet_nearest(f, low), low};
    if (f->bounds.max.y <= low.y) return best;
    try_pair(&best, facet_nearest(f, high), low, length);
    for (int i = 0; i < 3; i++) {
        point a = f->corners[i], edge = minus(f->corners[(i + 1) % 3], a);
        double squared = dot(flat(edge), flat(edge));
        double part = squared > 0 ? clamped(dot(minus(low, a), flat(edge)) / squared, 0, 1) : 0;
        try_pair(&best, along(a, edge, part), low, length);
    }
    return best;
}

/* A triangle, and a corner more for each side of a strip, with room for rounding. */
enum { POLYGON_CAPACITY = 16 };

typedef struct polygon {
    point corners[POLYGON_CAPACITY];
    int count;
} polygon;

/* The part that lies at most `limit` along `way` from `origin`. */
static polygon clipped(const polygon *whole, point origin, point way, double limit) {
    polygon kept = {.count = 0};
    for (int i = 0; i < whole->count && kept.count + 2 <= POLYGON_CAPACITY; i++) {
        point a = whole->corners[i], b = whole->corners[(i + 1) % whole->count];
        double past_a = dot(minus(a, origin), way) - limit;
        double past_b = dot(minus(b, origin), way) - limit;
        if (past_a <= 0) kept.corners[kept.count++] = a;
        if (past_a * past_b < 0)
            kept.corners[kept.count++] = along(a, minus(b, a), past_a / (past_a - past_b));
    }
    return kept;
}

bool facet_enters(const facet *f, const strip *s) {
    point way = minus(s->to, s->from), up = {0, 1, 0};
    const struct {
        point axis;
        double low, high;
    } sides[] = {{up, 0, s->height},
                 {unit(cross(way, up)), -s->half_width, s->half_width},
                 {unit(way), 0, norm(way)}};
    polygon inside = {{f->corners[0], f->corners[1], f->corners[2]}, 3};
    for (int i = 0; i < 3 && inside.count; i++) {
        inside = clipped(&inside, s->from, sides[i].axis, sides[i].high);
        inside = clipped(&inside, s->from, minus((point){0}, sides[i].axis), -sides[i].low);
    }
    return inside.count > 0;
}
