#include "world/space/search.h"

#include "base/sized.h"
#include "query/walk.h"

enum { EVERY_KIND = AMBLE_MEET_ACTORS | AMBLE_MEET_SOLIDS | AMBLE_MEET_PLATFORMS };

void amble_filter_defaults(amble_filter *out, uint32_t size) {
    static const amble_filter defaults = {.mask = UINT32_MAX, .kinds = EVERY_KIND};
    amb_give_config(out, size, &defaults, sizeof defaults);
}

bool amb_take_filter(amble_world *world, const amble_filter *given, amble_filter *filter) {
    amble_filter_defaults(filter, sizeof *filter);
    if (!given) return true;
    if (!amb_take_config(&world->error, filter, sizeof *filter, given)) return false;
    if (filter->kinds & ~(uint32_t)EVERY_KIND)
        return amb_fail(&world->error, AMBLE_ERR_VALUE, "kinds",
                        "has a bit that is no AMBLE_MEET_");
    return amb_check_id(world, "ignore", filter->ignore, EVERY_KIND | AMB_KIND(NONE));
}

bool amb_take_capsule(amble_error *error, vec3 feet, float radius, float height, amb_probe *probe) {
    if (!amb_check_range(error, "radius", radius, 2 * AMBLE_SKIN, AMBLE_COORDINATE_LIMIT / 2) ||
        !amb_check_range(error, "height", height, 2 * radius, AMBLE_COORDINATE_LIMIT))
        return false;
    double middle = (double)height / 2;
    *probe = (amb_probe){.center = amb_wide_add(amb_widen(amb_tidy3(feet)), amb_wide(0, middle, 0)),
                         .half = amb_wide(0, middle - radius, 0),
                         .turn = {1, 0},
                         .radius = radius};
    return true;
}

static amb_target target_of(const amb_search *search, amble_id id, wide3 origin, amb_turn turn) {
    return (amb_target){id, turn, origin, amb_probe_in_frame(search->probe, origin, turn)};
}

static void search_mesh(const amb_search *search, const amb_target *target,
                        const amb_shape *shape) {
    amb_walk walk;
    amb_walk_begin(&walk, shape->index, amb_course_of(&target->probe, 2 * AMB_CRACK));
    amb_part part = {.is_triangle = true};
    for (uint32_t first; amb_walk_next(&walk, search->limit, &first);) {
        for (uint32_t i = first; i < first + AMB_LEAF_TRIANGLES && i < shape->triangle_count; i++) {
            amb_triangle triangle = amb_shape_triangle(shape, i);
            amb_bounds bounds = amb_triangle_bounds(&triangle);
            if (amb_course_entry(&walk.course, bounds, search->limit) > search->limit) continue;
            for (int k = 0; k < 3; k++) part.corners[k] = amb_widen(triangle.corners[k]);
            if (!search->visit(search->context, target, &part)) return;
        }
    }
}

static void search_solid(const amble_world *world, const amb_search *search, const amb_scene *scene,
                         uint32_t slot) {
    const amb_solid *solid = &scene->solids[slot];
    amble_id id = amb_id_of_solid(world, slot);
    if (!solid->enabled || !(search->any_layers || solid->layers & search->filter.mask) ||
        id == search->filter.ignore)
        return;
    const amb_shape *shape = scene->shapes[slot];
    amb_target target = target_of(search, id, amb_widen(solid->pose.position), solid->pose.turn);
    if (shape->index) {
        search_mesh(search, &target, shape);
    } else {
        search->visit(search->context, &target, &(amb_part){.half = amb_widen(shape->bounds.max)});
    }
}

static void search_tree(amble_world *world, const amb_search *search, amb_course course,
                        int which) {
    const amb_scene *scene = amb_current_scene(world);
    const amb_solid_tree *tree = &scene->trees[which];
    amb_walk walk;
    amb_walk_begin(&walk, tree->nodes, course);
    for (uint32_t item; amb_walk_next(&walk, search->limit, &item);)
        search_solid(world, search, scene, tree->items[item].id);
}

static void search_actors(const amble_world *world, const amb_search *search, amb_course course) {
    for (uint32_t slot = 0; slot < amb_used(world, AMB_ACTORS); slot++) {
        const amb_actor *actor = &amb_actors(world)[slot];
        if (!amb_is_live(&actor->thing.slot) || !(actor->layers & search->filter.mask)) continue;
        const amb_build *build = &actor->build;
        amb_bounds bounds = {
            amb_add(actor->position, amb_vec(-build->radius, 0, -build->radius)),
            amb_add(actor->position, amb_vec(build->radius, build->height, build->radius))};
        if (amb_course_entry(&course, bounds, search->limit) > search->limit) continue;
        amble_id id = amb_id_of(world, AMBLE_KIND_ACTOR, slot);
        if (!amb_is_present(actor) || actor->is_prop || id == search->filter.ignore) continue;

        double radius = build->radius, middle = (double)build->height / 2;
        wide3 center = amb_wide_add(amb_widen(actor->position), amb_wide(0, middle, 0));
        amb_target target = target_of(search, id, center, (amb_turn){1, 0});
        amb_part axis = {.half = amb_wide(0, middle - radius, 0), .radius = radius};
        search->visit(search->context, &target, &axis);
    }
}

void amb_search_world(amble_world *world, const amb_search *search) {
    /* Bounds in the world's frame were rounded to floats, by more the further out they are. */
    double furthest = amb_wide_length(search->probe.center) + search->probe.length;
    amb_course course = amb_course_of(&search->probe, AMBLE_SKIN + furthest * 4 * FLT_EPSILON);
    uint32_t kinds = search->filter.kinds;
    if (kinds & AMBLE_MEET_SOLIDS) search_tree(world, search, course, AMB_FIXED);
    if (kinds & AMBLE_MEET_PLATFORMS) {
        search_tree(world, search, course, AMB_MOVING);
        search_tree(world, search, course, AMB_LOOSE);
    }
    if (kinds & AMBLE_MEET_ACTORS) search_actors(world, search, course);
}
