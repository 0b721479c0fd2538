/* The index over a world's solids. It is a cache, built anew from the solids alone. */
#ifndef AMB_COLLIDE_SCENE_H
#define AMB_COLLIDE_SCENE_H

#include "collide/piece.h"
#include "collide/region.h"
#include "collide/solid.h"

/* Solids have a tree for each way of moving, so that an actor that stands still asks only small
 * ones. A platform is entered with the room that it takes over its whole path, so only the tree of
 * props ever changes in a tick. */
typedef struct amb_solid_tree {
    amb_bvh_node *nodes;
    amb_bvh_item *items;
    uint32_t count;
} amb_solid_tree;

typedef struct amb_scene {
    const amb_solid *solids;
    const amb_shape **shapes; /* by slot */
    amb_solid_tree trees[AMB_TREE_COUNT];
    uint32_t *props;  /* the slots of their solids, in order */
    float lowest;     /* of all solids but props; FLT_MAX without any */
    float rounding;   /* covers that of any place in it, on the way from one frame to another */
    uint32_t edition; /* counts its builds */
} amb_scene;

void amb_scene_lay_out(amb_scene *scene, amb_layout *layout, uint32_t solids, uint32_t platforms,
                       uint32_t props);

/* To build: begin, add each solid, finish. `places` bounds where its origin can be. */
void amb_scene_begin(amb_scene *scene, const amb_solid *solids);
void amb_scene_add(amb_scene *scene, uint32_t slot, const amb_shape *shape, amb_bounds places,
                   bool turns);
void amb_scene_finish(amb_scene *scene);

/* Builds the tree of props anew. Each can then move AMB_PROP_LEEWAY along every axis. */
#define AMB_PROP_LEEWAY 0.5f
void amb_scene_index_props(amb_scene *scene);

/* Whether a prop may be within `bounds`. */
bool amb_scene_has_prop(const amb_scene *scene, amb_bounds bounds);

/* The scene as one body meets it. Working relative to the body keeps full precision far from the
 * world's origin. */
typedef struct amb_viewpoint {
    const amb_scene *scene;
    vec3 origin;
    float fraction; /* of the last tick, for platforms */
    uint32_t mask;
    uint16_t trees; /* a bit for each that it meets */
    bool burrows;   /* it passes what is burrowable */
} amb_viewpoint;

enum { AMB_ALL_TREES = (1 << AMB_TREE_COUNT) - 1 };

/* Finds the patches whose bounds overlap a region's, whatever their layers. A patch is a box, or
 * one leaf of a mesh. Any two come in the same order in every search. */
typedef struct amb_scene_search {
    amb_bvh_search solids, leaves;
    const amb_scene *scene;
    amb_region region;
    float fraction;
    uint32_t trees; /* a bit for each that is still to be searched */
    const amb_solid_tree *tree;

    /* The last that was found. */
    uint32_t solid, first;
    const amb_shape *shape;
    amb_turn turn;
    amb_region local; /* the region, in the solid's frame */
} amb_scene_search;

/* `region` is in the world's frame. */
void amb_scene_search_begin(amb_scene_search *search, const amb_viewpoint *viewpoint,
                            amb_region region);
bool amb_scene_search_next(amb_scene_search *search);

/* The furthest that a deck moved in the last tick, of its points that passed through `near`. */
float amb_scene_travel(const amb_scene *scene, uint32_t solid, amb_bounds near);

/* The same, if the deck blocks `mask` and passed through `bounds`; else 0. */
float amb_scene_passing(const amb_scene *scene, uint32_t solid, amb_bounds bounds, uint32_t mask);

/* The most of that among all platforms and props but the solid `except`. */
float amb_scene_traffic(const amb_scene *scene, amb_bounds bounds, uint32_t mask, uint32_t except);

#endif
