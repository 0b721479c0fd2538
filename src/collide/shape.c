#include "collide/shape.h"

/* A triangle narrower than this is only its edges; its normal would be mostly rounding. */
static const double thinnest_face = 0.0001;

static float level_reach(amb_bounds bounds) {
    return amb_length(amb_level(amb_max3(bounds.max, amb_scale(bounds.min, -1))));
}

amb_block amb_box_create(const amble_allocator *allocator, vec3 size) {
    amb_block block = amb_allocate(allocator, sizeof(amb_shape));
    if (!block.memory) return block;
    vec3 half = amb_tidy3(amb_scale(size, 0.5f));
    amb_bounds bounds = {amb_sub(amb_zero(), half), half};
    *(amb_shape *)block.memory = (amb_shape){.bounds = bounds, .reach = level_reach(bounds)};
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
    amb_leaf *leaves;
    uint32_t *places;
} mesh_parts;

static mesh_parts lay_out_mesh(amb_layout *layout, uint32_t count) {
    mesh_parts parts;
    parts.shape = amb_lay_out(layout, 1, sizeof(amb_shape));
    parts.index = amb_lay_out_lines(layout, amb_bvh_node_limit(count, AMB_LEAF_TRIANGLES),
                                    sizeof(amb_bvh_node));
    parts.leaves = amb_lay_out_lines(layout, (count + AMB_LEAF_TRIANGLES - 1) / AMB_LEAF_TRIANGLES,
                                     sizeof(amb_leaf));
    parts.places = amb_lay_out(layout, count, sizeof(uint32_t));
    return parts;
}

/* Square to an edge; or along the next one if it is upright, to close the end of a wall. Any way
 * will do, since the fence is then set at the furthest corner. */
static vec3 fence_direction(const vec3 *corners, int edge) {
    vec3 along = amb_level(amb_sub(corners[(edge + 1) % 3], corners[edge]));
    vec3 next = amb_level(amb_sub(corners[(edge + 2) % 3], corners[(edge + 1) % 3]));
    vec3 square = amb_unit(amb_vec(along.z, 0, -along.x));
    if (amb_is_zero(square)) return amb_scale(amb_unit(next), -1);
    return amb_scale(square, amb_dot(square, next) > 0 ? -1 : 1);
}

static void store_triangle(amb_leaf *leaf, uint32_t lane, const amb_triangle *triangle) {
    const vec3 *corners = triangle->corners;
    for (int i = 0; i < 3; i++) {
        vec3 out = amb_tidy3(fence_direction(corners, i));
        leaf->corners[lane][i] = corners[i];
        leaf->fences[i].x[lane] = out.x;
        leaf->fences[i].z[lane] = out.z;
        leaf->fences[i].offset[lane] = amb_max(
            amb_max(amb_dot(out, corners[0]), amb_dot(out, corners[1])), amb_dot(out, corners[2]));
    }
    leaf->normal[0][lane] = triangle->normal.x;
    leaf->normal[1][lane] = triangle->normal.y;
    leaf->normal[2][lane] = triangle->normal.z;
    leaf->offset[lane] = amb_dot(triangle->normal, corners[0]);
}

/* Everything is beyond its fence, so the sieve never lets it through. */
static void store_nothing(amb_leaf *leaf, uint32_t lane) {
    store_triangle(leaf, lane, &(amb_triangle){0});
    leaf->fences[0].offset[lane] = -1e9f;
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
        amb_triangle triangle = triangle_at(vertices, indices, items[i].id);
        parts.places[items[i].id] = i;
        triangle.normal = upward_normal(&triangle);
        store_triangle(&parts.leaves[i / AMB_LEAF_TRIANGLES], i % AMB_LEAF_TRIANGLES, &triangle);
    }
    for (uint32_t i = count; i % AMB_LEAF_TRIANGLES; i++)
        store_nothing(&parts.leaves[i / AMB_LEAF_TRIANGLES], i % AMB_LEAF_TRIANGLES);
    *parts.shape =
        (amb_shape){bounds, level_reach(bounds), count, parts.leaves, parts.index, parts.places};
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
