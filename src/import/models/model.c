#include "import/models/model.h"

#include "import/importers.h"
#include "io/fail.h"
#include "io/files/path.h"

#include <math.h>
#include <stdlib.h>

bool amio_is_model(const char *path) {
    return amio_has_extension(path, ".gltf") || amio_has_extension(path, ".glb") ||
           amio_has_extension(path, ".obj");
}

/* Scales one coordinate and widens the bounds to it. False if it is out of range, or NaN. */
static bool place(float *value, float scale, float *min, float *max) {
    *value *= scale;
    *min = fminf(*min, *value);
    *max = fmaxf(*max, *value);
    return fabsf(*value) <= AMBLE_COORDINATE_LIMIT;
}

static amble_status measure(amio_model *model, float scale, const char *path, amble_error *error) {
    if (model->triangle_count == 0) {
        return amio_fail(error, AMBLE_ERR_FORMAT, path, 0, "the model has no triangles");
    }
    model->min = (amble_vec3){INFINITY, INFINITY, INFINITY};
    model->max = (amble_vec3){-INFINITY, -INFINITY, -INFINITY};
    for (size_t i = 0; i < (size_t)model->triangle_count * 3; i++) {
        amble_vec3 *corner = &model->triangles[i / 3].corners[i % 3];
        if (!place(&corner->x, scale, &model->min.x, &model->max.x) ||
            !place(&corner->y, scale, &model->min.y, &model->max.y) ||
            !place(&corner->z, scale, &model->min.z, &model->max.z)) {
            return amio_fail(error, AMBLE_ERR_VALUE, path, 0,
                             "a vertex is not finite, or is more than %ld from the origin",
                             (long)AMBLE_COORDINATE_LIMIT);
        }
    }
    return AMBLE_OK;
}

amble_status amio_model_load(const amble_files *files, const char *path, float scale,
                             amio_model *out, amble_error *error) {
    *out = (amio_model){0};
    if (!amio_is_model(path)) {
        return amio_fail(error, AMBLE_ERR_FORMAT, path, 0,
                         "a model's name must end in .gltf, .glb or .obj");
    }
    amble_status status = amio_model_import(files, path, out, error);
    if (status == AMBLE_OK) status = measure(out, scale, path, error);
    if (status != AMBLE_OK) amio_model_free(out);
    return status;
}

void amio_model_free(amio_model *model) {
    free(model->triangles);
    amio_list_free(&model->parts);
    *model = (amio_model){0};
}
