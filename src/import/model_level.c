#include "import/model_level.h"

#include "import/spawn.h"
#include "io/reach.h"

#include <amble/amble.h>

#include <stdlib.h>

static amble_status add_part(amio_builder *builder, const amio_model *model, const amio_part *part,
                             const uint32_t *indices, amble_solid_config solid,
                             amble_error *error) {
    _Static_assert(sizeof(amio_triangle) == 3 * sizeof(amble_vec3), "corners serve as vertices");
    const amble_vec3 *vertices = (const amble_vec3 *)(model->triangles + part->first);
    if (amble_mesh_define(builder->defs, vertices, part->count * 3, indices, part->count,
                          &solid.shape) != AMBLE_OK) {
        return amio_fail_as(error, amble_defs_error(builder->defs), builder->path, 0);
    }
    amble_id id;
    if (amble_solid_add(builder->world, &solid, &id) != AMBLE_OK) {
        return amio_fail_as(error, amble_world_error(builder->world), builder->path, 0);
    }
    amio_thing thing = amio_plain_thing(id, "model");
    thing.look.has_color = part->color != AMIO_NO_COLOR;
    amio_split_color(part->color, thing.look.color);
    amio_builder_add_thing(builder, &thing);
    return AMBLE_OK;
}

amble_status amio_add_model(amio_builder *builder, const amio_model *model,
                            const amble_solid_config *pattern, amble_error *error) {
    uint32_t corner_count = model->triangle_count * 3;
    uint32_t *indices = calloc(corner_count, sizeof *indices);
    if (!indices) return amio_fail_memory(error, builder->path);
    for (uint32_t i = 0; i < corner_count; i++) indices[i] = i;

    amble_status status = AMBLE_OK;
    const amio_part *parts = model->parts.items;
    for (size_t i = 0; i < model->parts.count && status == AMBLE_OK; i++) {
        status = add_part(builder, model, &parts[i], indices, *pattern, error);
    }
    free(indices);
    return status;
}

static void add_hero(amio_builder *builder, amble_actor_config hero) {
    amble_animation strips[2];
    amble_animation_defaults(&strips[0], sizeof strips[0]);
    strips[0].frames = 16;
    strips[1] = strips[0];
    strips[1].state = AMBLE_STATE_WALK;
    strips[1].frames = 48;
    strips[1].rate = 0.25f;
    if (amble_name_define(builder->defs, "hero", &hero.name) != AMBLE_OK ||
        amble_animations_define(builder->defs, strips, 2, &hero.animations) != AMBLE_OK) {
        amio_fail_as(&builder->error, amble_defs_error(builder->defs), builder->path, 0);
        return;
    }
    amble_id id;
    if (amble_actor_add(builder->world, &hero, &id) != AMBLE_OK ||
        amio_builder_add_seat(builder, id, 0) != AMBLE_OK) {
        amio_fail_as(&builder->error, amble_world_error(builder->world), builder->path, 0);
        return;
    }
    amio_thing thing = amio_plain_thing(id, "model");
    amio_builder_add_thing(builder, &thing);
}

static void spawn_hero(amio_builder *builder, const amio_model *model) {
    amble_actor_config hero;
    amble_actor_defaults(builder->world, &hero, sizeof hero);
    amio_spawn spawn;
    if (!amio_find_spawn(model, &hero, &spawn)) {
        amio_fail_memory(&builder->error, builder->path);
        return;
    }
    if (!spawn.roomy) {
        amio_builder_warn(builder, "",
                          "the model has no ground with room to walk on; if it is too small or on "
                          "its side, export it with Y up and one unit to the metre");
    }
    hero.position = spawn.position;
    add_hero(builder, hero);
}

void amio_build_from_model(amio_builder *builder) {
    amio_model model;
    if (amio_model_load(&builder->level->files, builder->path, 1, &model, &builder->error) !=
        AMBLE_OK)
        return;
    if (model.warning[0]) amio_builder_warn(builder, "", "%s", model.warning);
    amble_solid_config solid;
    amble_solid_defaults(&solid, sizeof solid);
    if (amio_add_model(builder, &model, &solid, &builder->error) == AMBLE_OK) {
        amio_warn_of_model_reach(builder);
        spawn_hero(builder, &model);
    }
    amio_model_free(&model);
}
