/* Running Assimp on files in memory, which have been checked and put in order for it. */
#ifndef AMIO_ASSIMP_FILES_H
#define AMIO_ASSIMP_FILES_H

#include "import/models/read/scene.h"

#include <assimp/scene.h>

/* Bytes that belong to something else. */
typedef struct amio_bytes {
    const char *start;
    size_t length;
} amio_bytes;

/* Assimp asks for side files by the numbers that stand for their names: "0", "1" and so on. */
typedef struct amio_assimp_files {
    const char *name; /* of the main file; its extension chooses the format */
    amio_bytes main;
    const amio_bytes *side;
    size_t side_count;
} amio_assimp_files;

/* Gives a scene for aiReleaseImport, or fails the build. `steps` are aiPostProcessSteps. */
const struct aiScene *amio_assimp_read(const amio_scene *scene, amio_assimp_files *files,
                                       unsigned steps);

#endif
