/* Running Assimp on files that amble reads for it.
 *
 * Left to itself, Assimp takes a byte-order mark for part of an OBJ's first line and silently drops
 * that vertex, and cannot say which file of a model is missing or cut off. */
#ifndef AMIO_ASSIMP_FILES_H
#define AMIO_ASSIMP_FILES_H

#include <amble/level.h>

#include <assimp/scene.h>

/* Gives a triangulated scene, whose indices are not checked, for aiReleaseImport. `warning` is left
 * alone unless a file that the model can do without is missing. */
amble_status amio_assimp_read(const amble_files *source, const char *path,
                              const struct aiScene **out, char *warning, size_t warning_capacity,
                              amble_error *error);

#endif
