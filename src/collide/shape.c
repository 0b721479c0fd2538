#include "collide/shape.h"

/* A triangle narrower than this is only its edges; its normal would be mostly rounding. */
static const double thinnest_face = 0.0001;

static float reach_of(amb_bounds bounds) {
    return amb_length(amb_level(amb_max3(bounds.max, amb_scale(bounds.min, -1))));
}

amb_block amb_box_create(const amble_allocator *allocator, vec3 size) {
    amb_block block = amb_allocate(allocator, sizeof(amb_shape));
    if (!block.memory) return block;
    vec3 half = amb_tidy3(amb_scale(size, 0.5f));
    amb_bounds bounds = {amb_sub(amb_zero(), half), half};
    *(amb_shape *)block.memory = (amb_shape){.bounds = bounds, .reach = reach_of(bounds)};
    return block;
}

/* In double, because the cross product of a long, thin triangle cancels to noise in float. */
static vec3 upward_normal(const amb_triangle *triangle) {
    const vec3 *p = triangle->corners;
    double ux = (double)p[1].x - p[0].x, uy = (double)p[1].y - p[0].y, uz = (double)p[1].z - p[0].z;
    double vx = (double)p[2].x - p[0].x, vy = (double)p[2].y - p[0].y, vz = (double)p[2].z - p[0].z;
    double x = uy * vz - uz * vy, y = uz * vx - ux * vz, z = ux * vy - uy * vx;

    amb_bounds bounds = amb_triangle_bounds(triangle);
    double length = amb_length(amb_sub(bounds.max, bounds.min));
    double least_area = length * thinnest_face;
    if (length < thinnest_face || x * x + y * y + z * z < least_area * least_area)
        return amb_zero();
    double scale = (y < 0 ? -1 : 1) / length;
    return amb_tidy3(amb_unit(amb_vec((float)(x * scale), (float)(y * scale), (float)(z * scale))));
}

static amb_triangle triangle_at(const vec3 *vertices, const uint32_t *indices, size_t index) {
    amb_triangle triangle = {0};
    for (size_t i = 0; i < 3; i++)
        triangle.corners[i] = amb_tidy3(vertices[indices[3 * index + i]]);
    return triangle;
}

typedef struct mesh_parts {
    amb_shape *shape;
    amb_bvh_node *index;
    amb_triangle *triangles;
} mesh_parts;

static mesh_parts lay_out_mesh(amb_layout *layout, uint32_t count) {
    mesh_parts parts;
    parts.shape = amb_lay_out(layout, 1, sizeof(amb_shape));
    parts.index =
        amb_lay_out(layout, amb_bvh_node_limit(count, AMB_LEAF_TRIANGLES), sizeof(amb_bvh_node));
    parts.triangles = amb_lay_out(layout, count, sizeof(amb_triangle));
    return parts;
}

static void fill_mesh(mesh_parts parts, amb_bvh_item *items, const vec3 *vertices,
                      const uint32_t *indices, uint32_t count) {
    amb_bounds bounds = count ? amb_no_bounds() : (amb_bounds){0};
    for (uint32_t i = 0; i < count; i++) {
        amb_triangle triangle = triangle_at(vertices, indices, i);
        items[i] = (amb_bvh_item){amb_triangle_bounds(&triangle), i};
        bounds = amb_bounds_join(bounds, items[i].bounds);
    }
    amb_bvh_build(parts.index, items, count, AMB_LEAF_TRIANGLES);
    for (uint32_t i = 0; i < count; i++) {
        parts.triangles[i] = triangle_at(vertices, indices, items[i].id);
        parts.triangles[i].normal = upward_normal(&parts.triangles[i]);
    }
    *parts.shape = (amb_shape){bounds, reach_of(bounds), count, parts.triangles, parts.index};
}

amb_block amb_mesh_create(const amble_allocator *allocator, const vec3 *vertices,
                          const uint32_t *indices, uint32_t triangle_count) {
    amb_block items = amb_allocate(allocator, (uint64_t)triangle_count * sizeof(amb_bvh_item));
    if (!items.memory) return items;
    amb_layout layout = {0};
    lay_out_mesh(&layout, triangle_count);
    amb_block block = amb_allocate(allocator, layout.size);
    if (block.memory) {
        layout = (amb_layout){block.memory, 0};
        fill_mesh(lay_out_mesh(&layout, triangle_count), items.memory, vertices, indices,
                  triangle_count);
    }
    amb_release(allocator, items);
    return block;
}
