/* `boxes` and `meshes`. */
#include "io/format/sections.h"

#include <stdlib.h>

void amio_read_solid(const amio_node *object, amble_solid_config *solid) {
    amio_read_float(amio_member(object, "yaw"), &solid->yaw);
    amio_read_surface(object, &solid->friction, &solid->layers);
    amio_read_bool(amio_member(object, "diggable"), &solid->diggable);
    amio_read_bool(amio_member(object, "burrowable"), &solid->burrowable);
}

static amble_id add_solid(const amio_node *object, amble_solid_config *solid) {
    amio_builder *builder = amio_builder_of(object);
    amio_read_solid(object, solid);
    amio_read_bool(amio_member(object, "enabled"), &solid->enabled);
    amio_read_identity(object, &solid->name, &solid->tag);
    amble_id id = 0;
    if (!amio_failed(builder))
        amio_world_accepts(object, amble_solid_add(builder->world, solid, &id));
    return id;
}

amble_id amio_read_box(const amio_node *object, amble_look *look) {
    (void)look;
    amble_solid_config solid;
    amble_solid_defaults(&solid, sizeof solid);
    amble_vec3 size;
    amio_read_vector(amio_required(object, "center", "[x, y, z]"), &solid.position);
    if (!amio_read_vector(amio_required(object, "size", "[x, y, z]"), &size)) return 0;
    amio_defs_accept(object, amble_box_define(amio_builder_of(object)->defs, size, &solid.shape));
    amble_id id = add_solid(object, &solid);
    amio_shift_blame(object, "position", "center");
    return id;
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

amble_def amio_read_mesh_shape(const amio_node *object, float scale) {
    amio_builder *builder = amio_builder_of(object);
    amble_def defined = amio_drafted_number(object, AMIO_SHAPE_KEY);
    if (defined) return defined;
    amio_node outline = amio_member(object, "outline");
    amio_refuse_both(outline, "vertices");
    if (outline.json) return amio_read_outline_shape(outline, scale);

    amio_node vertex_array = amio_required(object, "vertices", "[[x, y, z], ...]");
    amio_node triangle_array = amio_required(object, "triangles", "[[0, 1, 2], ...]");
    uint32_t vertex_count, triangle_count;
    amble_vec3 *vertices = amio_read_vectors(&vertex_array, &vertex_count);
    uint32_t *indices = read_triangles(&triangle_array, &triangle_count);
    for (uint32_t i = 0; vertices && i < vertex_count; i++)
        vertices[i] = amio_scaled(vertices[i], scale);

    amble_def shape = 0;
    if (!amio_failed(builder)) {
        amio_defs_accept(object, amble_mesh_define(builder->defs, vertices, vertex_count, indices,
                                                   triangle_count, &shape));
    }
    free(vertices);
    free(indices);
    return shape;
}

amble_id amio_read_mesh(const amio_node *object, amble_look *look) {
    (void)look;
    amble_solid_config solid;
    amble_solid_defaults(&solid, sizeof solid);
    solid.shape = amio_read_mesh_shape(object, 1);
    amio_read_vector(amio_member(object, "position"), &solid.position);
    return add_solid(object, &solid);
}
