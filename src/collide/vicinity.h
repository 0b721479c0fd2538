/* What lies around a body, kept from tick to tick so that it searches the scene only now and then.
 * It is a cache: it depends on the scene's index alone, and never changes a result. */
#ifndef AMB_COLLIDE_VICINITY_H
#define AMB_COLLIDE_VICINITY_H

#include "collide/sieve.h"

enum { AMB_VICINITY_PIECES = 16 };

typedef struct amb_vicinity {
    uint32_t edition; /* the scene's, when this was made; 0 if it never was */
    amb_gauge gauge;
    amb_region region;
    float outskirts;    /* how far beyond the region platforms were looked for */
    bool has_platforms; /* the path of one passes through the region or its outskirts */
    uint32_t count;     /* more than fit, if the sieves are not all that is in the region */
    amb_sieve sieves[AMB_VICINITY_PIECES / AMB_LANES];
} amb_vicinity;

void amb_vicinity_fill(amb_vicinity *vicinity, const amb_scene *scene, amb_gauge gauge,
                       amb_region region, float outskirts);

static inline bool amb_vicinity_covers(const amb_vicinity *vicinity, const amb_scene *scene,
                                       amb_gauge gauge, amb_region region, float outskirts) {
    return vicinity->edition == scene->edition && gauge.radius == vicinity->gauge.radius &&
           gauge.least_normal_y == vicinity->gauge.least_normal_y &&
           outskirts <= vicinity->outskirts && amb_region_contains(vicinity->region, region);
}

#endif
