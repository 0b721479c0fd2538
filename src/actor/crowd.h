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
    uint32_t mask;
    uint32_t party; /* its leader's slot, or else its own */
    int32_t cell_x, cell_z;
    uint32_t slot : AMB_SLOT_BITS, size_class : 4, immovable : 1, follows : 1;
} amb_crowd_member;

typedef struct amb_crowd {
    const amb_role *roles;
    amb_crowd_member *unsorted;
    amb_crowd_member *members; /* sorted by bucket */
    uint32_t *bucket_ends;
    uint32_t bucket_mask;
    uint32_t classes; /* a bit for each that somebody is in */
    float cells_per_unit[AMB_SIZE_CLASSES];
    float widest[AMB_SIZE_CLASSES];
} amb_crowd;

void amb_crowd_lay_out(amb_crowd *crowd, amb_layout *layout, uint32_t capacity);
void amb_crowd_fill(amb_crowd *crowd, const amb_actor *actors, const amb_role *roles,
                    uint32_t used);

enum { AMB_MOST_TOUCHES = 4 };

/* The first actors of higher slots that one overlaps, in rising order. */
typedef struct amb_touches {
    uint32_t count;
    uint32_t slots[AMB_MOST_TOUCHES];
} amb_touches;

/* Whether two actors are within `gap` of each other. */
bool amb_are_within(const amb_actor *one, const amb_actor *other, float gap);

/* How far the others push the actor in `slot`, which has not moved yet in this tick. `firmness` is
 * the part of an overlap that a tick removes. */
vec3 amb_crowd_push(const amb_crowd *crowd, const amb_actor *actor, uint32_t slot, float firmness,
                    amb_touches *touches);

#endif
