/* The warning about a level that reaches too far from the origin. */
#ifndef AMIO_REACH_H
#define AMIO_REACH_H

#include "io/builder.h"

/* For a JSON level that has been read, whose first `model_solids` solids came from its model. */
void amio_warn_of_level_reach(amio_builder *builder, uint32_t model_solids);

/* For a model by itself. */
void amio_warn_of_model_reach(amio_builder *builder);

#endif
