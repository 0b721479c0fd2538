#include "import/models/gltf_check.h"

#include "io/fail.h"
#include "io/files/path.h"
#include "io/json_parse.h"

#include <stdlib.h>
#include <string.h>

enum { GLB_LENGTH_AT = 8, GLB_JSON_LENGTH_AT = 12, GLB_JSON_AT = 20 };
enum { MODE_TRIANGLES = 4 }; /* those below are points and lines; those above, strips and fans */

static size_t little_endian_at(const amio_text *file, size_t offset) {
    size_t value = 0;
    for (size_t i = 4; i-- > 0;) value = value << 8 | (unsigned char)file->bytes[offset + i];
    return value;
}

static amble_status check_glb_header(const amio_text *glb, const char *path, amble_error *error) {
    if (memcmp(glb->bytes, "glTF", glb->length < 4 ? glb->length : 4) != 0) {
        return amio_fail(error, AMBLE_ERR_FORMAT, path, 0,
                         "is no GLB file: it does not start with \"glTF\"");
    }
    if (glb->length < GLB_JSON_AT) {
        return amio_fail(error, AMBLE_ERR_FORMAT, path, 0, "the file is cut off in its header");
    }
    size_t stated = little_endian_at(glb, GLB_LENGTH_AT);
    if (stated > glb->length) {
        return amio_fail(error, AMBLE_ERR_FORMAT, path, 0,
                         "the file is cut off: it has %zu of its %zu bytes", glb->length, stated);
    }
    if (little_endian_at(glb, GLB_JSON_LENGTH_AT) <= glb->length - GLB_JSON_AT) return AMBLE_OK;
    return amio_fail(error, AMBLE_ERR_FORMAT, path, 0, "the file is cut off in its JSON");
}

static uint32_t whole_or(const json_t *json, uint32_t otherwise) {
    double value = json_number_value(json);
    return json_is_number(json) && value >= 0 && value <= UINT32_MAX ? (uint32_t)value : otherwise;
}

static uint32_t triangles_of(const json_t *primitive, const json_t *accessors) {
    const json_t *positions = json_object_get(json_object_get(primitive, "attributes"), "POSITION");
    uint32_t source = whole_or(json_object_get(primitive, "indices"), whole_or(positions, 0));
    uint32_t corners = whole_or(json_object_get(json_array_get(accessors, source), "count"), 0);
    uint32_t mode = whole_or(json_object_get(primitive, "mode"), MODE_TRIANGLES);
    if (mode < MODE_TRIANGLES || corners < 3) return 0;
    return mode == MODE_TRIANGLES ? corners / 3 : corners - 2;
}

static amio_gltf_claim read_claim(const json_t *root) {
    amio_gltf_claim claim = {0};
    const json_t *meshes = json_object_get(root, "meshes");
    for (size_t i = 0; i < json_array_size(meshes); i++) {
        const json_t *primitives = json_object_get(json_array_get(meshes, i), "primitives");
        for (size_t k = 0; k < json_array_size(primitives); k++) {
            const json_t *primitive = json_array_get(primitives, k);
            /* Compression may drop triangles that have no area. */
            const json_t *extensions = json_object_get(primitive, "extensions");
            if (json_object_get(extensions, "KHR_draco_mesh_compression"))
                return (amio_gltf_claim){0};
            claim.primitives++;
            claim.triangles += triangles_of(primitive, json_object_get(root, "accessors"));
        }
    }
    return claim;
}

/* Assimp leaks the file of a buffer that is too short. One that is missing, it handles well. */
static amble_status check_buffer(const amble_files *files, const json_t *buffer, const char *path,
                                 amble_error *error) {
    const char *uri = json_string_value(json_object_get(buffer, "uri"));
    if (!uri || strncmp(uri, "data:", strlen("data:")) == 0) return AMBLE_OK;
    char *name = amio_path_from_uri(uri);
    char *beside = name ? amio_path_beside(path, name) : NULL;
    amble_status status = beside ? AMBLE_OK : amio_fail_memory(error, path);
    size_t stated = whole_or(json_object_get(buffer, "byteLength"), 0);
    amio_text contents = {0};
    if (beside && !amio_read_bytes(files, beside, &contents, NULL) && contents.length < stated) {
        status = amio_fail(error, AMBLE_ERR_FORMAT, path, 0,
                           "needs %s, which is cut off: it has %zu of its %zu bytes", beside,
                           contents.length, stated);
    }
    free(contents.bytes);
    free(beside);
    free(name);
    return status;
}

amble_status amio_check_gltf(const amble_files *files, const amio_text *file, const char *path,
                             amio_gltf_claim *out, amble_error *error) {
    json_t *root = NULL;
    amble_status status;
    if (amio_has_extension(path, ".glb")) {
        status = check_glb_header(file, path, error);
        if (status != AMBLE_OK) return status;
        /* This JSON has no lines to point at, so its faults are left to Assimp. */
        root = json_loadb(file->bytes + GLB_JSON_AT, little_endian_at(file, GLB_JSON_LENGTH_AT),
                          JSON_DISABLE_EOF_CHECK, NULL);
    } else {
        status = amio_json_parse(file, path, &root, error);
    }
    const json_t *buffers = json_object_get(root, "buffers");
    for (size_t i = 0; i < json_array_size(buffers) && status == AMBLE_OK; i++) {
        status = check_buffer(files, json_array_get(buffers, i), path, error);
    }
    *out = read_claim(root);
    json_decref(root);
    return status;
}
