/* Rules out four triangles at a time, without a branch, so that few are measured one by one. */
#ifndef AMB_COLLIDE_SIEVE_H
#define AMB_COLLIDE_SIEVE_H

#include "collide/shape.h"

/* A capsule that is lowered onto a mesh, in the mesh's frame and the same in every lane. */
typedef struct amb_sieve {
    amb_lanes x, z;
    amb_lanes radius, reach; /* the second allows for rounding */
    amb_lanes curve;         /* 1 / (2 * radius) */
    amb_lanes lift;          /* from the height of its centre to the limit that is given */
    amb_lanes least_normal_y;
} amb_sieve;

/* How far (x, z) lies outside the furthest of each triangle's fences; 0 inside them all. */
static inline amb_lanes amb_beyond_fences(const amb_leaf *leaf, amb_lanes x, amb_lanes z) {
    amb_lanes furthest = amb_lanes_all(0);
    for (int i = 0; i < 3; i++) {
        const amb_fences *fences = &leaf->fences[i];
        amb_lanes along =
            amb_lanes_dot2(amb_lanes_load(fences->x), amb_lanes_load(fences->z), x, z);
        furthest = amb_lanes_max(amb_lanes_sub(along, amb_lanes_load(fences->offset)), furthest);
    }
    return furthest;
}

/* For each triangle, a height above which the capsule does not rest on it: -FLT_MAX if it is out of
 * reach, and FLT_MAX if it is too steep for its rest to be told exactly.
 *
 * No rest is higher than that on the triangle's whole plane. If the capsule touches that plane at a
 * distance d from the triangle, it can sink by at least d * d / (2 * radius). */
static inline amb_lanes amb_rest_limits(const amb_leaf *leaf, const amb_sieve *sieve) {
    amb_lanes normal_x = amb_lanes_load(leaf->normal[0]),
              normal_y = amb_lanes_load(leaf->normal[1]);
    amb_lanes normal_z = amb_lanes_load(leaf->normal[2]);
    amb_verdicts steep = amb_lanes_below(normal_y, sieve->least_normal_y);

    amb_lanes lean = amb_lanes_choose(steep, amb_lanes_all(0), sieve->radius);
    amb_lanes distance =
        amb_beyond_fences(leaf, amb_lanes_sub(sieve->x, amb_lanes_mul(normal_x, lean)),
                          amb_lanes_sub(sieve->z, amb_lanes_mul(normal_z, lean)));
    amb_lanes center =
        amb_lanes_div(amb_lanes_sub(amb_lanes_add(amb_lanes_load(leaf->offset), sieve->radius),
                                    amb_lanes_dot2(normal_x, normal_z, sieve->x, sieve->z)),
                      amb_lanes_max(normal_y, sieve->least_normal_y));
    amb_lanes limit = amb_lanes_sub(amb_lanes_add(center, sieve->lift),
                                    amb_lanes_mul(amb_lanes_mul(distance, distance), sieve->curve));
    return amb_lanes_choose(amb_lanes_below(amb_lanes_add(sieve->reach, lean), distance),
                            amb_lanes_all(-FLT_MAX),
                            amb_lanes_choose(steep, amb_lanes_all(FLT_MAX), limit));
}

#endif
