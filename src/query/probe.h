/* What a query sends into the world, and the convex parts of things that it meets there. */
#ifndef AMB_QUERY_PROBE_H
#define AMB_QUERY_PROBE_H

#include "math/wide.h"

#include <amble/query.h>

/* A box with a rounded coat, on a straight way. A ray has neither box nor coat, and a capsule's box
 * is its upright axis. */
typedef struct amb_probe {
    wide3 center, half;
    amb_turn turn;
    double radius;
    wide3 direction; /* zero if it stays where it is */
    double length;
} amb_probe;

/* A triangle, or else a coated box around the origin: a solid's, or an actor's axis. */
typedef struct amb_part {
    bool is_triangle;
    wide3 corners[3];
    wide3 half;
    double radius;
} amb_part;

/* Where a cast is stopped by a part. */
typedef struct amb_strike {
    double distance;
    double rank; /* the lowest is reported; it is never under `distance` unless inside */
    wide3 point, normal;
    double depth;
} amb_strike;

/* The rank of a cast that begins inside. */
#define AMB_INSIDE (-1.0)

/* A ray this far beside a face still strikes it, since solids that were meant to abut can be a few
 * roundings of a coordinate near 1,000 apart. */
#define AMB_CRACK 0.0002

/* Lengths that differ by less differ only by the rounding of doubles. */
#define AMB_HAIR 1e-8

static inline amb_probe amb_probe_in_frame(amb_probe probe, wide3 origin, amb_turn turn) {
    amb_turn back = amb_turn_back(turn);
    probe.center = amb_wide_rotate(back, amb_wide_sub(probe.center, origin));
    probe.direction = amb_wide_rotate(back, probe.direction);
    probe.turn = (amb_turn){probe.turn.cos * back.cos - probe.turn.sin * back.sin,
                            probe.turn.sin * back.cos + probe.turn.cos * back.sin};
    return probe;
}

/* Half the size of the bounds of a box that is turned by `turn`. */
static inline wide3 amb_turned_half(amb_turn turn, wide3 half) {
    double cosine = amb_abs(turn.cos), sine = amb_abs(turn.sin);
    return amb_wide(half.x * cosine + half.z * sine, half.y, half.z * cosine + half.x * sine);
}

/* The probe is in the part's frame. Each cast is false if the part does not stop it. */
typedef bool amb_cast(const amb_probe *probe, const amb_part *part, amb_strike *strike);
typedef bool amb_overlap(const amb_probe *probe, const amb_part *part);

amb_cast amb_ray_strikes, amb_capsule_strikes;
amb_overlap amb_capsule_overlaps, amb_box_overlaps;

#endif
