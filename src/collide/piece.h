/* One convex part of a solid, a box or a triangle, placed relative to a body; and the three
 * questions that the mover asks of it. A capsule is upright, and is placed by its lowest point. */
#ifndef AMB_COLLIDE_PIECE_H
#define AMB_COLLIDE_PIECE_H

#include "collide/shape.h"
#include "math/turn.h"

typedef struct amb_box {
    vec3 center, half;
    amb_turn turn;
} amb_box;

typedef struct amb_piece {
    union {
        amb_triangle triangle;
        amb_box box;
    };
    uint32_t solid; /* its slot */
    uint32_t part;  /* which of the solid's triangles */
    bool is_box;
    bool is_platform;
} amb_piece;

/* Where a capsule and a piece are closest. */
typedef struct amb_contact {
    vec3 point;   /* on the piece */
    vec3 normal;  /* the shortest way out of it */
    float gap;    /* negative when they overlap */
    bool on_face; /* rather than on an edge or a corner */
} amb_contact;

/* Where a capsule that is lowered from far above comes to rest on a piece. */
typedef struct amb_rest {
    vec3 point, normal;
    vec3 downhill; /* on a triangle's edge, from `point` to the lower end of that; else zero */
    float feet;    /* the capsule's height */
    bool on_face;  /* rather than on an edge or a corner */
} amb_rest;

/* Where a vertical line passes through a piece. */
typedef struct amb_column {
    float bottom, top;
    vec3 normal; /* at the top */
} amb_column;

/* A probe this far outside a piece still finds it, so that none slips through a seam. */
#define AMB_SEAM_WIDTH 0.001f

amb_contact amb_box_contact(const amb_box *box, vec3 feet, float radius, float height);
bool amb_box_rest(const amb_box *box, float x, float z, float radius, amb_rest *rest);
bool amb_box_column(const amb_box *box, float x, float z, amb_column *column);

amb_contact amb_triangle_contact(const amb_triangle *triangle, vec3 feet, float radius,
                                 float height);
bool amb_triangle_rest(const amb_triangle *triangle, float x, float z, float radius,
                       amb_rest *rest);
bool amb_triangle_column(const amb_triangle *triangle, float x, float z, amb_column *column);

static inline amb_contact amb_piece_contact(const amb_piece *piece, vec3 feet, float radius,
                                            float height) {
    return piece->is_box ? amb_box_contact(&piece->box, feet, radius, height)
                         : amb_triangle_contact(&piece->triangle, feet, radius, height);
}

/* False if the capsule would pass it by. */
static inline bool amb_piece_rest(const amb_piece *piece, float x, float z, float radius,
                                  amb_rest *rest) {
    return piece->is_box ? amb_box_rest(&piece->box, x, z, radius, rest)
                         : amb_triangle_rest(&piece->triangle, x, z, radius, rest);
}

static inline bool amb_piece_column(const amb_piece *piece, float x, float z, amb_column *column) {
    return piece->is_box ? amb_box_column(&piece->box, x, z, column)
                         : amb_triangle_column(&piece->triangle, x, z, column);
}

static inline bool amb_same_piece(const amb_piece *a, const amb_piece *b) {
    return a->solid == b->solid && a->part == b->part;
}

static inline bool amb_precedes(const amb_piece *a, const amb_piece *b) {
    return a->solid == b->solid ? a->part < b->part : a->solid < b->solid;
}

/* The rest of a sphere over (x, z) on one point, if that is within its radius. */
static inline bool amb_rest_on_point(vec3 point, float x, float z, float radius, amb_rest *rest) {
    float dx = x - point.x, dz = z - point.z;
    float squared_rise = radius * radius - (dx * dx + dz * dz);
    if (squared_rise <= 0) return false;
    float rise = sqrtf(squared_rise);
    *rest = (amb_rest){.point = point,
                       .normal = amb_scale(amb_vec(dx, rise, dz), 1 / radius),
                       .feet = point.y - (radius - rise)};
    return true;
}

#endif
