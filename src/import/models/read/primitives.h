/* Turning a mesh of Assimp's into a primitive. */
#ifndef AMIO_PRIMITIVES_H
#define AMIO_PRIMITIVES_H

#include "import/models/read/scene.h"

#include <assimp/mesh.h>

/* How corners are joined, by glTF's numbers. Triangles and lines come as Assimp's faces. The other
 * modes come as faces of one corner each. */
enum {
    AMIO_POINTS,
    AMIO_LINES,
    AMIO_LINE_LOOP,
    AMIO_LINE_STRIP,
    AMIO_TRIANGLES,
    AMIO_TRIANGLE_STRIP,
    AMIO_TRIANGLE_FAN,
};

/* Fills in a primitive that has only its material. The mesh's first set of colours must be sRGB. */
void amio_fill_primitive(const amio_scene *scene, const struct aiMesh *mesh, uint32_t mode,
                         amio_primitive *out);

#endif
