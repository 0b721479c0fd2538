#include "import/models/bodies.h"

#include "import/models/start/ground.h"
#include "io/color.h"

#include <amble/defs.h>

#include <stdlib.h>

#define PLASTER 0xD9CBB5

void amio_add_part(const amio_model *model, uint32_t node, uint32_t primitive, amio_list *body) {
    amio_part part = {amio_primitive_at(&model->scene, primitive),
                      &amio_scene_node_at(&model->scene, node)->world, model->roles[node].does,
                      body->count};
    if (part.primitive->indices.count) amio_builder_push(model->builder, body, &part, sizeof part);
}

static void add_parts(const amio_model *model, uint32_t index, amio_list *body) {
    const amio_scene_node *node = amio_scene_node_at(&model->scene, index);
    for (uint32_t i = 0; i < node->primitive_count; i++) {
        amio_add_part(model, index, node->first_primitive + i, body);
    }
}

amio_list amio_body_of_node(const amio_model *model, uint32_t node) {
    amio_list body = {0};
    add_parts(model, node, &body);
    return body;
}

amio_list amio_body_of_owner(const amio_model *model, uint32_t owner) {
    amio_list body = {0};
    for (uint32_t at = owner; at; at = model->roles[at].next) add_parts(model, at, &body);
    return body;
}

amio_bounds amio_body_bounds(const amio_list *body, double yaw) {
    amio_matrix back = amio_matrix_of_pose((amble_vec3){0}, -yaw, 1);
    amio_bounds bounds = {0};
    const amio_part *parts = body->items;
    for (size_t i = 0; i < body->count; i++) {
        amio_matrix matrix = amio_matrix_product(&back, parts[i].world);
        const amble_vertex *vertices = parts[i].primitive->vertices.items;
        for (size_t k = 0; k < parts[i].primitive->vertices.count; k++) {
            amio_bounds_widen(&bounds, amio_matrix_point(&matrix, vertices[k].position));
        }
    }
    return bounds;
}

amble_vec3 amio_pivot_of(const amio_model *model, uint32_t node, const amio_list *body) {
    amble_vec3 own =
        amio_matrix_point(&amio_scene_node_at(&model->scene, node)->world, (amble_vec3){0});
    amble_vec3 offset = amio_subtract(own, model->placing->solid.position);
    if (amio_dot(offset, offset) > 0 || body->count == 0) return own;
    amio_bounds bounds = amio_body_bounds(body, 0);
    return amio_bounds_middle(&bounds);
}

static amio_matrix seen_from(const amio_part *part, amble_vec3 origin) {
    amio_matrix matrix = *part->world;
    matrix.at[0][3] -= origin.x;
    matrix.at[1][3] -= origin.y;
    matrix.at[2][3] -= origin.z;
    return matrix;
}

/* A mirror turns the winding round, and the front must stay the front. */
static uint32_t index_at(const amio_primitive *primitive, size_t corner, bool mirrored) {
    return ((const uint32_t *)
                primitive->indices.items)[mirrored ? corner + 2 - corner % 3 * 2 : corner];
}

void amio_list_triangles(const amio_model *model, const amio_list *body, unsigned does,
                         amble_vec3 origin, amio_list *out) {
    const amio_part *parts = body->items;
    for (size_t i = 0; i < body->count && !amio_failed(model->builder); i++) {
        if (!(parts[i].does & does)) continue;
        const amio_primitive *primitive = parts[i].primitive;
        const amble_vertex *vertices = primitive->vertices.items;
        amio_triangle *added = amio_list_add(out, sizeof *added, primitive->indices.count / 3);
        if (!amio_builder_has(model->builder, added)) return;
        amio_matrix matrix = seen_from(&parts[i], origin);
        bool mirrored = amio_matrix_mirrors(&matrix);
        for (size_t k = 0; k < primitive->indices.count; k++) {
            amble_vec3 corner = vertices[index_at(primitive, k, mirrored)].position;
            added[k / 3].corners[k % 3] = amio_matrix_point(&matrix, corner);
        }
    }
}

static void give_shape(const amio_model *model, const amio_list *triangles, json_t *thing) {
    _Static_assert(sizeof(amio_triangle) == 3 * sizeof(amble_vec3), "corners serve as vertices");
    amio_builder *builder = model->builder;
    uint32_t count = (uint32_t)triangles->count;
    uint32_t *indices = amio_builder_allocate(builder, count + 1, 3 * sizeof *indices);
    for (uint32_t i = 0; indices && i < 3 * count; i++) indices[i] = i;
    amble_def shape = 0;
    if (!amio_failed(builder) &&
        amble_mesh_define(builder->defs, triangles->items, 3 * count, indices, count, &shape)) {
        amio_fail_as(&builder->error, amble_defs_error(builder->defs), builder->path, 0);
    }
    free(indices);
    amio_draft_set_shape(model->draft, thing, shape);
}

static void fill_skin(const amio_part *part, amble_vec3 origin, amble_vertex *vertices,
                      uint32_t *indices, amble_skin *skin) {
    const amio_primitive *primitive = part->primitive;
    amio_matrix matrix = seen_from(part, origin), for_normals = amio_matrix_for_normals(&matrix);
    bool mirrored = amio_matrix_mirrors(&matrix);
    for (size_t i = 0; i < primitive->indices.count; i++) {
        indices[3 * (size_t)skin->triangle_count + i] =
            skin->vertex_count + index_at(primitive, i, mirrored);
    }
    skin->triangle_count += (uint32_t)(primitive->indices.count / 3);
    for (size_t i = 0; i < primitive->vertices.count; i++) {
        amble_vertex vertex = ((const amble_vertex *)primitive->vertices.items)[i];
        vertex.position = amio_matrix_point(&matrix, vertex.position);
        vertex.normal =
            amio_unit_or(amio_matrix_point(&for_normals, vertex.normal), (amble_vec3){0, 1, 0});
        vertices[skin->vertex_count++] = vertex;
    }
}

/* Parts of one look have the same number: 0 if they do not show. */
static uint32_t look_of(const amio_part *part) {
    if (!(part->does & AMIO_SHOWS)) return 0;
    return part->primitive->bare ? 1 : 2 + part->primitive->material;
}

static void add_skin(const amio_model *model, const amio_part *parts, size_t count,
                     amble_vec3 origin) {
    amio_builder *builder = model->builder;
    uint32_t material = parts->primitive->material;
    amble_skin skin = material ? ((const amble_skin *)model->scene.materials.items)[material - 1]
                               : amio_plain_skin();
    if (parts->primitive->bare) {
        amio_split_color(PLASTER, skin.color);
        skin.two_sided = !model->is_indoors; /* so that the sun comes in through the roof */
    }
    size_t vertex_count = 0, index_count = 0;
    for (size_t i = 0; i < count; i++) {
        vertex_count += parts[i].primitive->vertices.count;
        index_count += parts[i].primitive->indices.count;
    }
    amble_vertex *vertices = amio_builder_adopt(builder, calloc(vertex_count, sizeof *vertices));
    uint32_t *indices = amio_builder_adopt(builder, calloc(index_count, sizeof *indices));
    if (!vertices || !indices) return;
    for (size_t i = 0; i < count; i++) fill_skin(&parts[i], origin, vertices, indices, &skin);
    skin.vertices = vertices;
    skin.indices = indices;
    amio_builder_push(builder, &builder->level->skins, &skin, sizeof skin);
}

/* Ties go by order, because qsort's own differs between C libraries. */
static int compare_looks(const void *a, const void *b) {
    const amio_part *first = a, *second = b;
    if (look_of(first) != look_of(second)) return look_of(first) < look_of(second) ? -1 : 1;
    return (first->order > second->order) - (first->order < second->order);
}

void amio_give_skins(const amio_model *model, amio_list *body, amble_vec3 origin, json_t *thing) {
    const amio_list *skins = &model->builder->level->skins;
    uint32_t before = (uint32_t)skins->count;
    amio_part *parts = body->items;
    if (body->count) qsort(parts, body->count, sizeof *parts, compare_looks);
    for (size_t first = 0, end = 0; first < body->count; first = end) {
        while (end < body->count && look_of(&parts[end]) == look_of(&parts[first])) end++;
        if (look_of(&parts[first])) add_skin(model, &parts[first], end - first, origin);
    }
    if (skins->count > before)
        amio_draft_set_skins(model->draft, thing, before + 1, (uint32_t)skins->count - before);
}

bool amio_is_dressed(const amio_list *body) {
    for (size_t i = 0; i < body->count; i++) {
        if (look_of((const amio_part *)body->items + i) > 1) return true;
    }
    return false;
}

void amio_give_body(const amio_model *model, amio_list *body, amble_vec3 origin, bool may_dress,
                    json_t *thing) {
    const amio_part *parts = body->items;
    unsigned any = 0, all = AMIO_SHOWS_AND_BLOCKS;
    for (size_t i = 0; i < body->count; i++) {
        any |= parts[i].does;
        if (parts[i].does) all &= parts[i].does;
    }
    amio_list triangles = {0};
    amio_list_triangles(model, body, any & AMIO_BLOCKS ? AMIO_BLOCKS : AMIO_SHOWS, origin,
                        &triangles);
    give_shape(model, &triangles, thing);
    amio_list_free(&triangles);
    if (!(any & AMIO_BLOCKS)) amio_draft_set_number(model->draft, thing, "layers", 0);
    if (!(any & AMIO_SHOWS)) amio_draft_set(model->draft, thing, "hidden", json_true());
    if (may_dress && (amio_is_dressed(body) || any != all || model->is_indoors))
        amio_give_skins(model, body, origin, thing);
}
