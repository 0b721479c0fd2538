#include "survey.h"

#include "figures.h"

#include <stdlib.h>

static pose pose_of(amble_vec3 position, double yaw) {
    return (pose){point_of(position), cos(to_radians(yaw)), sin(to_radians(yaw))};
}

static point out_of_frame(pose frame, point p) {
    point turned = {p.x * frame.cosine + p.z * frame.sine, p.y,
                    p.z * frame.cosine - p.x * frame.sine};
    return along(frame.position, turned, 1);
}

static point into_frame(pose frame, point p) {
    return out_of_frame((pose){{0, 0, 0}, frame.cosine, -frame.sine}, minus(p, frame.position));
}

static facet placed(pose frame, const point *corners, double filled) {
    return facet_of(out_of_frame(frame, corners[0]), out_of_frame(frame, corners[1]),
                    out_of_frame(frame, corners[2]), filled);
}

typedef struct facet_list {
    facet *facets;
    size_t count;
} facet_list;

static void add_shape(facet_list *list, const amble_defs *defs, amble_def def, pose frame) {
    amble_shape_info shape;
    assert_ok(amble_shape_get(defs, def, &shape, sizeof shape));
    bool is_box = shape.type == AMBLE_SHAPE_BOX;
    size_t count = is_box ? BOX_TRIANGLES : shape.triangle_count;
    amble_vec3 *corners = calloc(3 * count + 1, sizeof *corners);
    facet *facets = realloc(list->facets, (list->count + count + 1) * sizeof *facets);
    assert_that(corners && facets);
    list->facets = facets;
    amble_shape_triangles(defs, def, corners, (uint32_t)count);
    for (size_t i = 0; is_box && i < 3 * count; i++)
        corners[i] = box_corner(shape.min, shape.max, box_indices[i]);
    for (size_t i = 0; i < 3 * count; i += 3) {
        point p[] = {point_of(corners[i]), point_of(corners[i + 1]), point_of(corners[i + 2])};
        bool is_top = is_box && fmin(p[0].y, fmin(p[1].y, p[2].y)) == shape.max.y;
        facets[list->count++] = placed(frame, p, is_top ? shape.max.y - shape.min.y : 0);
    }
    free(corners);
}

survey survey_of(amble_world *world) {
    uint32_t platforms = amble_count(world, AMBLE_KIND_PLATFORM);
    uint32_t count = amble_count(world, AMBLE_KIND_SOLID) + platforms;
    amble_view_thing *things = calloc(count + 1, sizeof *things);
    survey s = {calloc(1 + platforms, sizeof *s.parts), 1};
    assert_that(things && s.parts);
    amble_view_config config;
    amble_view_defaults(&config, sizeof config);
    amble_view view;
    assert_ok(amble_view_get(world, &config, &view, sizeof view, things, sizeof *things, count));

    const pose unmoved = {.cosine = 1};
    facet_list fixed = {0};
    for (const amble_view_thing *thing = things; thing < things + count; thing++) {
        pose frame = pose_of(thing->position, thing->yaw);
        if (thing->kind == AMBLE_KIND_SOLID) {
            add_shape(&fixed, amble_world_defs(world), thing->shape, frame);
        } else if (thing->kind == AMBLE_KIND_PLATFORM) {
            facet_list deck = {0};
            add_shape(&deck, amble_world_defs(world), thing->shape, unmoved);
            s.parts[s.count++] = (part){thing->id, grid_of(deck.facets, deck.count), frame, frame};
        }
    }
    s.parts[0] = (part){0, grid_of(fixed.facets, fixed.count), unmoved, unmoved};
    free(things);
    return s;
}

void survey_free(survey *s) {
    for (size_t i = 0; i < s->count; i++) grid_free(&s->parts[i].grid);
    free(s->parts);
}

void survey_follow_platforms(survey *s, const amble_world *world) {
    for (part *p = s->parts + 1; p < s->parts + s->count; p++) {
        amble_platform_info info;
        assert_ok(amble_platform_get(world, p->platform, &info, sizeof info));
        p->before = p->now;
        p->now = pose_of(info.position, info.yaw);
    }
}

typedef struct touch_search {
    pose frame;
    point low; /* of the axis, in that frame */
    double length, radius, reach;
    touches *found;
} touch_search;

static void keep_touch(touches *found, const touch *t) {
    found->least_gap = fmin(found->least_gap, t->gap);
    if (found->count < TOUCH_CAPACITY) {
        found->nearest[found->count++] = *t;
        return;
    }
    touch *furthest = found->nearest;
    for (touch *other = found->nearest; other < found->nearest + TOUCH_CAPACITY; other++) {
        if (other->gap > furthest->gap) furthest = other;
    }
    if (t->gap < furthest->gap) *furthest = *t;
}

static void measure_facet(void *context, const facet *f) {
    const touch_search *search = context;
    /* Drawing the axis out upward by a box's depth makes it pierce the top of one that it is in. */
    point inside;
    bool is_inside =
        f->filled > 0 && facet_pierced(f, search->low, raised(search->low, f->filled), &inside);
    approach a =
        is_inside ? (approach){inside, inside} : facet_approach(f, search->low, search->length);
    double gap = norm(minus(a.on_line, a.on_facet)) - search->radius;
    if (gap > search->reach) return;
    point place = out_of_frame(search->frame, a.on_facet);
    touch t = {placed(search->frame, f->corners, f->filled), place,
               unit(minus(out_of_frame(search->frame, a.on_line), place)), gap};
    keep_touch(search->found, &t);
}

static void touch_part(const part *p, capsule body, double reach, touches *out) {
    touch_search search = {p->now,
                           into_frame(p->now, raised(body.feet, body.radius)),
                           body.height - 2 * body.radius,
                           body.radius,
                           reach,
                           out};
    extent axis = {search.low, raised(search.low, search.length)};
    grid_visit(&p->grid, extent_grown(axis, body.radius + reach), measure_facet, &search);
}

void survey_touches(const survey *s, capsule body, double reach, touches *out) {
    out->count = 0;
    out->least_gap = HUGE_VAL;
    for (size_t i = 0; i < s->count; i++) touch_part(&s->parts[i], body, reach, out);
}

bool survey_has_traffic(const survey *s, capsule body, double reach) {
    for (const part *p = s->parts + 1; p < s->parts + s->count; p++) {
        double travel =
            norm(minus(into_frame(p->now, body.feet), into_frame(p->before, body.feet)));
        if (travel == 0) continue;
        touches near;
        near.count = 0;
        near.least_gap = HUGE_VAL;
        touch_part(p, body, reach + 2 * travel, &near);
        if (near.count) return true;
    }
    return false;
}

typedef struct ground_search {
    strip region;
    double least_y;
    bool found;
} ground_search;

static void try_as_ground(void *context, const facet *f) {
    ground_search *search = context;
    if (!search->found && f->normal.y >= search->least_y)
        search->found = facet_enters(f, &search->region);
}

bool survey_has_ground(const survey *s, strip region, double least_y) {
    ground_search search = {region, least_y, false};
    for (const part *p = s->parts; p < s->parts + s->count; p++) {
        search.region.from = into_frame(p->now, region.from);
        search.region.to = into_frame(p->now, region.to);
        extent middle = extent_between(search.region.from, raised(search.region.to, region.height));
        grid_visit(&p->grid, extent_grown(middle, region.half_width), try_as_ground, &search);
    }
    return search.found;
}

typedef struct line_search {
    point from, to;
    bool pierces;
} line_search;

static void try_piercing(void *context, const facet *f) {
    line_search *search = context;
    point where;
    search->pierces |= facet_pierced(f, search->from, search->to, &where);
}

static bool pierces(const grid *g, point from, point to) {
    line_search search = {from, to, false};
    grid_visit(g, extent_between(from, to), try_piercing, &search);
    return search.pierces;
}

static bool has_way_round(const grid *g, point from, point to) {
    enum { SIDES = 12, PLACES = 8 };
    point way = minus(to, from), across = unit(cross(way, (point){0, 1, 0}));
    if (norm(across) == 0) across = (point){1, 0, 0};
    point above = unit(cross(across, way));
    for (int i = 1; i < PLACES; i++) {
        double share = (double)i / PLACES, offset = norm(way) * sqrt(share * (1 - share));
        for (int side = 0; side < SIDES; side++) {
            double angle = to_radians(360.0 * side / SIDES);
            point bend = along(along(along(from, way, share), across, offset * cos(angle)), above,
                               offset * sin(angle));
            if (!pierces(g, from, bend) && !pierces(g, bend, to)) return true;
        }
    }
    return false;
}

bool survey_bars_way(const survey *s, point from, point to) {
    for (const part *p = s->parts; p < s->parts + s->count; p++) {
        point start = into_frame(p->before, from), end = into_frame(p->now, to);
        if (pierces(&p->grid, start, end) && !has_way_round(&p->grid, start, end)) return true;
    }
    return false;
}
