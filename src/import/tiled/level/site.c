#include "import/tiled/level/site.h"

#include <stdlib.h>

enum { COPY_LIMIT = 1 << 28 };

bool amio_may_copy(amio_site *site, size_t amount) {
    site->copied += amount;
    if (site->copied > COPY_LIMIT && !amio_failed(site->builder)) {
        amio_fail(&site->builder->error, AMBLE_ERR_VALUE, site->builder->path, 0,
                  "its cells and objects repeat their collision shapes, properties and paths too "
                  "often; make those smaller, or split the map");
    }
    return !amio_failed(site->builder);
}

void amio_site_free(amio_site *site) {
    amio_traits_free(&site->traits);
    amio_terrain_free(&site->terrain);
    amio_list_free(&site->outline);
    json_decref(site->names);
    free(site->entries);
    free(site->first_entries);
    free(site->by_id);
}
