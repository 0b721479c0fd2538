/* Boxes and meshes in their own frame. */
#ifndef AMB_COLLIDE_SHAPE_H
#define AMB_COLLIDE_SHAPE_H

#include "base/memory.h"
#include "collide/bvh.h"

enum { AMB_LEAF_TRIANGLES = AMB_LANES, AMB_TRIANGLE_LIMIT = 1 << 28 };

typedef struct amb_triangle {
    vec3 corners[3];
    vec3 normal; /* never points down; zero if the triangle is too thin to have a face */
} amb_triangle;

/* In each lane a line, seen from above, that a triangle lies behind. */
typedef struct amb_fences {
    float x[AMB_LANES], z[AMB_LANES]; /* the way out, of length 1 */
    float offset[AMB_LANES];
} amb_fences;

/* Four triangles. All but their corners lie side by side, for the sieve. */
typedef struct amb_leaf {
    float normal[3][AMB_LANES];
    float offset[AMB_LANES]; /* of the plane, along the normal */
    amb_fences fences[3];
    vec3 corners[AMB_LANES][3];
} amb_leaf;

typedef struct amb_shape {
    amb_bounds bounds;
    float reach; /* its furthest distance from the vertical through its origin */
    uint32_t triangle_count;
    const amb_leaf *leaves;    /* in the order of the index */
    const amb_bvh_node *index; /* null for a box */
    const uint32_t *places;    /* in that order, of each triangle as it was given */
} amb_shape;

/* Each returns a block that starts with the shape and holds all of it, or an empty one. */
amb_block amb_box_create(const amble_allocator *allocator, vec3 size);
amb_block amb_mesh_create(const amble_allocator *allocator, const vec3 *vertices,
                          const uint32_t *indices, uint32_t triangle_count);

static inline amb_bounds amb_bounds_at_any_yaw(const amb_shape *shape) {
    return (amb_bounds){{-shape->reach, shape->bounds.min.y, -shape->reach},
                        {shape->reach, shape->bounds.max.y, shape->reach}};
}

/* The leaf that holds a triangle. */
static inline const amb_leaf *amb_shape_leaf(const amb_shape *shape, uint32_t index) {
    return &shape->leaves[index / AMB_LEAF_TRIANGLES];
}

static inline void amb_leaf_prefetch(const amb_leaf *leaf) {
    for (size_t line = 0; line < sizeof *leaf; line += AMB_CACHE_LINE)
        AMB_PREFETCH((const char *)leaf + line);
}

static inline const vec3 *amb_shape_corners(const amb_shape *shape, uint32_t index) {
    return amb_shape_leaf(shape, index)->corners[index % AMB_LEAF_TRIANGLES];
}

static inline amb_triangle amb_shape_triangle(const amb_shape *shape, uint32_t index) {
    const amb_leaf *leaf = amb_shape_leaf(shape, index);
    uint32_t lane = index % AMB_LEAF_TRIANGLES;
    const vec3 *corners = amb_shape_corners(shape, index);
    return (amb_triangle){{corners[0], corners[1], corners[2]},
                          {leaf->normal[0][lane], leaf->normal[1][lane], leaf->normal[2][lane]}};
}

static inline amb_bounds amb_triangle_bounds(const amb_triangle *triangle) {
    const vec3 *corners = triangle->corners;
    return (amb_bounds){amb_min3(amb_min3(corners[0], corners[1]), corners[2]),
                        amb_max3(amb_max3(corners[0], corners[1]), corners[2])};
}

#endif
