/* Boxes and meshes in their own frame. */
#ifndef AMB_COLLIDE_SHAPE_H
#define AMB_COLLIDE_SHAPE_H

#include "base/memory.h"
#include "collide/bvh.h"

enum { AMB_LEAF_TRIANGLES = 2, AMB_TRIANGLE_LIMIT = 1 << 28 };

typedef struct amb_triangle {
    vec3 corners[3];
    vec3 normal; /* never points down; zero if the triangle is too thin to have a face */
} amb_triangle;

typedef struct amb_shape {
    amb_bounds bounds;
    float reach; /* its furthest distance from the vertical through its origin */
    uint32_t triangle_count;
    const amb_triangle *triangles; /* in the order of the index */
    const amb_bvh_node *index;     /* null for a box */
} amb_shape;

/* Each returns a block that starts with the shape and holds all of it, or an empty one. */
amb_block amb_box_create(const amble_allocator *allocator, vec3 size);
amb_block amb_mesh_create(const amble_allocator *allocator, const vec3 *vertices,
                          const uint32_t *indices, uint32_t triangle_count);

static inline amb_triangle amb_shape_triangle(const amb_shape *shape, uint32_t index) {
    return shape->triangles[index];
}

static inline amb_bounds amb_triangle_bounds(const amb_triangle *triangle) {
    const vec3 *corners = triangle->corners;
    return (amb_bounds){amb_min3(amb_min3(corners[0], corners[1]), corners[2]),
                        amb_max3(amb_max3(corners[0], corners[1]), corners[2])};
}

#endif
