/* Models as levels, or as their ground. */
#ifndef AMIO_MODEL_LEVEL_H
#define AMIO_MODEL_LEVEL_H

#include "import/model.h"
#include "io/builder.h"

#include <amble/collide.h>

/* Adds a solid for each of the model's colours, like `pattern` but for its shape. */
amble_status amio_add_model(amio_builder *builder, const amio_model *model,
                            const amble_solid_config *pattern, amble_error *error);

/* Makes a level of the model at the builder's path, with a hero on seat 0. */
void amio_build_from_model(amio_builder *builder);

#endif
