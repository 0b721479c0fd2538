/* Points and triangles in double precision. */
#ifndef AMBLE_TESTS_FACET_H
#define AMBLE_TESTS_FACET_H

#include <amble/base.h>

#include <math.h>
#include <stdbool.h>

typedef struct point {
    double x, y, z;
} point;

static inline point point_of(amble_vec3 v) {
    return (point){v.x, v.y, v.z};
}

static inline point along(point from, point way, double times) {
    return (point){from.x + way.x * times, from.y + way.y * times, from.z + way.z * times};
}

static inline point minus(point a, point b) {
    return along(a, b, -1);
}

static inline point raised(point p, double height) {
    return (point){p.x, p.y + height, p.z};
}

static inline point flat(point p) {
    return (point){p.x, 0, p.z};
}

static inline double dot(point a, point b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline point cross(point a, point b) {
    return (point){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline double norm(point p) {
    return sqrt(dot(p, p));
}

/* Zero stays zero. */
static inline point unit(point p) {
    return along((point){0}, p, norm(p) > 1e-12 ? 1 / norm(p) : 0);
}

typedef struct extent {
    point min, max;
} extent;

extent extent_between(point a, point b);
extent extent_with(extent e, point p);
extent extent_grown(extent e, double margin);

static inline bool extents_meet(const extent *a, const extent *b) {
    return a->min.x <= b->max.x && b->min.x <= a->max.x && a->min.z <= b->max.z &&
           b->min.z <= a->max.z && a->min.y <= b->max.y && b->min.y <= a->max.y;
}

typedef struct facet {
    point corners[3];
    point normal;  /* never downward; zero if it has no area */
    double filled; /* how far the solid reaches under it, if it is the top of a box */
    extent bounds; /* with that filling */
} facet;

facet facet_of(point a, point b, point c, double filled);

point facet_nearest(const facet *f, point p);

/* Where a facet and an upright line are closest. */
typedef struct approach {
    point on_facet, on_line;
} approach;

approach facet_approach(const facet *f, point low, double length);

/* Whether the line between two points passes through it, and if so where. */
bool facet_pierced(const facet *f, point from, point to, point *where);

/* An upright slab around a level line. */
typedef struct strip {
    point from, to; /* along the middle of its bottom */
    double half_width, height;
} strip;

bool facet_enters(const facet *f, const strip *s);

#endif
