/* Questions about space: casting a ray or a capsule, and what overlaps a volume.
 *
 * They meet enabled solids, platforms and actors as those are now, and change no state. Each may
 * bring the world's index up to date, so it needs the world to itself, like any other call. Boxes
 * and actors are filled; a mesh is only its triangles. docs/queries.md has the finer points. */
#ifndef AMBLE_QUERY_H
#define AMBLE_QUERY_H

#include <amble/base.h>

AMBLE_BEGIN_DECLS

/* Things that overlap by less than this only touch, as an actor and its floor do. */
#define AMBLE_SKIN 0.005f

enum {
    AMBLE_MEET_ACTORS = 1 << AMBLE_KIND_ACTOR,
    AMBLE_MEET_SOLIDS = 1 << AMBLE_KIND_SOLID,
    AMBLE_MEET_PLATFORMS = 1 << AMBLE_KIND_PLATFORM /* and props, by their shapes */
};

/* What a query meets. A null filter stands for the defaults. */
typedef struct amble_filter {
    uint32_t size;
    uint32_t mask;   /* only things whose `layers` share a bit with this [all] */
    uint32_t kinds;  /* AMBLE_MEET_ [actors, solids and platforms] */
    amble_id ignore; /* a thing to pass over, such as the actor who asks; may be 0 */
} amble_filter;

AMBLE_API void amble_filter_defaults(amble_filter *out, uint32_t size);

/* How a cast ended. Of things that it meets at once, it names the one with the lowest id. */
typedef struct amble_hit {
    amble_id id; /* 0 if it met nothing and went the whole way */
    uint32_t tag;
    amble_bool inside;   /* it began inside that thing, and so went nowhere */
    amble_vec3 point;    /* on the thing's surface */
    amble_vec3 normal;   /* out of the thing, of length 1; from inside, the shortest way out */
    amble_vec3 position; /* where it ended: from + move * fraction */
    float distance;      /* how far it went */
    float fraction;      /* the same, from 0 to 1 */
    float depth;         /* if it began inside, how far along `normal` the way out is */
} amble_hit;

/* Finds the first thing on the line from `from` to `from + move`. A miss is AMBLE_OK. */
AMBLE_API amble_status amble_cast_ray(amble_world *world, amble_vec3 from, amble_vec3 move,
                                      const amble_filter *filter, amble_hit *out, uint32_t size);

/* Moves an upright capsule until something stops it. It passes what it only touches, so one that
 * stands on a floor can be cast along it. Like an actor, it is placed by its lowest point. `radius`
 * is at least twice AMBLE_SKIN, and `height` at least twice the radius, which makes a sphere. */
AMBLE_API amble_status amble_cast_capsule(amble_world *world, amble_vec3 from, float radius,
                                          float height, amble_vec3 move, const amble_filter *filter,
                                          amble_hit *out, uint32_t size);

/* Lists what a capsule overlaps and not only touches. `count` gets the number of all such things,
 * and `ids` the lowest `capacity` of them in rising order; it may be null if that is 0. */
AMBLE_API amble_status amble_overlap_capsule(amble_world *world, amble_vec3 position, float radius,
                                             float height, const amble_filter *filter,
                                             amble_id *ids, uint32_t capacity, uint32_t *count);

/* The same for a box that is turned about its centre. No side of `size` may be negative. */
AMBLE_API amble_status amble_overlap_box(amble_world *world, amble_vec3 center, amble_vec3 size,
                                         float yaw, const amble_filter *filter, amble_id *ids,
                                         uint32_t capacity, uint32_t *count);

typedef struct amble_ground {
    amble_id id; /* the solid or platform; 0 if there is none */
    amble_vec3 point, normal;
} amble_ground;

/* Finds the first surface, of any slope, at most `reach` straight below `point`, among the solids
 * whose layers share a bit with `mask`. From inside a box it finds that box's top. */
AMBLE_API amble_status amble_ground_below(amble_world *world, amble_vec3 point, float reach,
                                          uint32_t mask, amble_ground *out, uint32_t size);

typedef struct amble_bounds {
    amble_id
        furthest; /* what reaches furthest from the origin on any axis; 0 if there is nothing */
    amble_vec3 min, max;
} amble_bounds;

/* The box around all solids, on or off, the whole paths of all platforms, and actors' positions.
 * Keep it within AMBLE_PRECISION_LIMIT. A platform that turns counts as turning all the way round,
 * everywhere. It reads every thing, and each triangle of a turned mesh, so it is not for each tick.
 */
AMBLE_API amble_status amble_world_bounds(const amble_world *world, amble_bounds *out,
                                          uint32_t size);

AMBLE_END_DECLS

#endif
