/* Takes the readers' place in a build without Assimp. */
#include "import/models/read/readers.h"

void amio_read_gltf(amio_scene *scene, const amio_text *file) {
    (void)file;
    amio_scene_refuse(scene, "this build of amble cannot read models; install Assimp and build "
                             "again with -DAMBLE_MODELS=ON");
}

void amio_read_obj(amio_scene *scene, const amio_text *file) {
    amio_read_gltf(scene, file);
}
