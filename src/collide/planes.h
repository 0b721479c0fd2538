/* The shortest move that gets clear of several planes at once. */
#ifndef AMB_COLLIDE_PLANES_H
#define AMB_COLLIDE_PLANES_H

#include "math/vector.h"

/* At most three planes decide a move; the rest of the room is for those still in question. */
enum { AMB_PLANE_CAPACITY = 8 };

/* Asks for a move of at least `depth` along `normal`, which has length 1. */
typedef struct amb_plane {
    vec3 normal;
    float depth;
} amb_plane;

typedef struct amb_escape {
    vec3 move;
    uint32_t touching; /* a bit for each plane that decided it */
} amb_escape;

/* False if the planes leave no room. */
bool amb_escape_planes(const amb_plane *planes, uint32_t count, amb_escape *escape);

#endif
