/* A model file, flattened to coloured triangles. */
#ifndef AMIO_MODEL_H
#define AMIO_MODEL_H

#include "io/color.h"
#include "io/list.h"

#include <amble/level.h>

#include <stdbool.h>

typedef struct amio_triangle {
    amble_vec3 corners[3]; /* counter-clockwise seen from its front */
} amio_triangle;

/* A run of a model's triangles that holds all those of one colour. */
typedef struct amio_part {
    amio_color color;
    uint32_t first, count;
} amio_part;

typedef struct amio_model {
    amio_triangle *triangles; /* at least one, and all within AMBLE_COORDINATE_LIMIT */
    uint32_t triangle_count;
    amble_vec3 min, max;
    amio_list parts;   /* amio_part */
    char warning[256]; /* empty if there is none */
} amio_model;

/* On failure there is nothing to free. */
amble_status amio_model_load(const amble_files *files, const char *path, float scale,
                             amio_model *out, amble_error *error);
void amio_model_free(amio_model *model);

/* The importer behind amio_model_load. It fills in `triangles`, `parts` and `warning` of a zeroed
 * model, which is freed for it if it fails. */
amble_status amio_model_import(const amble_files *files, const char *path, amio_model *model,
                               amble_error *error);

#endif
