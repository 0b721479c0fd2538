/* An upright cylinder. Solids turn only about the vertical, so it is the same in every frame. */
#ifndef AMB_COLLIDE_REGION_H
#define AMB_COLLIDE_REGION_H

#include "math/bounds.h"

typedef struct amb_region {
    vec3 base;
    float radius, height;
} amb_region;

static inline amb_region amb_region_grow(amb_region region, float margin) {
    region.base.y -= margin;
    return (amb_region){region.base, region.radius + margin, region.height + 2 * margin};
}

static inline amb_region amb_region_move(amb_region region, vec3 by) {
    return (amb_region){amb_add(region.base, by), region.radius, region.height};
}

/* False for an `outer` of negative height. */
static inline bool amb_region_contains(amb_region outer, amb_region inner) {
    vec3 offset = amb_sub(inner.base, outer.base);
    float room = outer.radius - inner.radius;
    return room >= 0 && offset.x * offset.x + offset.z * offset.z <= room * room && offset.y >= 0 &&
           offset.y + inner.height <= outer.height;
}

static inline amb_bounds amb_region_bounds(amb_region region) {
    return (amb_bounds){amb_sub(region.base, amb_vec(region.radius, 0, region.radius)),
                        amb_add(region.base, amb_vec(region.radius, region.height, region.radius))};
}

static inline bool amb_region_meets(amb_region region, amb_bounds bounds) {
    vec3 at = region.base;
    float x = at.x - amb_clamp(at.x, bounds.min.x, bounds.max.x);
    float z = at.z - amb_clamp(at.z, bounds.min.z, bounds.max.z);
    return x * x + z * z <= region.radius * region.radius && at.y <= bounds.max.y &&
           bounds.min.y <= at.y + region.height;
}

#endif
