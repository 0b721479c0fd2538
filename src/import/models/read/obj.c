/* Reading an OBJ: the order of the steps, and taking what Assimp gives for the digest. */
#include "import/models/read/obj.h"

#include "import/models/read/assimp_files.h"
#include "import/models/read/primitives.h"
#include "import/models/read/readers.h"
#include "io/words.h"

#include <assimp/cimport.h>
#include <assimp/postprocess.h>

#include <string.h>

static void lay_on(const amio_obj_mapping *mapping, struct aiMesh *mesh) {
    for (unsigned i = 0; mesh->mTextureCoords[0] && i < mesh->mNumVertices; i++) {
        struct aiVector3D *at = &mesh->mTextureCoords[0][i];
        at->x = at->x * mapping->scale[0] + mapping->offset[0];
        at->y = at->y * mapping->scale[1] + mapping->offset[1];
    }
}

static void take_primitive(const amio_obj *obj, uint32_t index, const struct aiMesh *mesh) {
    amio_primitive *out = amio_primitive_at(obj->scene, index);
    const char *name = ((const char *const *)obj->uses.items)[index];
    if (name) out->material = (uint32_t)json_integer_value(json_object_get(obj->materials, name));
    struct aiMesh plain = *mesh;
    if (!obj->has_colors) plain.mColors[0] = NULL;
    if (out->material)
        lay_on((const amio_obj_mapping *)obj->mappings.items + out->material - 1, &plain);
    amio_fill_primitive(obj->scene, &plain, AMIO_TRIANGLES, out);
}

static void decode(const amio_obj *obj) {
    amio_scene *scene = obj->scene;
    if (scene->primitives.count == 0) return;
    amio_assimp_files files = {.name = "model.obj", .main = {obj->digest.items, obj->digest.count}};
    const struct aiScene *read = amio_assimp_read(scene, &files, aiProcess_Triangulate);
    if (!read) return;
    for (unsigned i = 0; i < read->mNumMeshes; i++) {
        uint32_t index;
        if (amio_parse_whole(read->mMeshes[i]->mName.data, &index) && index < obj->uses.count)
            take_primitive(obj, index, read->mMeshes[i]);
    }
    aiReleaseImport(read);
}

void amio_read_obj(amio_scene *scene, const amio_text *file) {
    static const char blender[] = "# Blender";
    amio_builder *builder = scene->builder;
    if (amio_decode_text(file->bytes, file->length, builder->path, &scene->text, &builder->error))
        return;
    amio_obj obj = {.scene = scene,
                    .is_linear = strncmp(scene->text.bytes, blender, strlen(blender)) == 0,
                    .libraries = json_object(),
                    .materials = json_object()};
    amio_obj_read_text(&obj, scene->text.bytes);
    decode(&obj);
    json_decref(obj.libraries);
    json_decref(obj.materials);
    amio_list_free(&obj.digest);
    amio_list_free(&obj.mappings);
    amio_list_free(&obj.uses);
}
