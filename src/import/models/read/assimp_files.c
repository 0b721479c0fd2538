#include "import/models/read/assimp_files.h"

#include "io/files/path.h"
#include "io/words.h"

#include <assimp/cfileio.h>
#include <assimp/cimport.h>

#include <stdlib.h>
#include <string.h>

typedef struct open_file {
    struct aiFile calls; /* first, so that Assimp's pointer is also one to the whole */
    amio_bytes contents;
    size_t position;
} open_file;

static size_t file_read(struct aiFile *calls, char *out, size_t size, size_t count) {
    open_file *file = (open_file *)calls;
    size_t left = size ? (file->contents.length - file->position) / size : 0;
    if (count > left) count = left;
    if (count) memcpy(out, file->contents.start + file->position, size * count);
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

static const amio_bytes *find(const amio_assimp_files *files, const char *name) {
    if (strcmp(name, files->name) == 0) return &files->main;
    uint32_t number;
    return amio_parse_whole(name, &number) && number < files->side_count ? &files->side[number]
                                                                         : NULL;
}

static struct aiFile *file_open(struct aiFileIO *system, const char *path, const char *mode) {
    const amio_bytes *contents = find((void *)system->UserData, amio_file_name(path));
    open_file *file = contents && mode[0] == 'r' ? malloc(sizeof *file) : NULL;
    if (!file) return NULL;
    *file = (open_file){.calls = {.ReadProc = file_read,
                                  .TellProc = file_tell,
                                  .FileSizeProc = file_size,
                                  .SeekProc = file_seek},
                        .contents = *contents};
    return &file->calls;
}

static void file_close(struct aiFileIO *system, struct aiFile *calls) {
    (void)system;
    free(calls);
}

const struct aiScene *amio_assimp_read(const amio_scene *scene, amio_assimp_files *files,
                                       unsigned steps) {
    if (amio_failed(scene->builder)) return NULL;
    struct aiFileIO system = {file_open, file_close, (char *)files};
    const struct aiScene *read = aiImportFileEx(files->name, steps, &system);
    if (read) return read;
    const char *cause = aiGetErrorString();
    amio_scene_refuse(scene, "the model is damaged or cut off: %.*s", (int)strcspn(cause, "\n"),
                      cause);
    return NULL;
}
