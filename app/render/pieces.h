/* The things of a scene that are drawn as shapes, each with its geometry and its material. */
#ifndef APP_RENDER_PIECES_H
#define APP_RENDER_PIECES_H

#include "materials.h"
#include "scene.h"
#include "shapes.h"
#include "skins.h"

typedef struct piece {
    const amble_view_thing *thing;
    material material;
    geometry mesh;     /* has no shape for a box, or where it is not needed */
    const skin *skins; /* which are drawn in place of its shape; may be null */
    uint32_t skin_count;
    amble_vec3 middle, size; /* of its bounds, in its own frame */
    amble_vec3 center;       /* the same middle, in the world */
    bool is_mesh;
    bool is_painted; /* the painting shows it, so only its depth is drawn */
    bool is_still;   /* neither a platform nor a prop */
    bool is_on;      /* its signal is, or it has none to go by */
    bool is_water;   /* a level surface of it; a waterfall is not */
} piece;

/* Starts zeroed. */
typedef struct pieces {
    piece *list; /* those that are water come first */
    size_t water_count;
    size_t count, capacity;
} pieces;

void pieces_gather(pieces *p, const scene *s, const materials *m, shapes *geometries,
                   skins *wardrobe);
void pieces_close(pieces *p);

/* The height of the highest water that a point is in or over, or minus infinity. */
float pieces_water_level(const pieces *p, amble_vec3 point);

typedef struct glow {
    float color[3]; /* added to its bright pixels */
    float self_lit; /* how far it lights itself */
} glow;

glow piece_glow(const piece *p, double seconds);

/* From the world to a piece's own frame, and back. */
amble_vec3 piece_to_own(const piece *p, amble_vec3 point);
amble_vec3 piece_to_world(const piece *p, amble_vec3 point);

static inline bool piece_is_solid(const piece *p) {
    return p->thing->shape && !p->material.water;
}

static inline float piece_top(const piece *p) {
    return p->center.y + p->size.y / 2;
}

static inline float piece_bottom(const piece *p) {
    return p->center.y - p->size.y / 2;
}

#endif
