#include "import/tiled/level/masonry.h"

#include <amble/amble.h>

#include <stdlib.h>

enum {
    /* A box is filled, so it pushes out whoever is put inside it. But each is a solid of its own,
     * and so a large map has meshes for the rest. */
    BOX_LIMIT = 2048,
    MESH_TRIANGLES = 1 << 14,
    TRIANGLE_LIMIT = 20000000
};

static bool is_wall(amio_stuff stuff) {
    return stuff == AMIO_PLAIN_WALL || stuff == AMIO_BURROWABLE_WALL;
}

static bool accepted(amio_builder *builder, amble_status status, const amble_error *error) {
    if (status && !amio_failed(builder)) amio_fail_as(&builder->error, error, builder->path, 0);
    return !amio_failed(builder);
}

static void add_solid(amio_builder *builder, amio_stuff stuff, amble_def shape, amble_vec3 at) {
    amble_solid_config solid;
    amble_solid_defaults(&solid, sizeof solid);
    solid.shape = shape;
    solid.position = at;
    solid.diggable = stuff == AMIO_DIGGABLE_GROUND;
    solid.burrowable = stuff == AMIO_BURROWABLE_WALL;
    amble_id id = 0;
    amble_status status = amble_solid_add(builder->world, &solid, &id);
    if (!accepted(builder, status, amble_world_error(builder->world))) return;
    amio_thing thing = amio_plain_thing(builder, id, is_wall(stuff) ? "a wall" : "the ground");
    thing.look.hidden = is_wall(stuff);
    thing.look.painted = !is_wall(stuff);
    amio_builder_add_thing(builder, &thing);
}

static void make_mesh(amio_masonry *masonry, amio_stuff stuff) {
    amio_builder *builder = masonry->builder;
    amio_list *corners = &masonry->corners[stuff];
    uint32_t count = (uint32_t)corners->count;
    corners->count = 0;
    if (!count || amio_failed(builder)) return;
    uint32_t *indices = amio_builder_allocate(builder, count, sizeof *indices);
    if (!indices) return;
    for (uint32_t i = 0; i < count; i++) indices[i] = i;
    amble_def shape = 0;
    amble_status status =
        amble_mesh_define(builder->defs, corners->items, count, indices, count / 3, &shape);
    if (accepted(builder, status, amble_defs_error(builder->defs)))
        add_solid(builder, stuff, shape, (amble_vec3){0, 0, 0});
    free(indices);
}

static void add_quad(amio_masonry *masonry, amio_stuff stuff, const amble_vec3 quad[4]) {
    static const int order[] = {0, 1, 2, 0, 2, 3};
    amio_builder *builder = masonry->builder;
    if (amio_failed(builder)) return;
    masonry->triangle_count += 2;
    if (masonry->triangle_count > TRIANGLE_LIMIT) {
        amio_fail(&builder->error, AMBLE_ERR_VALUE, builder->path, 0,
                  "its ground and walls need more than %d triangles; split the map, or give its "
                  "tiles simpler collision shapes",
                  TRIANGLE_LIMIT);
        return;
    }
    amble_vec3 *corners = amio_list_add(&masonry->corners[stuff], sizeof *corners, 6);
    if (!amio_builder_has(builder, corners)) return;
    for (int i = 0; i < 6; i++) corners[i] = quad[order[i]];
    if (masonry->corners[stuff].count >= (size_t)3 * MESH_TRIANGLES) make_mesh(masonry, stuff);
}

static amble_vec3 at_height(amble_vec3 point, float y) {
    return (amble_vec3){point.x, y, point.z};
}

void amio_add_pane(amio_masonry *masonry, amio_stuff stuff, amble_vec3 a, amble_vec3 b, float top) {
    add_quad(masonry, stuff, (amble_vec3[]){a, b, at_height(b, top), at_height(a, top)});
}

void amio_add_column(amio_masonry *masonry, amio_stuff stuff, const amble_vec3 top[4],
                     float bottom) {
    if (!is_wall(stuff)) add_quad(masonry, stuff, top); /* nobody gets on top of a wall */
    for (int i = 0; i < 4; i++) {
        amble_vec3 a = top[i], b = top[(i + 1) % 4];
        add_quad(masonry, stuff, (amble_vec3[]){a, at_height(a, bottom), at_height(b, bottom), b});
    }
}

static amble_vec3 size_between(amble_vec3 min, amble_vec3 max) {
    return (amble_vec3){max.x - min.x, max.y - min.y, max.z - min.z};
}

static amble_vec3 middle_between(amble_vec3 min, amble_vec3 max) {
    return (amble_vec3){(min.x + max.x) / 2, (min.y + max.y) / 2, (min.z + max.z) / 2};
}

void amio_add_box(amio_masonry *masonry, amio_stuff stuff, amble_vec3 min, amble_vec3 max) {
    amio_builder *builder = masonry->builder;
    if (amio_failed(builder)) return;
    if (masonry->box_count == BOX_LIMIT) {
        const amble_vec3 top[] = {
            {min.x, max.y, min.z}, {min.x, max.y, max.z}, max, {max.x, max.y, min.z}};
        amio_add_column(masonry, stuff, top, min.y);
        return;
    }
    masonry->box_count++;
    amble_def shape = 0;
    amble_status status = amble_box_define(builder->defs, size_between(min, max), &shape);
    if (accepted(builder, status, amble_defs_error(builder->defs)))
        add_solid(builder, stuff, shape, middle_between(min, max));
}

void amio_add_pitfall(amio_masonry *masonry, amble_vec3 min, amble_vec3 max, uint32_t mask) {
    amio_builder *builder = masonry->builder;
    if (amio_failed(builder)) return;
    amble_trigger_config hazard;
    amble_trigger_defaults(&hazard, sizeof hazard);
    hazard.center = middle_between(min, max);
    hazard.extent = size_between(min, max);
    hazard.mask = mask;
    hazard.hazard = AMBLE_HAZARD_ALWAYS;
    amble_id id = 0;
    amble_status status = amble_trigger_add(builder->world, &hazard, &id);
    if (!accepted(builder, status, amble_world_error(builder->world))) return;
    amio_thing thing = amio_plain_thing(builder, id, mask == UINT32_MAX ? "a hole" : "the water");
    amio_builder_add_thing(builder, &thing);
}

void amio_masonry_finish(amio_masonry *masonry) {
    for (int stuff = 0; stuff < AMIO_STUFF_COUNT; stuff++) {
        make_mesh(masonry, (amio_stuff)stuff);
        amio_list_free(&masonry->corners[stuff]);
    }
}
