#include "import/importers.h"
#include "import/models/spawn.h"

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
    amio_thing thing = amio_plain_thing(builder, id, "model");
    thing.look.has_color = part->color != AMIO_NO_COLOR;
    amio_split_color(part->color, thing.look.color);
    amio_builder_add_thing(builder, &thing);
    return AMBLE_OK;
}

static amble_status add_model(amio_builder *builder, const amio_model *model,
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

static void find_start(amio_draft *draft, const amio_model *model) {
    amio_builder *builder = draft->builder;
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
    draft->start = spawn.position;
    draft->has_start = true;
}

void amio_import_model(amio_draft *draft, const amio_placing *placing) {
    amio_builder *builder = draft->builder;
    amio_model model;
    if (amio_model_load(&builder->level->files, builder->path, placing->scale, &model,
                        &builder->error) != AMBLE_OK)
        return;
    if (model.warning[0]) amio_builder_warn(builder, "", "%s", model.warning);
    if (add_model(builder, &model, &placing->solid, &builder->error) == AMBLE_OK &&
        amio_draft_needs_start(draft)) {
        find_start(draft, &model);
    }
    amio_model_free(&model);
}
