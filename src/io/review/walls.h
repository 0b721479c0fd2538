/* Whether a body would be inside something. To the core a mesh is only its triangles, so this also
 * works out what a closed one holds. */
#ifndef AMIO_WALLS_H
#define AMIO_WALLS_H

#include "io/review/findings.h"

typedef struct amio_walls {
    amio_review *review;
    amble_bounds bounds;
    /* The first player's body; in a level that has none, the tuning's. */
    amble_actor_config player;
    amble_world *side_world;   /* for the shells */
    struct amio_known *shells; /* beside each of the level's things, found when first needed */
} amio_walls;

/* Turns off the solids that a cutscene switches, since they may be gone when it matters. False if
 * memory ran out. Close them either way. */
bool amio_walls_open(amio_walls *walls, amio_review *review);
void amio_walls_close(amio_walls *walls);

/* The solid that the body is inside, or 0. One that it only leans into does not count. */
amble_id amio_wall_around(amio_walls *walls, const amble_actor_config *body, amble_vec3 feet);

/* Moves from any point of the level to beyond its top or its bottom. */
amble_vec3 amio_way_up(const amio_walls *walls, amble_vec3 from);
amble_vec3 amio_way_down(const amio_walls *walls, amble_vec3 from);

#endif
