/* A platform's path: empties in the order of their names, or a line of edges. */
#include "import/models/bodies.h"
#include "import/models/curve.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"
#define NO_END SIZE_MAX

typedef struct route {
    amio_model *model;
    json_t *thing;
    json_t *angles;
    amble_vec3 start;
    double start_yaw, angle;
    bool turns;
} route;

/* One end of an edge. Those of an edge are `index` and `index ^ 1`. */
typedef struct edge_end {
    amble_vec3 at;
    size_t index;
} edge_end;

static bool is_line(const amio_model *model, const amio_scene_node *node) {
    size_t edges = 0;
    for (uint32_t i = 0; i < node->primitive_count; i++) {
        const amio_primitive *part = amio_primitive_at(&model->scene, node->first_primitive + i);
        if (part->indices.count) return false;
        edges += part->edges.count;
    }
    return edges > 0;
}

static bool has_form(const amio_model *model, uint32_t node, amio_form form) {
    const amio_mark *kind = model->roles[node].marks.kind;
    return kind && kind->form == form;
}

bool amio_is_stop(const amio_model *model, uint32_t index) {
    const amio_scene_node *node = amio_scene_node_at(&model->scene, index);
    const amio_role *role = &model->roles[index];
    if (has_form(model, index, AMIO_PATH)) return node->is_empty || node->primitive_count;
    if (role->owner == index || role->marks.unknown.length) return false;
    return (has_form(model, role->owner, AMIO_PATH) ||
            has_form(model, role->owner, AMIO_PLATFORM)) &&
           (node->is_empty || is_line(model, node));
}

/* A path is the platform's that it lies under, or else that has its name. */
static uint32_t platform_of(const amio_model *model, uint32_t node) {
    uint32_t owner = model->roles[node].owner;
    if (has_form(model, owner, AMIO_PLATFORM)) return owner;
    uint32_t above = model->roles[amio_scene_node_at(&model->scene, owner)->parent].owner;
    if (has_form(model, above, AMIO_PLATFORM)) return above;
    amio_slice name = model->roles[owner].marks.name;
    uint32_t named = amio_node_named(model, name);
    if (has_form(model, named, AMIO_PLATFORM)) return named;
    amio_builder_warn(
        model->builder, amio_place_of_node(model, owner).text,
        "is no platform's path; make it a child of one, or name one \"%.*s@platform\"",
        name.length < 60 ? (int)name.length : 60, name.start);
    return 0;
}

/* As people count: "stop 2" comes before "stop 10". */
static int compare_names(const char *a, const char *b) {
    while (*a && *b) {
        if (strchr(DIGITS, *a) && strchr(DIGITS, *b)) {
            a += strspn(a, "0");
            b += strspn(b, "0");
            size_t digits = strspn(a, DIGITS), others = strspn(b, DIGITS);
            int order = digits == others ? strncmp(a, b, digits) : digits < others ? -1 : 1;
            if (order) return order;
            a += digits;
            b += digits;
        } else if (*a == *b) {
            a++;
            b++;
        } else {
            break;
        }
    }
    return (unsigned char)*a - (unsigned char)*b;
}

static int compare_stops(const void *a, const void *b) {
    const amio_stop *first = a, *second = b;
    if (first->platform != second->platform) return first->platform < second->platform ? -1 : 1;
    int order = compare_names(first->name, second->name);
    return order ? order : (first->node > second->node) - (first->node < second->node);
}

void amio_find_stops(amio_model *model) {
    for (uint32_t i = 1; i < model->scene.nodes.count; i++) {
        if (!amio_is_stop(model, i)) continue;
        amio_stop stop = {platform_of(model, i), i, amio_scene_node_at(&model->scene, i)->name};
        if (stop.platform) amio_builder_push(model->builder, &model->stops, &stop, sizeof stop);
    }
    if (model->stops.count)
        qsort(model->stops.items, model->stops.count, sizeof(amio_stop), compare_stops);
}

static void go_to(route *r, amble_vec3 place) {
    amio_draft_push_vector(r->model->draft, r->thing, "nodes", place);
    bool added = json_array_append_new(r->angles, json_real(r->angle)) == 0;
    amio_builder_has(r->model->builder, added ? r : NULL);
}

/* A file keeps no whole turns, so the platform takes the shorter way round to each stop. */
static void go_to_node(route *r, uint32_t node) {
    double turn =
        amio_matrix_yaw(&amio_scene_node_at(&r->model->scene, node)->world) - r->start_yaw;
    if (isfinite(turn)) r->angle = turn - 360 * ceil((turn - r->angle - 180) / 360);
    r->turns |= r->angle != 0;
    amio_list body = amio_body_of_node(r->model, node);
    go_to(r, amio_pivot_of(r->model, node, &body));
    amio_list_free(&body);
}

static int compare_places(amble_vec3 a, amble_vec3 b) {
    if (a.x != b.x) return a.x < b.x ? -1 : 1;
    if (a.y != b.y) return a.y < b.y ? -1 : 1;
    return (a.z > b.z) - (a.z < b.z);
}

static int compare_ends(const void *a, const void *b) {
    const edge_end *first = a, *second = b;
    int order = compare_places(first->at, second->at);
    return order ? order : (first->index > second->index) - (first->index < second->index);
}

/* The ends of a node's edges, in the level. */
static amio_list list_ends(const amio_model *model, uint32_t index) {
    const amio_scene_node *node = amio_scene_node_at(&model->scene, index);
    amio_list ends = {0};
    for (uint32_t i = 0; i < node->primitive_count; i++) {
        const amio_list *edges =
            &amio_primitive_at(&model->scene, node->first_primitive + i)->edges;
        for (size_t k = 0; k < edges->count; k += 2) {
            const amble_vec3 *given = (const amble_vec3 *)edges->items + k;
            amble_vec3 pair[] = {amio_matrix_point(&node->world, given[0]),
                                 amio_matrix_point(&node->world, given[1])};
            if (!amio_is_in_range(pair[0]) || !amio_is_in_range(pair[1]))
                amio_refuse_node(model, index, "has a point that is out of range");
            if (compare_places(pair[0], pair[1]) == 0) continue;
            amio_builder_push(model->builder, &ends, &pair[0], sizeof pair[0]);
            amio_builder_push(model->builder, &ends, &pair[1], sizeof pair[1]);
        }
    }
    return ends;
}

/* For each end, the other one that lies at the same place, or NO_END. From malloc. */
static size_t *join_ends(const amio_model *model, const amble_vec3 *places, size_t count) {
    edge_end *sorted = amio_builder_allocate(model->builder, count, sizeof *sorted);
    size_t *joins = amio_builder_allocate(model->builder, count, sizeof *joins);
    if (sorted && joins) {
        for (size_t i = 0; i < count; i++) {
            sorted[i] = (edge_end){places[i], i};
            joins[i] = NO_END;
        }
        qsort(sorted, count, sizeof *sorted, compare_ends);
        for (size_t i = 0; i + 1 < count; i++) {
            if (compare_places(sorted[i].at, sorted[i + 1].at) != 0) continue;
            joins[sorted[i].index] = sorted[i + 1].index;
            joins[sorted[i + 1].index] = sorted[i].index;
            i++;
        }
    }
    free(sorted);
    return joins;
}

/* The loose end that is nearest to `place` or, in a ring, the nearest of all. */
static size_t first_end(const amble_vec3 *places, const size_t *joins, size_t count,
                        amble_vec3 place) {
    size_t best = 0;
    for (size_t i = 1; i < count; i++) {
        bool loose = joins[i] == NO_END, best_loose = joins[best] == NO_END;
        amble_vec3 way = amio_subtract(places[i], place),
                   other = amio_subtract(places[best], place);
        if (loose != best_loose ? loose : amio_dot(way, way) < amio_dot(other, other)) best = i;
    }
    return best;
}

/* A line's points, moved so that its nearest end is at `start`. A ring ends where it began. */
static amio_list trace_line(const amio_model *model, uint32_t node, amble_vec3 start) {
    amio_list ends = list_ends(model, node), points = {0};
    const amble_vec3 *places = ends.items;
    size_t *joins = NULL;
    if (ends.count && !amio_failed(model->builder)) joins = join_ends(model, places, ends.count);
    if (joins && !amio_failed(model->builder)) {
        size_t first = first_end(places, joins, ends.count, start), at = first, passed = 0;
        amio_builder_push(model->builder, &points, &start, sizeof start);
        do {
            passed += 2;
            amble_vec3 place = amio_add(start, amio_subtract(places[at ^ 1], places[first]));
            amio_builder_push(model->builder, &points, &place, sizeof place);
            at = joins[at ^ 1];
        } while (at != NO_END && at != first);
        if (passed < ends.count)
            amio_refuse_node(model, node, "a path must be one line, without forks or gaps");
    }
    free(joins);
    amio_list_free(&ends);
    return points;
}

/* The deck starts where it was modelled. A curve that is its whole path also sets its pace, and
 * takes it back the way that it came. */
static void follow_line(route *r, uint32_t node, bool is_whole_path) {
    amio_list points = trace_line(r->model, node, r->start);
    if (points.count && !amio_failed(r->model->builder)) {
        bool is_ring =
            compare_places(((amble_vec3 *)points.items)[points.count - 1], r->start) == 0;
        double speed = is_whole_path ? amio_even_out_curve(r->model->builder, &points) : 0;
        if (speed > 0) {
            amio_draft_set_number(r->model->draft, r->thing, "speed", speed);
            amio_draft_set(r->model->draft, r->thing, "glides", json_true());
        }
        if (speed > 0 && !is_ring)
            amio_draft_set_text(r->model->draft, r->thing, "mode", "pingpong");
        for (size_t i = 1; i + is_ring < points.count; i++)
            go_to(r, ((amble_vec3 *)points.items)[i]);
    }
    amio_list_free(&points);
}

void amio_give_path(amio_model *model, uint32_t platform, amble_vec3 start, json_t *thing) {
    route r = {.model = model,
               .thing = thing,
               .angles = json_array(),
               .start = start,
               .start_yaw = amio_matrix_yaw(&amio_scene_node_at(&model->scene, platform)->world)};
    go_to(&r, start);
    const amio_stop *stops = model->stops.items;
    size_t first = model->stops_taken, end = first;
    while (end < model->stops.count && stops[end].platform == platform) end++;
    for (size_t i = first; i < end; i++) {
        if (is_line(model, amio_scene_node_at(&model->scene, stops[i].node))) {
            follow_line(&r, stops[i].node, end - first == 1);
        } else {
            go_to_node(&r, stops[i].node);
        }
    }
    model->stops_taken = end;
    if (r.turns) amio_draft_set(model->draft, thing, "angles", json_incref(r.angles));
    json_decref(r.angles);
}
