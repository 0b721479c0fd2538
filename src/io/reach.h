/* The warning about a level that reaches too far from the origin. */
#ifndef AMIO_REACH_H
#define AMIO_REACH_H

#include "io/builder.h"

/* For a JSON level that has been read. */
void amio_warn_of_level_reach(amio_builder *builder);

/* For a model by itself. */
void amio_warn_of_model_reach(amio_builder *builder);

#endif
