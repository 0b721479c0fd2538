/* A JSON level's `boxes`, `meshes` and `model`. */
#include "import/model_level.h"
#include "io/level_json.h"
#include "io/path.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Reads what boxes and meshes have in common, and adds the solid. */
static void add_solid(const amio_node *object, amble_solid_config *solid,
                      const char *position_key) {
    amio_builder *builder = amio_builder_of(object);
    amio_read_float(amio_member(object, "yaw"), &solid->yaw);
    amio_read_bool(amio_member(object, "enabled"), &solid->enabled);
    amio_read_surface(object, &solid->friction, &solid->layers);
    amio_read_identity(object, &solid->name, &solid->tag);
    amio_color color = amio_read_color(object);
    amble_id id;
    if (amio_failed(builder)) return;
    if (amble_solid_add(builder->world, solid, &id) == AMBLE_OK) {
        amio_builder_add_look(builder, id, color);
        return;
    }
    amble_error error = *amble_world_error(builder->world);
    if (strcmp(error.field, "position") == 0) {
        snprintf(error.field, sizeof error.field, "%s", position_key);
    }
    amio_blame(object, &error);
}

void amio_read_box(const amio_node *box) {
    amble_solid_config solid;
    amble_solid_defaults(&solid, sizeof solid);
    amble_vec3 size;
    amio_read_vector(amio_required(box, "center", "[x, y, z]"), &solid.position);
    if (!amio_read_vector(amio_required(box, "size", "[x, y, z]"), &size)) return;
    amio_defs_accept(box, amble_box_define(amio_builder_of(box)->defs, size, &solid.shape));
    add_solid(box, &solid, "center");
}

static void read_triangle(amio_node triangle, uint32_t *indices) {
    if (!json_is_array(triangle.json)) {
        amio_node_expected(&triangle, "three vertex numbers, such as [0, 1, 2]");
    } else if (json_array_size(triangle.json) != 3) {
        amio_node_fail(&triangle, AMBLE_ERR_FORMAT, "must be three vertex numbers, not %zu",
                       json_array_size(triangle.json));
    }
    for (size_t i = 0; i < 3; i++) amio_read_whole(amio_element(&triangle, i), &indices[i]);
}

/* Three indices for each triangle, from malloc; null if there are none. */
static uint32_t *read_triangles(const amio_node *array, uint32_t *count) {
    *count = (uint32_t)amio_length(array);
    if (*count == 0) return NULL;
    uint32_t *indices = amio_builder_allocate(amio_builder_of(array), *count, 3 * sizeof *indices);
    if (!indices) return NULL;
    for (size_t i = 0; i < *count; i++) read_triangle(amio_element(array, i), indices + 3 * i);
    return indices;
}

void amio_read_mesh(const amio_node *mesh) {
    amio_builder *builder = amio_builder_of(mesh);
    amio_node vertex_array = amio_required(mesh, "vertices", "[[x, y, z], ...]");
    amio_node triangle_array = amio_required(mesh, "triangles", "[[0, 1, 2], ...]");
    uint32_t vertex_count, triangle_count;
    amble_vec3 *vertices = amio_read_vectors(&vertex_array, &vertex_count);
    uint32_t *indices = read_triangles(&triangle_array, &triangle_count);

    amble_solid_config solid;
    amble_solid_defaults(&solid, sizeof solid);
    if (!amio_failed(builder)) {
        amble_status status = amble_mesh_define(builder->defs, vertices, vertex_count, indices,
                                                triangle_count, &solid.shape);
        amio_defs_accept(mesh, status);
    }
    free(vertices);
    free(indices);
    amio_read_vector(amio_member(mesh, "position"), &solid.position);
    add_solid(mesh, &solid, "position");
}

static void add_model(const amio_node *model_node, const char *file, float scale,
                      const amble_solid_config *solid) {
    amio_builder *builder = amio_builder_of(model_node);
    char *path = amio_path_beside(builder->path, file);
    if (!amio_builder_has(builder, path)) return;
    amio_model model;
    amble_error error;
    if (amio_model_load(path, scale, &model, &error) != AMBLE_OK) {
        char text[sizeof error.cause];
        amio_node_fail(model_node, error.status, "%s",
                       amble_error_format(&error, text, sizeof text));
    } else {
        if (model.warning[0]) amio_node_warn(model_node, "%s", model.warning);
        if (amio_add_model(builder, &model, solid, &error) != AMBLE_OK) {
            amio_blame(model_node, &error);
        }
        amio_model_free(&model);
    }
    free(path);
}

void amio_read_model(amio_node model) {
    if (!model.json) return;
    amble_solid_config solid;
    amble_solid_defaults(&solid, sizeof solid);
    const char *file = json_string_value(model.json);
    float scale = 1;
    if (!file && !json_is_object(model.json)) {
        amio_node_expected(&model, "a file's name or an object");
    } else if (!file && amio_open(&model)) {
        amio_read_string(amio_required(&model, "file", "\"level.glb\""), &file);
        amio_read_vector(amio_member(&model, "position"), &solid.position);
        amio_read_float(amio_member(&model, "yaw"), &solid.yaw);
        amio_read_surface(&model, &solid.friction, &solid.layers);
        amio_node member = amio_member(&model, "scale");
        if (amio_read_float(member, &scale) && scale <= 0) {
            amio_node_fail(&member, AMBLE_ERR_VALUE, "must be above 0");
        }
        amio_close(&model);
    }
    if (!amio_failed(amio_builder_of(&model))) add_model(&model, file, scale, &solid);
}
