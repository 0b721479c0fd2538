/* The JSON level format. */
#ifndef AMIO_LEVEL_JSON_H
#define AMIO_LEVEL_JSON_H

#include "io/format/imports.h"

void amio_build_from_json(amio_builder *builder, json_t *json);

/* For another tool's file by itself, once its importer has run. */
void amio_build_from_import(amio_import *import);

#endif
