#include "judge.h"

#include "figures.h"

#include <math.h>
#include <stdlib.h>

static point point_of(amble_vec3 v) {
    return (point){v.x, v.y, v.z};
}

static point minus(point a, point b) {
    return (point){a.x - b.x, a.y - b.y, a.z - b.z};
}

static double dot(point a, point b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static point cross(point a, point b) {
    return (point){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static facet facet_of(const amble_vec3 *corners, const amble_view_thing *thing) {
    double cosine = cos(to_radians(thing->yaw)), sine = sin(to_radians(thing->yaw));
    facet f = {.min = {HUGE_VAL, HUGE_VAL, HUGE_VAL},
               .max = {-HUGE_VAL, -HUGE_VAL, -HUGE_VAL},
               .moves = thing->kind == AMBLE_KIND_PLATFORM};
    for (int i = 0; i < 3; i++) {
        point local = point_of(corners[i]);
        point p = {thing->position.x + local.x * cosine + local.z * sine,
                   thing->position.y + local.y,
                   thing->position.z + local.z * cosine - local.x * sine};
        f.corners[i] = p;
        f.min = (point){fmin(f.min.x, p.x), fmin(f.min.y, p.y), fmin(f.min.z, p.z)};
        f.max = (point){fmax(f.max.x, p.x), fmax(f.max.y, p.y), fmax(f.max.z, p.z)};
    }
    return f;
}

static void add_facets(judge *j, const amble_defs *defs, const amble_view_thing *thing) {
    amble_shape_info shape;
    assert_ok(amble_shape_get(defs, thing->shape, &shape, sizeof shape));
    size_t count = shape.type == AMBLE_SHAPE_BOX ? BOX_TRIANGLES : shape.triangle_count;
    amble_vec3 *corners = calloc(3 * count, sizeof *corners);
    facet *facets = realloc(j->facets, (j->count + count) * sizeof *facets);
    assert_that(corners && facets);
    j->facets = facets;
    amble_shape_triangles(defs, thing->shape, corners, (uint32_t)count);
    for (size_t i = 0; shape.type == AMBLE_SHAPE_BOX && i < 3 * count; i++)
        corners[i] = box_corner(shape.min, shape.max, box_indices[i]);
    for (size_t i = 0; i < count; i++) j->facets[j->count++] = facet_of(&corners[3 * i], thing);
    free(corners);
}

judge judge_world(amble_world *world) {
    uint32_t count = amble_count(world, AMBLE_KIND_SOLID) + amble_count(world, AMBLE_KIND_PLATFORM);
    amble_view_thing *things = calloc(count, sizeof *things);
    assert_that(things);
    amble_view_config config;
    amble_view_defaults(&config, sizeof config);
    amble_view view;
    assert_ok(amble_view_get(world, &config, &view, sizeof view, things, sizeof *things, count));
    judge j = {0};
    for (uint32_t i = 0; i < count; i++) {
        if (things[i].shape) add_facets(&j, amble_world_defs(world), &things[i]);
    }
    free(things);
    return j;
}

void judge_free(judge *j) {
    free(j->facets);
}

static double distance_to_edge(point p, point a, point b) {
    point edge = minus(b, a), offset = minus(p, a);
    double t = dot(edge, edge) > 0 ? fmin(1, fmax(0, dot(offset, edge) / dot(edge, edge))) : 0;
    point away = minus(offset, (point){edge.x * t, edge.y * t, edge.z * t});
    return sqrt(dot(away, away));
}

static point normal_of(const facet *f) {
    return cross(minus(f->corners[1], f->corners[0]), minus(f->corners[2], f->corners[0]));
}

static bool is_over(const facet *f, point p) {
    point normal = normal_of(f);
    bool over = dot(normal, normal) > 1e-20;
    for (int i = 0; i < 3; i++) {
        point a = f->corners[i], b = f->corners[(i + 1) % 3];
        over &= dot(cross(minus(b, a), minus(p, a)), normal) >= 0;
    }
    return over;
}

static double distance_to_facet(const facet *f, point p) {
    point normal = normal_of(f);
    if (is_over(f, p))
        return fabs(dot(normal, minus(p, f->corners[0]))) / sqrt(dot(normal, normal));
    double least = HUGE_VAL;
    for (int i = 0; i < 3; i++)
        least = fmin(least, distance_to_edge(p, f->corners[i], f->corners[(i + 1) % 3]));
    return least;
}

/* The distance is convex along the capsule's axis, so narrowing by thirds finds its least. */
static double distance_to_axis(const facet *f, point low, double length) {
    double from = low.y, to = low.y + length;
    while (to - from > 0.0001) {
        point a = {low.x, from + (to - from) / 3, low.z}, b = {low.x, to - (to - from) / 3, low.z};
        if (distance_to_facet(f, a) < distance_to_facet(f, b)) {
            to = b.y;
        } else {
            from = a.y;
        }
    }
    return distance_to_facet(f, (point){low.x, from, low.z});
}

static bool is_near(const facet *f, point p, double reach) {
    return p.x > f->min.x - reach && p.x < f->max.x + reach && p.z > f->min.z - reach &&
           p.z < f->max.z + reach;
}

double judge_gap(const judge *j, const amble_actor_info *actor) {
    point feet = point_of(actor->position), low = {feet.x, feet.y + actor->radius, feet.z};
    double gap = 1;
    for (const facet *f = j->facets; f < j->facets + j->count; f++) {
        double margin = fmax(gap, 0);
        if (is_near(f, low, actor->radius + margin) && f->max.y > feet.y - margin &&
            f->min.y < feet.y + actor->height + margin)
            gap = fmin(gap,
                       distance_to_axis(f, low, actor->height - 2 * actor->radius) - actor->radius);
    }
    return gap;
}

bool judge_crosses(const judge *j, amble_vec3 from, amble_vec3 to) {
    point start = point_of(from), way = minus(point_of(to), start);
    for (const facet *f = j->facets; f < j->facets + j->count; f++) {
        if (f->moves || !is_near(f, start, sqrt(dot(way, way)))) continue;
        double t = dot(normal_of(f), minus(f->corners[0], start)) / dot(normal_of(f), way);
        if (t >= 0 && t <= 1 &&
            is_over(f, (point){start.x + way.x * t, start.y + way.y * t, start.z + way.z * t}))
            return true;
    }
    return false;
}
