#include "import/importers.h"
#include "io/files/path.h"

bool amio_is_sheet(const char *path) {
    return amio_has_extension(path, ".png") || amio_has_extension(path, ".dmi");
}

bool amio_is_sheet_json(const json_t *json) {
    return json_object_get(json, "frames") != NULL;
}

void amio_import_sheet(amio_draft *draft) {
    amio_fail(&draft->builder->error, AMBLE_ERR_FORMAT, draft->builder->path, 0, "is a sheet");
}
