/* What lies around a body, kept from tick to tick so that it searches the scene only now and then.
 * It is a cache: it depends on the scene's index alone, and never changes a result. */
#ifndef AMB_COLLIDE_VICINITY_H
#define AMB_COLLIDE_VICINITY_H

#include "collide/scene.h"

/* Makes the whole 128 bytes. */
enum { AMB_VICINITY_CAPACITY = 12 };

/* All zero is a valid empty one. */
typedef struct amb_vicinity {
    uint64_t edition; /* the scene's, when this was made */
    amb_region region;
    uint16_t count;
    bool is_complete;   /* the patches are all that is there */
    bool has_platforms; /* the path of one passes through its outskirts */
    amb_patch patches[AMB_VICINITY_CAPACITY];
} amb_vicinity;

void amb_vicinity_fill(amb_vicinity *vicinity, const amb_scene *scene, amb_region region);

static inline bool amb_vicinity_covers(const amb_vicinity *vicinity, const amb_scene *scene,
                                       amb_region region) {
    return vicinity->edition == scene->edition && amb_region_contains(vicinity->region, region);
}

/* Platforms are watched for further out, since they come to the body. */
static inline amb_bounds amb_vicinity_outskirts(const amb_vicinity *vicinity) {
    return amb_region_bounds(amb_region_grow(vicinity->region, vicinity->region.radius / 4));
}

/* These two are for one that is of the scene's present edition. */
static inline bool amb_vicinity_lists(const amb_vicinity *vicinity, amb_region region) {
    return vicinity->is_complete && amb_region_contains(vicinity->region, region);
}

static inline bool amb_vicinity_rules_out_platforms(const amb_vicinity *vicinity,
                                                    amb_bounds bounds) {
    return !vicinity->has_platforms && amb_bounds_contain(amb_vicinity_outskirts(vicinity), bounds);
}

#endif
