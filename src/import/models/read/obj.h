/* The parts of the OBJ reader.
 *
 * Assimp reads the numbers and cuts polygons into triangles. But it silently drops a line that is
 * indented or has an odd number in it, after which every face is made of the wrong vertices. It
 * also cuts names at a space, and ignores how a texture is scaled. So names and materials are read
 * here, and Assimp gets a digest: checked lines, in a group for each of the scene's primitives. */
#ifndef AMIO_OBJ_H
#define AMIO_OBJ_H

#include "import/models/read/scene.h"
#include "io/files/text.h"

/* Of a face or a line. Cutting a polygon up takes the square of this, or more. */
enum { AMIO_OBJ_CORNER_LIMIT = 4096 };

typedef struct amio_obj_mapping {
    float scale[2], offset[2];
} amio_obj_mapping;

typedef struct amio_obj {
    amio_scene *scene;
    amio_list digest;   /* char */
    bool is_linear;     /* its colours, as Blender's are; other tools write sRGB */
    bool has_colors;    /* on every vertex */
    json_t *libraries;  /* the paths of those that have been read, as keys */
    json_t *materials;  /* the number of each name */
    amio_list mappings; /* amio_obj_mapping: one for each of the scene's materials */
    amio_list uses;     /* const char *: the name of each primitive's material, or null */
} amio_obj;

/* obj_text.c: makes the digest, the nodes and a place for each primitive. It cuts `text` up. */
void amio_obj_read_text(amio_obj *obj, char *text);

/* Cuts the next line off `*text` in place, joined with those that continue it, and gives its first
 * word; null at the text's end. `rest` gets what follows, without spaces around it. */
const char *amio_obj_next_line(char **text, char **rest, uint32_t *lines_read);

/* obj_materials.c: reads what follows `mtllib`. It cuts `names` up. */
void amio_obj_read_libraries(amio_obj *obj, char *names);

#endif
