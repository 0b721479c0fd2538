/* Faults of a glTF or GLB file that Assimp keeps quiet about, or cannot name. */
#ifndef AMIO_GLTF_CHECK_H
#define AMIO_GLTF_CHECK_H

#include "io/files/text.h"

/* How much a file says that it holds. */
typedef struct amio_gltf_claim {
    uint64_t primitives; /* 0 if the file does not tell its triangles */
    uint64_t triangles;
} amio_gltf_claim;

/* Checks that the file and its buffers are whole, and its JSON sound. */
amble_status amio_check_gltf(const amble_files *files, const amio_text *file, const char *path,
                             amio_gltf_claim *out, amble_error *error);

#endif
