/* Choosing a level's loader. */
#include "import/model_level.h"
#include "io/format/level_json.h"

#include <stdlib.h>

/* Takes over `text`. */
static void build_from_text(amio_builder *builder, amio_text text) {
    amio_build_from_json(builder, &text);
    free(text.bytes);
}

amble_status amble_level_load(const char *path, const amble_level_config *config, amble_level **out,
                              amble_error *error) {
    if (out) *out = NULL;
    if (!path || !out) {
        return amio_fail(error, AMBLE_ERR_VALUE, path, 0, "`path` and `out` must not be null");
    }
    amio_builder builder;
    amio_builder_start(&builder, path, config);
    if (amio_failed(&builder)) return amio_builder_finish(&builder, out, error);
    amio_text text;
    if (amio_is_model(path)) {
        amio_build_from_model(&builder);
    } else if (amio_read_text(&builder.level->files, path, &text, &builder.error) == AMBLE_OK) {
        build_from_text(&builder, text);
    }
    return amio_builder_finish(&builder, out, error);
}

amble_status amble_level_parse(const char *text, size_t length, const char *path,
                               const amble_level_config *config, amble_level **out,
                               amble_error *error) {
    if (out) *out = NULL;
    if (!text || !out) {
        return amio_fail(error, AMBLE_ERR_VALUE, path, 0, "`text` and `out` must not be null");
    }
    amio_builder builder;
    amio_builder_start(&builder, path ? path : "", config);
    amio_text decoded;
    if (!amio_failed(&builder) &&
        amio_decode_text(text, length, path, &decoded, &builder.error) == AMBLE_OK) {
        build_from_text(&builder, decoded);
    }
    return amio_builder_finish(&builder, out, error);
}
