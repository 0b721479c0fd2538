/* A rough outline of four pieces, which rules them out together and without a branch, so that few
 * are measured one by one. It errs only by letting a piece through. */
#ifndef AMB_COLLIDE_SIEVE_H
#define AMB_COLLIDE_SIEVE_H

#include "collide/scene.h"

/* The capsule that sieves are made for. */
typedef struct amb_gauge {
    float radius;
    float least_normal_y; /* of ground. A steeper triangle's rest is too inexact to tell by. */
} amb_gauge;

typedef union amb_quartet {
    amb_lanes lanes;
    float values[AMB_LANES];
} amb_quartet;

/* A value that is linear in the capsule's place, seen from above. */
typedef struct amb_gradient {
    amb_quartet x, z, at_origin;
} amb_gradient;

/* Places and heights are from the base of the region that it was made for. */
typedef struct amb_sieve {
    amb_gradient rest;      /* the height of the capsule on the plane of the piece's top */
    amb_gradient fences[3]; /* how far outside the piece it touches that plane */
    amb_quartet lean;       /* how far that touch is from the capsule's axis, at most */
    uint32_t solid[AMB_LANES], part[AMB_LANES];
} amb_sieve;

/* An array of sieves that is being filled. */
typedef struct amb_sieve_list {
    amb_sieve *sieves;
    uint32_t capacity, count; /* in pieces; those that did not fit are counted too */
    amb_gauge gauge;
} amb_sieve_list;

/* Adds the pieces of the patch that a search has just found, as far as they are in its region. */
void amb_sieve_add_patch(amb_sieve_list *list, const amb_scene_search *search);

/* Adds a box that may be anywhere within `room`, which is from the region's base. */
void amb_sieve_add_room(amb_sieve_list *list, uint32_t solid, amb_bounds room);

static inline amb_lanes amb_gradient_at(const amb_gradient *gradient, amb_lanes x, amb_lanes z) {
    return amb_lanes_add(amb_lanes_dot2(gradient->x.lanes, gradient->z.lanes, x, z),
                         gradient->at_origin.lanes);
}

/* A capsule that is lowered onto the pieces, the same in every lane. */
typedef struct amb_plumb {
    amb_lanes x, z;
    amb_lanes leeway; /* how far from there it may be */
    amb_lanes reach;  /* pieces that are further from it than this do not count */
    amb_lanes curve;  /* 1 / (2 * radius) */
} amb_plumb;

/* For each piece, a height above which the capsule does not rest on it, but for the slope of its
 * top over the leeway. It is huge for a steep piece, and -FLT_MAX for one that is out of reach.
 *
 * No rest is higher than that on the plane of the top. If the capsule touches that plane at a
 * distance d from the piece, it can sink by at least d * d / (2 * radius). */
static inline amb_lanes amb_sieve_limits(const amb_sieve *sieve, const amb_plumb *plumb) {
    amb_lanes outside = plumb->leeway;
    for (int i = 0; i < 3; i++)
        outside = amb_lanes_max(outside, amb_gradient_at(&sieve->fences[i], plumb->x, plumb->z));
    outside = amb_lanes_sub(outside, plumb->leeway);
    amb_lanes sunk = amb_lanes_mul(amb_lanes_mul(outside, outside), plumb->curve);
    return amb_lanes_choose(
        amb_lanes_below(amb_lanes_add(plumb->reach, sieve->lean.lanes), outside),
        amb_lanes_all(-FLT_MAX),
        amb_lanes_sub(amb_gradient_at(&sieve->rest, plumb->x, plumb->z), sunk));
}

#endif
