/* A sheet by itself: a floor, and a hero who wears it. */
#include "import/importers.h"
#include "io/files/path.h"

enum { FLOOR_SIDE = 24 };

bool amio_is_aseprite_source(const char *path) {
    return amio_has_extension(path, ".aseprite") || amio_has_extension(path, ".ase");
}

bool amio_is_sheet(const char *path) {
    return amio_has_extension(path, ".png") || amio_has_extension(path, ".dmi") ||
           amio_is_aseprite_source(path);
}

bool amio_states_a_sheet(const json_t *json) {
    static const char *const keys[] = {"file", "cell", "animations"};
    for (size_t i = 0; i < sizeof keys / sizeof keys[0]; i++) {
        if (json_object_get(json, keys[i])) return !json_object_get(json, "frames");
    }
    return false;
}

bool amio_is_sheet_json(const json_t *json) {
    return json_object_get(json, "frames") || amio_states_a_sheet(json);
}

void amio_import_sheet(amio_draft *draft) {
    json_t *sheets = amio_draft_object(draft, draft->root, "sheets");
    amio_draft_set_text(draft, sheets, "hero", amio_file_name(draft->builder->path));
    json_t *floor = amio_draft_add(draft, "boxes", "the floor", 0);
    amio_draft_set_vector(draft, floor, "center", (amble_vec3){0, -0.5f, 0});
    amio_draft_set_vector(draft, floor, "size", (amble_vec3){FLOOR_SIDE, 1, FLOOR_SIDE});
    draft->has_start = true;
}
