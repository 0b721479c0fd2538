/* Importing a model: the order of the steps. */
#include "import/models/bodies.h"
#include "import/models/start/spawn.h"

#include <amble/amble.h>

#include <stdlib.h>

static void measure_node(const amio_model *model, uint32_t index, amio_bounds *bounds) {
    const amio_scene_node *node = amio_scene_node_at(&model->scene, index);
    for (uint32_t i = 0; i < node->primitive_count; i++) {
        const amio_primitive *part = amio_primitive_at(&model->scene, node->first_primitive + i);
        const amble_vertex *vertices = part->vertices.items;
        model->builder->level->source.triangles += (uint32_t)(part->indices.count / 3);
        for (size_t k = 0; k < part->vertices.count; k++) {
            amble_vec3 place = amio_matrix_point(&node->world, vertices[k].position);
            amio_bounds_widen(bounds, place);
            if (amio_is_in_range(place)) continue;
            amio_refuse_node(model, index,
                             "a vertex is not finite, or is more than %ld from the origin",
                             (long)AMBLE_COORDINATE_LIMIT);
            return;
        }
    }
}

static bool measure(const amio_model *model) {
    amio_bounds bounds = {0};
    for (uint32_t i = 1; i < model->scene.nodes.count; i++) measure_node(model, i, &bounds);
    if (!bounds.any) amio_scene_refuse(&model->scene, "the model has no triangles");
    model->builder->level->source.min = bounds.min;
    model->builder->level->source.max = bounds.max;
    return !amio_failed(model->builder);
}

/* The amio_triangle of all that blocks and stays put. */
static amio_list list_ground(const amio_model *model) {
    amio_list triangles = {0};
    for (uint32_t i = 1; i < model->scene.nodes.count; i++) {
        const amio_mark *kind = model->roles[model->roles[i].owner].marks.kind;
        if (kind && kind->form != AMIO_SOLID) continue;
        amio_list body = amio_body_of_node(model, i);
        amio_list_triangles(model, &body, AMIO_BLOCKS, (amble_vec3){0}, &triangles);
        amio_list_free(&body);
    }
    return triangles;
}

static amio_spawn find_spawn(const amio_model *model) {
    amio_builder *builder = model->builder;
    amio_list triangles = list_ground(model);
    const amio_triangle *items = triangles.items;
    amio_bounds bounds = {0};
    for (size_t i = 0; i < 3 * triangles.count; i++) {
        amio_bounds_widen(&bounds, items[i / 3].corners[i % 3]);
    }
    amio_ground ground = {items, (uint32_t)triangles.count, bounds.min, bounds.max};
    amble_actor_config hero;
    amble_actor_defaults(builder->world, &hero, sizeof hero);
    amio_spawn spawn = {.roomy = false};
    if (bounds.any && !amio_find_spawn(&ground, &hero, &spawn)) amio_builder_has(builder, NULL);
    amio_list_free(&triangles);
    return spawn;
}

/* A single piece, such as a lamp, is put on a floor, so that the hero can walk round it. */
static amble_vec3 add_floor(const amio_model *model) {
    enum { MARGIN = 8 };
    amble_vec3 min = model->builder->level->source.min, max = model->builder->level->source.max;
    amble_vec3 size = amio_subtract(max, min);
    amble_vec3 center = {min.x + size.x / 2, min.y - 0.5f, min.z + size.z / 2};
    json_t *floor = amio_draft_add(model->draft, "boxes", "the floor", 0);
    amio_draft_set_vector(model->draft, floor, "center", center);
    amio_draft_set_vector(model->draft, floor, "size",
                          (amble_vec3){size.x + 2 * MARGIN, 1, size.z + 2 * MARGIN});
    amio_builder_warn(model->builder, "",
                      "the model has no ground with room to walk on, so it stands on a floor; if "
                      "it is too small or on its side, export it with Y up and one unit to the "
                      "metre");
    return (amble_vec3){min.x - 1.5f, min.y, center.z};
}

static void find_start(amio_model *model) {
    amio_draft *draft = model->draft;
    amio_spawn spawn = find_spawn(model);
    draft->start = spawn.roomy ? spawn.position : add_floor(model);
    draft->has_start = true;
    model->is_indoors = spawn.indoors;
    if (!spawn.indoors || json_object_get(draft->root, "camera")) return;
    amio_draft_set(draft, amio_draft_object(draft, draft->root, "camera"), "avoid_walls",
                   json_true());
}

static void build(amio_model *model) {
    amio_builder *builder = model->builder;
    model->roles = amio_builder_allocate(builder, model->scene.nodes.count, sizeof *model->roles);
    if (!model->roles) return;
    amio_cast_roles(model);
    if (amio_failed(builder)) return;
    amio_find_stops(model);
    amio_offer_scene_extras(model);
    amio_add_marked_things(model);
    if (!amio_failed(builder) && amio_draft_needs_start(model->draft)) find_start(model);
    amio_add_ground(model);
}

void amio_import_model(amio_draft *draft, const amio_placing *placing) {
    amio_model model = {
        .draft = draft, .builder = draft->builder, .placing = placing, .names = json_object()};
    amio_matrix pose =
        amio_matrix_of_pose(placing->solid.position, placing->solid.yaw, placing->scale);
    amio_scene_read(model.builder, &pose, &model.scene);
    if (!amio_failed(model.builder) && measure(&model)) build(&model);
    amio_scene_free(&model.scene);
    amio_list_free(&model.stops);
    json_decref(model.names);
    free(model.roles);
}
