#include "import/assimp_files.h"

#include "io/fail.h"
#include "io/json_parse.h"
#include "io/path.h"

#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <assimp/postprocess.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct model_files {
    const char *path;
    amio_text main;         /* read once, though Assimp opens it many times */
    amble_error side_error; /* of the first other file that could not be read */
} model_files;

typedef struct open_file {
    struct aiFile calls; /* first, so that Assimp's pointer is also one to the whole */
    amio_text contents;
    size_t position;
} open_file;

static amble_status read_contents(const char *path, amio_text *out, amble_error *error) {
    bool text = amio_has_extension(path, ".obj") || amio_has_extension(path, ".mtl") ||
                amio_has_extension(path, ".gltf");
    return text ? amio_read_text(path, out, error) : amio_read_bytes(path, out, error);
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
    if (strcmp(path, files->path) != 0 && read_contents(path, &file->contents, first_error)) {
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

static amble_status check_glb(const amio_text *glb, const char *path, amble_error *error) {
    enum { LENGTH_AT = 8, HEADER_SIZE = 12 };
    if (memcmp(glb->bytes, "glTF", glb->length < 4 ? glb->length : 4) != 0) {
        return amio_fail(error, AMBLE_ERR_FORMAT, path, 0,
                         "is no GLB file: it does not start with \"glTF\"");
    }
    if (glb->length < HEADER_SIZE) {
        return amio_fail(error, AMBLE_ERR_FORMAT, path, 0, "the file is cut off in its header");
    }
    size_t stated = 0;
    for (int i = 3; i >= 0; i--) stated = stated << 8 | (unsigned char)glb->bytes[LENGTH_AT + i];
    if (stated <= glb->length) return AMBLE_OK;
    return amio_fail(error, AMBLE_ERR_FORMAT, path, 0,
                     "the file is cut off: it has %zu of its %zu bytes", glb->length, stated);
}

static amble_status explain_failure(const model_files *files, amble_error *error) {
    const char *path = files->path;
    if (amio_has_extension(path, ".gltf")) {
        /* For broken JSON, Assimp says only that no reader fits. */
        json_t *json;
        amble_status status = amio_json_parse(&files->main, path, &json, error);
        json_decref(json);
        if (status != AMBLE_OK) return status;
    }
    if (files->side_error.status && !amio_has_extension(files->side_error.file, ".mtl")) {
        return amio_fail(error, files->side_error.status, path, 0, "needs %s, which %s",
                         files->side_error.file, files->side_error.cause);
    }
    const char *cause = aiGetErrorString();
    return amio_fail(error, AMBLE_ERR_FORMAT, path, 0, "the model is damaged or cut off: %.*s",
                     (int)strcspn(cause, "\n"), cause);
}

static amble_status import(model_files *files, const struct aiScene **out, amble_error *error) {
    if (files->main.length == 0) {
        return amio_fail(error, AMBLE_ERR_FORMAT, files->path, 0, "the file is empty");
    }
    if (amio_has_extension(files->path, ".glb")) {
        amble_status status = check_glb(&files->main, files->path, error);
        if (status != AMBLE_OK) return status;
    }
    struct aiFileIO system = {file_open, file_close, (char *)files};
    *out = aiImportFileEx(files->path, aiProcess_Triangulate | aiProcess_ValidateDataStructure,
                          &system);
    return *out ? AMBLE_OK : explain_failure(files, error);
}

amble_status amio_assimp_read(const char *path, const struct aiScene **out, char *warning,
                              size_t warning_capacity, amble_error *error) {
    *out = NULL;
    model_files files = {.path = path};
    amble_status status = read_contents(path, &files.main, error);
    if (status == AMBLE_OK) status = import(&files, out, error);
    if (status == AMBLE_OK && files.side_error.status) {
        snprintf(warning, warning_capacity, "colours may be missing, as %.100s %.100s",
                 amio_file_name(files.side_error.file), files.side_error.cause);
    }
    free(files.main.bytes);
    return status;
}
