/* What lies straight under a point. */
#ifndef AMB_COLLIDE_SURFACE_H
#define AMB_COLLIDE_SURFACE_H

#include "collide/nearby.h"

typedef struct amb_surface {
    uint32_t solid; /* AMB_NONE if there is none */
    float height;
    vec3 normal;
} amb_surface;

/* The highest top of the pieces that a vertical line meets, from `from` down to the height
 * `lowest`. It is above `from` if that is inside a box. All is relative. */
amb_surface amb_nearby_surface(amb_nearby *nearby, vec3 from, float lowest);

/* The same, for a single question. */
amb_surface amb_scene_surface(const amb_viewpoint *viewpoint, vec3 from, float lowest);

#endif
