/* Takes the importer's place in a build without Assimp. */
#include "import/models/model.h"
#include "io/fail.h"

amble_status amio_model_import(const amble_files *files, const char *path, amio_model *model,
                               amble_error *error) {
    (void)files;
    (void)model;
    return amio_fail(error, AMBLE_ERR_FORMAT, path, 0,
                     "this build of amble cannot read models; install Assimp and build again with "
                     "-DAMBLE_MODELS=ON");
}
