#include "import/importers.h"

bool amio_is_map_json(const json_t *json) {
    return json_object_get(json, "tilewidth") != NULL;
}

void amio_import_map(amio_draft *draft, const amio_text *text, const json_t *json) {
    (void)text;
    (void)json;
    amio_fail(&draft->builder->error, AMBLE_ERR_FORMAT, draft->builder->path, 0, "is a Tiled map");
}
