/* What lies around a body, kept from tick to tick so that it searches the scene only now and then.
 * It is a cache: it depends on the scene's index alone, and never changes a result. */
#ifndef AMB_COLLIDE_VICINITY_H
#define AMB_COLLIDE_VICINITY_H

#include "collide/sieve.h"

enum { AMB_VICINITY_PIECES = 20, AMB_VICINITY_SIEVES = AMB_VICINITY_PIECES / AMB_LANES };

typedef struct amb_vicinity {
    uint32_t edition; /* the scene's, when this was made; 0 if it never was */
    amb_gauge gauge;
    amb_region region;
    float outskirts;         /* how far beyond the region platforms were looked for */
    uint32_t platform_count; /* of those whose paths pass through the region or its outskirts */
    uint32_t platform;       /* the deck of one of them */
    uint32_t count;          /* of pieces; more than fit, if the sieves are not all that is there */
    uint32_t shrunk;         /* how often its margin was halved */
    bool has_prop;     /* in this tick, in the region or its outskirts. The sieves hold none. */
    amb_sieve *sieves; /* kept apart, since a body that stands still never reads them */

    /* The pieces that were last measured, and will likely be again. Only prefetching reads them. */
    const void *recent_triangle, *recent_leaf, *recent_solid, *recent_shape;
} amb_vicinity;

/* Gives `count` empty vicinities. */
amb_vicinity *amb_vicinities_lay_out(amb_layout *layout, uint32_t count);

/* Makes it anew, to cover `needed` and more along `heading`. */
void amb_vicinity_renew(amb_vicinity *vicinity, const amb_scene *scene, amb_gauge gauge,
                        amb_region needed, float outskirts, vec3 heading);

static inline bool amb_vicinity_covers(const amb_vicinity *vicinity, const amb_scene *scene,
                                       amb_gauge gauge, amb_region region, float outskirts) {
    return vicinity->edition == scene->edition && gauge.radius == vicinity->gauge.radius &&
           gauge.least_normal_y == vicinity->gauge.least_normal_y &&
           outskirts <= vicinity->outskirts && amb_region_contains(vicinity->region, region);
}

static inline bool amb_vicinity_has_traffic(const amb_vicinity *vicinity) {
    return vicinity->platform_count || vicinity->has_prop;
}

static inline void amb_vicinity_note(amb_vicinity *vicinity, const amb_solid *solid,
                                     const amb_shape *shape, uint32_t part) {
    if (shape->index) {
        const amb_leaf *leaf = amb_shape_leaf(shape, part);
        vicinity->recent_leaf = leaf;
        vicinity->recent_triangle = &leaf->corners[part % AMB_LEAF_TRIANGLES][1];
    } else {
        vicinity->recent_solid = &solid->pose;
        vicinity->recent_shape = shape;
    }
}

/* Has the processor fetch what a move will read, while it is busy with another body. */
static inline void amb_vicinity_prefetch(const amb_vicinity *vicinity) {
    const size_t usual_size = 3 * sizeof(amb_sieve);
    for (size_t line = 0; line < usual_size; line += AMB_CACHE_LINE)
        AMB_PREFETCH((const char *)vicinity->sieves + line);
    AMB_PREFETCH(vicinity->recent_triangle);
    AMB_PREFETCH(vicinity->recent_leaf);
    AMB_PREFETCH(vicinity->recent_solid);
    AMB_PREFETCH(vicinity->recent_shape);
}

#endif
