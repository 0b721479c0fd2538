/* The JSON level format. */
#ifndef AMIO_LEVEL_JSON_H
#define AMIO_LEVEL_JSON_H

#include "io/builder.h"
#include "io/text.h"

void amio_build_from_json(amio_builder *builder, const amio_text *text);

#endif
