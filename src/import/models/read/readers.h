/* The readers behind amio_scene_read, and what they share. Each gets a scene with its first node.
 */
#ifndef AMIO_MODEL_READERS_H
#define AMIO_MODEL_READERS_H

#include "import/models/read/scene.h"
#include "io/files/text.h"

void amio_read_gltf(amio_scene *scene, const amio_text *file);
void amio_read_obj(amio_scene *scene, const amio_text *file);

/* The path of a texture that the file at `owner` calls `name`, for a skin. */
const char *amio_find_texture(amio_scene *scene, const char *owner, const char *name,
                              const char *material);

#endif
