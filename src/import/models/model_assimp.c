/* Flattens Assimp's scene: every mesh of every node, in the model's own frame. */
#include "import/models/assimp_files.h"
#include "import/models/model.h"
#include "io/fail.h"
#include "io/files/path.h"

#include <assimp/cimport.h>
#include <assimp/material.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A few nodes can repeat a mesh until no memory would hold the result. */
enum { TRIANGLE_LIMIT = 20000000 };

typedef struct placed_node {
    const struct aiNode *node;
    struct aiMatrix4x4 transform;
} placed_node;

typedef struct instance {
    const struct aiMesh *mesh;
    struct aiMatrix4x4 transform;
    amio_color color;
    size_t order;
} instance;

static uint32_t color_byte(float value, bool linear) {
    value = fminf(fmaxf(value, 0), 1);
    if (linear)
        value = value < 0.0031308f ? value * 12.92f : 1.055f * powf(value, 1 / 2.4f) - 0.055f;
    return (uint32_t)(value * 255 + 0.5f);
}

static amio_color color_of(const struct aiMaterial *material, bool gltf) {
    struct aiString name = {0};
    struct aiColor4D diffuse;
    aiGetMaterialString(material, AI_MATKEY_NAME, &name);
    if (strcmp(name.data, AI_DEFAULT_MATERIAL_NAME) == 0 ||
        aiGetMaterialColor(material, AI_MATKEY_COLOR_DIFFUSE, &diffuse) != aiReturn_SUCCESS) {
        return AMIO_NO_COLOR;
    }
    amio_color color = color_byte(diffuse.r, gltf) << 16 | color_byte(diffuse.g, gltf) << 8 |
                       color_byte(diffuse.b, gltf);
    /* White is what glTF gives a mesh with no material, or with only a texture. */
    return gltf && color == 0xFFFFFF ? AMIO_NO_COLOR : color;
}

static bool add_meshes(const struct aiScene *scene, const placed_node *placed, bool gltf,
                       amio_list *instances) {
    for (unsigned i = 0; i < placed->node->mNumMeshes; i++) {
        unsigned index = placed->node->mMeshes[i];
        if (index >= scene->mNumMeshes) continue;
        const struct aiMesh *mesh = scene->mMeshes[index];
        instance *added = amio_list_add(instances, sizeof *added, 1);
        if (!added) return false;
        bool has_material = mesh->mMaterialIndex < scene->mNumMaterials;
        amio_color color =
            has_material ? color_of(scene->mMaterials[mesh->mMaterialIndex], gltf) : AMIO_NO_COLOR;
        *added = (instance){mesh, placed->transform, color, instances->count};
    }
    return true;
}

static bool enqueue(amio_list *queue, const struct aiNode *node, struct aiMatrix4x4 parent) {
    placed_node *added = amio_list_add(queue, sizeof *added, 1);
    if (!added) return false;
    *added = (placed_node){node, parent};
    aiMultiplyMatrix4(&added->transform, &node->mTransformation);
    return true;
}

/* Walks the hierarchy with a queue, since a file chooses how deep it is. */
static bool find_instances(const struct aiScene *scene, bool gltf, amio_list *instances) {
    amio_list queue = {0};
    struct aiMatrix4x4 identity;
    aiIdentityMatrix4(&identity);
    bool ok = !scene->mRootNode || enqueue(&queue, scene->mRootNode, identity);
    for (size_t next = 0; ok && next < queue.count; next++) {
        placed_node placed = ((const placed_node *)queue.items)[next];
        ok = add_meshes(scene, &placed, gltf, instances);
        for (unsigned i = 0; ok && i < placed.node->mNumChildren; i++) {
            ok = enqueue(&queue, placed.node->mChildren[i], placed.transform);
        }
    }
    amio_list_free(&queue);
    return ok;
}

/* Ties go by order, because qsort's own differs between C libraries. */
static int compare_instances(const void *a, const void *b) {
    const instance *first = a, *second = b;
    if (first->color != second->color) return first->color < second->color ? -1 : 1;
    return (first->order > second->order) - (first->order < second->order);
}

static amble_vec3 transform_point(const struct aiMatrix4x4 *m, struct aiVector3D p) {
    return (amble_vec3){m->a1 * p.x + m->a2 * p.y + m->a3 * p.z + m->a4,
                        m->b1 * p.x + m->b2 * p.y + m->b3 * p.z + m->b4,
                        m->c1 * p.x + m->c2 * p.y + m->c3 * p.z + m->c4};
}

/* False if a face names a vertex that is not there. */
static bool add_triangles(amio_model *model, const instance *source) {
    const struct aiMesh *mesh = source->mesh;
    /* A mirror turns the winding round, and the front must stay the front. */
    bool mirrored = aiMatrix4Determinant(&source->transform) < 0;
    for (unsigned i = 0; i < mesh->mNumFaces; i++) {
        const struct aiFace *face = &mesh->mFaces[i];
        if (face->mNumIndices != 3) continue; /* a point or a line */
        amio_triangle *triangle = &model->triangles[model->triangle_count++];
        for (unsigned k = 0; k < 3; k++) {
            unsigned index = face->mIndices[mirrored ? 2 - k : k];
            if (!mesh->mVertices || index >= mesh->mNumVertices) return false;
            triangle->corners[k] = transform_point(&source->transform, mesh->mVertices[index]);
        }
    }
    return true;
}

static amble_status flatten(instance *instances, size_t count, const char *path, amio_model *model,
                            amble_error *error) {
    uint64_t faces = 0;
    for (size_t i = 0; i < count; i++) faces += instances[i].mesh->mNumFaces;
    if (faces == 0) return AMBLE_OK;
    if (faces > TRIANGLE_LIMIT) {
        return amio_fail(error, AMBLE_ERR_VALUE, path, 0,
                         "the model has more than the limit of %d triangles", TRIANGLE_LIMIT);
    }
    model->triangles = calloc((size_t)faces, sizeof *model->triangles);
    if (!model->triangles) return amio_fail_memory(error, path);

    qsort(instances, count, sizeof *instances, compare_instances);
    for (size_t i = 0; i < count;) {
        amio_part part = {.color = instances[i].color, .first = model->triangle_count};
        for (; i < count && instances[i].color == part.color; i++) {
            if (add_triangles(model, &instances[i])) continue;
            return amio_fail(error, AMBLE_ERR_FORMAT, path, 0,
                             "the mesh \"%.60s\" has a triangle index out of range",
                             instances[i].mesh->mName.data);
        }
        part.count = model->triangle_count - part.first;
        if (part.count == 0) continue;
        amio_part *added = amio_list_add(&model->parts, sizeof part, 1);
        if (!added) return amio_fail_memory(error, path);
        *added = part;
    }
    return AMBLE_OK;
}

amble_status amio_model_import(const amble_files *files, const char *path, amio_model *model,
                               amble_error *error) {
    const struct aiScene *scene;
    amble_status status =
        amio_assimp_read(files, path, &scene, model->warning, sizeof model->warning, error);
    if (status != AMBLE_OK) return status;
    amio_list instances = {0};
    if (find_instances(scene, !amio_has_extension(path, ".obj"), &instances)) {
        status = flatten(instances.items, instances.count, path, model, error);
    } else {
        status = amio_fail_memory(error, path);
    }
    amio_list_free(&instances);
    aiReleaseImport(scene);
    return status;
}
