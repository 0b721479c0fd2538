/* Other games use the plainest of amble's keys too, with values that a level would refuse. */
#ifndef AMIO_MAP_MISFITS_H
#define AMIO_MAP_MISFITS_H

#include "import/tiled/level/site.h"

/* Whether `word` is one of `words`, each of which has a space at both ends. */
bool amio_is_among(const char *word, const char *words);

/* What the property's key needs if `text` is nothing like that, such as "a number"; else null. */
const char *amio_misfit_of(const amio_site *site, const amio_map_property *property,
                           const char *text, bool is_of_map);

#endif
