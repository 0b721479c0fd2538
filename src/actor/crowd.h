/* Actors pushing each other apart. A grid, filled anew each tick, holds where all of them were at
 * its start, so no push depends on who moved first. */
#ifndef AMB_ACTOR_CROWD_H
#define AMB_ACTOR_CROWD_H

#include "actor/actor.h"

/* Each doubling of the radius has cells of its own size, so that one giant does not put everybody
 * else into a single cell. All share the buckets. */
enum { AMB_SIZE_CLASSES = 12 };

typedef struct amb_crowd_member {
    vec3 position;
    float radius, height;
    uint32_t layers;
    uint32_t pushed_by; /* the layers that it gives way to; none if it is immovable */
    int32_t cell_x, cell_z;
    uint32_t slot : AMB_SLOT_BITS, size_class : 4;
} amb_crowd_member;

typedef struct amb_crowd {
    amb_crowd_member *unsorted;
    amb_crowd_member *members; /* sorted by bucket */
    uint32_t *bucket_ends;
    uint32_t bucket_mask;
    uint32_t classes; /* a bit for each that somebody is in */
    float cells_per_unit[AMB_SIZE_CLASSES];
    float widest[AMB_SIZE_CLASSES];
} amb_crowd;

void amb_crowd_lay_out(amb_crowd *crowd, amb_layout *layout, uint32_t capacity);
void amb_crowd_fill(amb_crowd *crowd, const amb_actor *actors, uint32_t used);

/* How far the others push the actor in `slot`, which has not moved yet in this tick. `firmness` is
 * the part of an overlap that a tick removes. */
vec3 amb_crowd_push(const amb_crowd *crowd, const amb_actor *actor, uint32_t slot, float firmness);

#endif
