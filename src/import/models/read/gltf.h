/* The parts of the glTF reader.
 *
 * Assimp decodes the data: base64, accessors and Draco. But it trusts a file too far, so that a
 * circle of nodes overflows its stack and a wrong offset reads stray memory, and it loses custom
 * properties. So nodes and materials are read from the JSON here, and Assimp gets a digest: a glTF
 * made of the scene's primitives alone, with every number in it checked. */
#ifndef AMIO_GLTF_H
#define AMIO_GLTF_H

#include "import/models/read/assimp_files.h"
#include "io/files/text.h"

#include <string.h>

#define AMIO_GLTF_NONE UINT32_MAX

typedef struct amio_gltf_accessor {
    const json_t *json; /* null for one that the primitive does not have */
    uint32_t count, components;
    uint32_t component_size;
    bool is_signed;
} amio_gltf_accessor;

enum { AMIO_GLTF_COLOR, AMIO_GLTF_POSITION, AMIO_GLTF_NORMAL, AMIO_GLTF_UV, AMIO_GLTF_ATTRIBUTES };

/* Which picture a material shows, and how it is laid on. */
typedef struct amio_gltf_mapping {
    uint32_t image; /* or AMIO_GLTF_NONE */
    uint32_t uv_set;
    double u[3], v[3]; /* each is the sum of so much u, so much v and an offset */
} amio_gltf_mapping;

/* What is needed to make sense of Assimp's mesh for one of the scene's primitives. */
typedef struct amio_gltf_primitive {
    const json_t *json;
    const json_t *skin; /* of the first node that uses it; may be null */
    uint32_t mode;
    uint32_t corner_count;
    amio_gltf_accessor attributes[AMIO_GLTF_ATTRIBUTES];
    amio_gltf_mapping mapping;
    bool is_draco;
} amio_gltf_primitive;

/* A node whose mesh follows a skeleton, and the first bone of that. */
typedef struct amio_gltf_rig {
    uint32_t node, bone;
} amio_gltf_rig;

typedef struct amio_gltf {
    amio_scene *scene;
    const json_t *root;
    amio_bytes binary;    /* a GLB's own buffer */
    amio_list primitives; /* amio_gltf_primitive: one for each of the scene's */
    amio_list rigs;       /* amio_gltf_rig */
    json_t *digest;
    amio_bytes *buffers;      /* one for each of the file's; zero until it is needed */
    uint32_t *buffer_numbers; /* of each in the digest, from 1 */
    amio_list buffer_files;   /* char *, from malloc */
    const char **images;      /* the path of each of the file's, once it is known */
    uint64_t spent;
} amio_gltf;

/* gltf_check.c */

/* Parses the file into the scene's `json`, and refuses what cannot be read. */
bool amio_gltf_open(amio_gltf *gltf, const amio_text *file);

/* `otherwise` if the member is absent, and AMIO_GLTF_NONE if it is no whole number. */
uint32_t amio_gltf_whole(const json_t *object, const char *key, uint32_t otherwise);
double amio_gltf_number(const json_t *object, const char *key, double otherwise);

/* Leaves `out` alone unless the member is an array of `count`, and says whether it is. */
bool amio_gltf_numbers(const json_t *object, const char *key, double *out, size_t count);

/* "" for what is no text. */
const char *amio_gltf_text(const json_t *object, const char *key);
const json_t *amio_gltf_extension(const json_t *object, const char *name);

/* The item of an array such as "nodes", or null. The second fails the build if there is none. */
json_t *amio_gltf_item(const amio_gltf *gltf, const char *array, uint32_t index);
json_t *amio_gltf_need(const amio_gltf *gltf, const char *array, uint32_t index);

/* gltf_nodes.c: the default scene's nodes, and a place for each primitive that they use. */
void amio_gltf_read_nodes(amio_gltf *gltf);

/* gltf_materials.c */

void amio_gltf_read_materials(amio_gltf *gltf);
amio_gltf_mapping amio_gltf_mapping_of(const amio_gltf *gltf, const json_t *material);

/* gltf_data.c */

/* These add to the digest, and give the index there. The first takes over `item`. */
json_int_t amio_gltf_put(amio_gltf *gltf, const char *array, json_t *item);
json_int_t amio_gltf_put_view(amio_gltf *gltf, uint32_t index);

/* `types` is what will do, such as "VEC3 VEC4". One of Draco's has no data of its own. */
json_int_t amio_gltf_put_accessor(amio_gltf *gltf, uint32_t index, const char *types, bool is_draco,
                                  amio_gltf_accessor *out);

static inline bool amio_gltf_is_data(const char *uri) {
    return strncmp(uri, "data:", strlen("data:")) == 0;
}

/* A checked copy of such a URI, for the digest, and the size of its data; null on failure. */
json_t *amio_gltf_data_uri(const amio_gltf *gltf, const char *uri, size_t *size);

/* Counts bytes that will be in memory against the limit, and says whether all is still well. */
bool amio_gltf_spend(amio_gltf *gltf, uint64_t bytes);

/* gltf_digest.c */

void amio_gltf_make_digest(amio_gltf *gltf);

/* The set of colours as which an attribute of whole numbers is also given. Assimp converts no other
 * whole numbers, and would take their bytes for floats. */
uint32_t amio_gltf_carrier(const amio_gltf_primitive *primitive, uint32_t attribute);

static inline bool amio_gltf_is_whole(const amio_gltf_accessor *accessor) {
    return accessor->json && accessor->component_size < 4;
}

#endif
