/* The hierarchy is walked with a queue, since a file chooses how deep it is. */
#include "import/models/read/gltf.h"
#include "import/models/read/primitives.h"

#include <stdlib.h>

typedef struct mesh_use {
    bool listed;
    uint32_t first, count; /* among the scene's primitives */
    uint64_t triangles, vertices;
} mesh_use;

typedef struct walk {
    amio_gltf *gltf;
    amio_scene *scene;
    size_t node_count;
    uint32_t *places;  /* of each of the file's nodes in the scene, or 0 */
    uint32_t *sources; /* the other way round */
    mesh_use *meshes;
    uint64_t primitives, triangles, vertices;
} walk;

static uint32_t index_at(const json_t *array, size_t at) {
    const json_t *item = json_array_get(array, at);
    double value = json_is_number(item) ? json_number_value(item) : -1;
    return value >= 0 && value < UINT32_MAX ? (uint32_t)value : AMIO_GLTF_NONE;
}

static amio_matrix transform_of(const json_t *node) {
    double columns[16], move[] = {0, 0, 0}, turn[] = {0, 0, 0, 1}, scale[] = {1, 1, 1};
    if (amio_gltf_numbers(node, "matrix", columns, 16)) {
        amio_matrix out;
        for (int i = 0; i < 12; i++) out.at[i % 3][i / 3] = columns[i / 3 * 4 + i % 3];
        return out;
    }
    amio_gltf_numbers(node, "translation", move, 3);
    amio_gltf_numbers(node, "rotation", turn, 4);
    amio_gltf_numbers(node, "scale", scale, 3);
    return amio_matrix_of_parts(move, turn, scale);
}

static uint32_t count_of(const walk *w, const json_t *owner, const char *key) {
    uint32_t index = amio_gltf_whole(owner, key, AMIO_GLTF_NONE);
    uint32_t count = amio_gltf_whole(amio_gltf_need(w->gltf, "accessors", index), "count", 0);
    if (count == AMIO_GLTF_NONE) {
        amio_scene_refuse(w->scene, "accessors[%lu] has an impossible count", (unsigned long)index);
    }
    return count;
}

/* One that would draw nothing is left out, as Assimp does not survive all such. */
static void list_primitive(walk *w, const json_t *json, const json_t *skin, mesh_use *mesh) {
    const json_t *attributes = json_object_get(json, "attributes");
    amio_gltf_primitive own = {
        .json = json, .skin = skin, .mode = amio_gltf_whole(json, "mode", AMIO_TRIANGLES)};
    if (own.mode == AMIO_POINTS || !json_object_get(attributes, "POSITION")) return;
    if (own.mode > AMIO_TRIANGLE_FAN) amio_scene_refuse(w->scene, "a mesh has an unknown mode");
    uint32_t vertices = count_of(w, attributes, "POSITION");
    bool is_indexed = json_object_get(json, "indices") != NULL;
    own.corner_count = is_indexed ? count_of(w, json, "indices") : vertices;
    if (vertices == 0 || own.corner_count < (own.mode < AMIO_TRIANGLES ? 2 : 3)) return;
    mesh->vertices += vertices;
    mesh->triangles += own.mode == AMIO_TRIANGLES ? own.corner_count / 3 : own.corner_count - 2;
    mesh->count++;
    uint32_t material = amio_gltf_whole(json, "material", AMIO_GLTF_NONE);
    amio_primitive added = {.material =
                                amio_gltf_item(w->gltf, "materials", material) ? material + 1 : 0};
    amio_builder_push(w->scene->builder, &w->scene->primitives, &added, sizeof added);
    amio_builder_push(w->scene->builder, &w->gltf->primitives, &own, sizeof own);
}

static const json_t *skin_of(const walk *w, const json_t *node) {
    return amio_gltf_item(w->gltf, "skins", amio_gltf_whole(node, "skin", AMIO_GLTF_NONE));
}

static void give_mesh(walk *w, const json_t *node, amio_scene_node *out) {
    uint32_t index = amio_gltf_whole(node, "mesh", AMIO_GLTF_NONE);
    const json_t *json = amio_gltf_need(w->gltf, "meshes", index);
    if (!json) return;
    mesh_use *mesh = &w->meshes[index];
    if (!mesh->listed) {
        *mesh = (mesh_use){.listed = true, .first = (uint32_t)w->scene->primitives.count};
        const json_t *primitives = json_object_get(json, "primitives");
        for (size_t i = 0; i < json_array_size(primitives); i++) {
            list_primitive(w, json_array_get(primitives, i), skin_of(w, node), mesh);
        }
    }
    out->first_primitive = mesh->first;
    out->primitive_count = mesh->count;
    out->mesh_extras = json_object_get(json, "extras");
    amio_scene_allows(w->scene, w->primitives += mesh->count, AMIO_MODEL_PART_LIMIT, "meshes");
    amio_scene_allows(w->scene, w->triangles += mesh->triangles, AMIO_MODEL_TRIANGLE_LIMIT,
                      "triangles, counting each instance");
    amio_scene_allows(w->scene, w->vertices += mesh->vertices, AMIO_MODEL_VERTEX_LIMIT,
                      "vertices, counting each instance");
}

static void add_node(walk *w, uint32_t index, uint32_t parent) {
    const json_t *json = amio_gltf_need(w->gltf, "nodes", index);
    if (!json || amio_failed(w->scene->builder)) return;
    amio_scene_node node = {.name = amio_gltf_text(json, "name"),
                            .extras = json_object_get(json, "extras"),
                            .parent = parent};
    if (w->places[index]) {
        amio_scene_refuse(w->scene, "nodes[%lu] \"%.60s\" has two parents, or is its own ancestor",
                          (unsigned long)index, node.name);
        return;
    }
    amio_matrix own = transform_of(json);
    node.world = amio_matrix_product(&amio_scene_node_at(w->scene, parent)->world, &own);
    bool has_mesh = json_object_get(json, "mesh") != NULL;
    if (has_mesh) give_mesh(w, json, &node);
    node.is_empty = !has_mesh && !json_array_size(json_object_get(json, "children")) &&
                    !json_object_get(json, "camera") &&
                    !amio_gltf_extension(json, "KHR_lights_punctual");
    if (amio_gltf_extension(json, "EXT_mesh_gpu_instancing")) {
        amio_builder_warn(w->scene->builder, "",
                          "\"%.60s\" is there only once; export it without GPU instances",
                          node.name);
    }
    w->places[index] = (uint32_t)w->scene->nodes.count;
    w->sources[w->scene->nodes.count] = index;
    amio_builder_push(w->scene->builder, &w->scene->nodes, &node, sizeof node);
}

static void add_nodes(walk *w, const json_t *indices, uint32_t parent) {
    for (size_t i = 0; i < json_array_size(indices); i++) add_node(w, index_at(indices, i), parent);
}

/* A file without scenes shows every node that has no parent. */
static void add_orphans(walk *w) {
    bool *has_parent = amio_builder_allocate(w->scene->builder, w->node_count + 1, sizeof(bool));
    if (!has_parent) return;
    for (uint32_t i = 0; i < w->node_count; i++) {
        const json_t *children = json_object_get(amio_gltf_item(w->gltf, "nodes", i), "children");
        for (size_t k = 0; k < json_array_size(children); k++) {
            if (index_at(children, k) < w->node_count) has_parent[index_at(children, k)] = true;
        }
    }
    for (uint32_t i = 0; i < w->node_count; i++) {
        if (!has_parent[i]) add_node(w, i, 0);
    }
    free(has_parent);
}

/* The place in the scene of one of a skin's bones, or 0. */
static uint32_t bone_of(const walk *w, const json_t *skin, size_t at) {
    uint32_t index = index_at(json_object_get(skin, "joints"), at);
    return index < w->node_count ? w->places[index] : 0;
}

static void read_skeletons(walk *w) {
    const json_t *skins = json_object_get(w->gltf->root, "skins");
    for (size_t i = 0; i < json_array_size(skins); i++) {
        const json_t *skin = json_array_get(skins, i);
        for (size_t k = 0; k < json_array_size(json_object_get(skin, "joints")); k++) {
            amio_scene_node_at(w->scene, bone_of(w, skin, k))->is_empty = false;
        }
    }
    for (uint32_t i = 1; i < w->scene->nodes.count; i++) {
        const json_t *node = amio_gltf_item(w->gltf, "nodes", w->sources[i]);
        amio_gltf_rig rig = {i, bone_of(w, skin_of(w, node), 0)};
        if (rig.bone && amio_scene_node_at(w->scene, i)->primitive_count)
            amio_builder_push(w->scene->builder, &w->gltf->rigs, &rig, sizeof rig);
    }
}

static void walk_scene(walk *w) {
    const json_t *root = w->gltf->root;
    if (json_array_size(json_object_get(root, "scenes")) == 0) {
        add_orphans(w);
    } else {
        const json_t *scene = amio_gltf_need(w->gltf, "scenes", amio_gltf_whole(root, "scene", 0));
        amio_scene_node_at(w->scene, 0)->extras = json_object_get(scene, "extras");
        add_nodes(w, json_object_get(scene, "nodes"), 0);
    }
    for (uint32_t next = 1; next < w->scene->nodes.count; next++) {
        const json_t *node = amio_gltf_item(w->gltf, "nodes", w->sources[next]);
        add_nodes(w, json_object_get(node, "children"), next);
    }
    if (!amio_failed(w->scene->builder)) read_skeletons(w);
}

void amio_gltf_read_nodes(amio_gltf *gltf) {
    amio_builder *builder = gltf->scene->builder;
    walk w = {.gltf = gltf,
              .scene = gltf->scene,
              .node_count = json_array_size(json_object_get(gltf->root, "nodes"))};
    if (!amio_scene_allows(w.scene, w.node_count, AMIO_MODEL_PART_LIMIT, "nodes")) return;
    size_t mesh_count = json_array_size(json_object_get(gltf->root, "meshes"));
    w.places = amio_builder_allocate(builder, w.node_count + 1, sizeof *w.places);
    w.sources = amio_builder_allocate(builder, w.node_count + 1, sizeof *w.sources);
    w.meshes = amio_builder_allocate(builder, mesh_count + 1, sizeof *w.meshes);
    if (w.places && w.sources && w.meshes) walk_scene(&w);
    free(w.places);
    free(w.sources);
    free(w.meshes);
}
