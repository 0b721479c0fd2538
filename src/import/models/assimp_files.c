#include "import/models/assimp_files.h"

#include "import/models/gltf_check.h"
#include "import/models/obj_text.h"
#include "io/fail.h"
#include "io/files/path.h"

#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <assimp/postprocess.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct model_files {
    const amble_files *source;
    const char *path;
    amio_text main;         /* read once, though Assimp opens it many times */
    amble_error side_error; /* of the first other file that could not be read */
} model_files;

typedef struct open_file {
    struct aiFile calls; /* first, so that Assimp's pointer is also one to the whole */
    amio_text contents;
    size_t position;
} open_file;

static amble_status read_contents(const amble_files *source, const char *path, amio_text *out,
                                  amble_error *error) {
    bool text = amio_has_extension(path, ".obj") || amio_has_extension(path, ".mtl") ||
                amio_has_extension(path, ".gltf");
    return text ? amio_read_text(source, path, out, error)
                : amio_read_bytes(source, path, out, error);
}

/* glTF names its buffers by URI, in which "my%20level.bin" has a space; Assimp passes that on. */
static amble_status read_side_file(const amble_files *source, const char *path, amio_text *out,
                                   amble_error *error) {
    if (read_contents(source, path, out, NULL) == AMBLE_OK) return AMBLE_OK;
    char *decoded = amio_path_from_uri(path);
    if (!decoded) return amio_fail_memory(error, path);
    amble_status status = read_contents(source, decoded, out, error);
    free(decoded);
    return status;
}

static size_t file_read(struct aiFile *calls, char *out, size_t size, size_t count) {
    open_file *file = (open_file *)calls;
    size_t left = size ? (file->contents.length - file->position) / size : 0;
    if (count > left) count = left;
    if (count) memcpy(out, file->contents.bytes + file->position, size * count);
    file->position += size * count;
    return count;
}

static size_t file_tell(struct aiFile *calls) {
    return ((open_file *)calls)->position;
}

static size_t file_size(struct aiFile *calls) {
    return ((open_file *)calls)->contents.length;
}

static enum aiReturn file_seek(struct aiFile *calls, size_t offset, enum aiOrigin origin) {
    open_file *file = (open_file *)calls;
    if (origin == aiOrigin_CUR) offset += file->position;
    if (origin == aiOrigin_END) offset += file->contents.length;
    if (offset > file->contents.length) return aiReturn_FAILURE;
    file->position = offset;
    return aiReturn_SUCCESS;
}

static struct aiFile *file_open(struct aiFileIO *system, const char *path, const char *mode) {
    model_files *files = (model_files *)(void *)system->UserData;
    open_file *file = mode[0] == 'r' ? malloc(sizeof *file) : NULL;
    if (!file) return NULL;
    *file = (open_file){.calls = {.ReadProc = file_read,
                                  .TellProc = file_tell,
                                  .FileSizeProc = file_size,
                                  .SeekProc = file_seek},
                        .contents = files->main};
    amble_error *first_error = files->side_error.status ? NULL : &files->side_error;
    if (strcmp(path, files->path) != 0 &&
        read_side_file(files->source, path, &file->contents, first_error)) {
        free(file);
        return NULL;
    }
    return &file->calls;
}

static void file_close(struct aiFileIO *system, struct aiFile *calls) {
    const model_files *files = (model_files *)(void *)system->UserData;
    open_file *file = (open_file *)calls;
    if (file->contents.bytes != files->main.bytes) free(file->contents.bytes);
    free(file);
}

static amble_status explain_failure(const model_files *files, amble_error *error) {
    const char *path = files->path;
    if (files->side_error.status && !amio_has_extension(files->side_error.file, ".mtl")) {
        return amio_fail(error, files->side_error.status, path, 0, "needs %s, which %s",
                         files->side_error.file, files->side_error.cause);
    }
    const char *cause = aiGetErrorString();
    return amio_fail(error, AMBLE_ERR_FORMAT, path, 0, "the model is damaged or cut off: %.*s",
                     (int)strcspn(cause, "\n"), cause);
}

/* Assimp leaves out a glTF triangle whose index is out of range, which would be a hole in the
 * ground. It also leaves out meshes that no node uses, and then the counts cannot be compared. */
static uint64_t triangles_dropped(const struct aiScene *scene, amio_gltf_claim claim) {
    if (scene->mNumMeshes != claim.primitives) return 0;
    uint64_t found = 0;
    for (unsigned i = 0; i < scene->mNumMeshes; i++) {
        const struct aiMesh *mesh = scene->mMeshes[i];
        for (unsigned k = 0; k < mesh->mNumFaces; k++) found += mesh->mFaces[k].mNumIndices == 3;
    }
    return found < claim.triangles ? claim.triangles - found : 0;
}

static amble_status import(model_files *files, const struct aiScene **out, amble_error *error) {
    const char *path = files->path;
    if (files->main.length == 0) {
        return amio_fail(error, AMBLE_ERR_FORMAT, path, 0, "the file is empty");
    }
    amio_gltf_claim claim = {0};
    amble_status status = amio_has_extension(path, ".obj")
                              ? amio_prepare_obj(&files->main, path, error)
                              : amio_check_gltf(files->source, &files->main, path, &claim, error);
    if (status != AMBLE_OK) return status;

    /* Assimp's own validation would refuse a model for faults in its lights or animations. */
    struct aiFileIO system = {file_open, file_close, (char *)files};
    const struct aiScene *scene = aiImportFileEx(path, aiProcess_Triangulate, &system);
    if (!scene) return explain_failure(files, error);
    uint64_t dropped = triangles_dropped(scene, claim);
    if (dropped) {
        aiReleaseImport(scene);
        return amio_fail(error, AMBLE_ERR_FORMAT, path, 0,
                         "an index is out of range in %" PRIu64 " of its triangles", dropped);
    }
    *out = scene;
    return AMBLE_OK;
}

amble_status amio_assimp_read(const amble_files *source, const char *path,
                              const struct aiScene **out, char *warning, size_t warning_capacity,
                              amble_error *error) {
    *out = NULL;
    model_files files = {.source = source, .path = path};
    amble_status status = read_contents(source, path, &files.main, error);
    if (status == AMBLE_OK) status = import(&files, out, error);
    if (status == AMBLE_OK && files.side_error.status) {
        snprintf(warning, warning_capacity, "colours may be missing, as %.100s %.100s",
                 amio_file_name(files.side_error.file), files.side_error.cause);
    }
    free(files.main.bytes);
    return status;
}
