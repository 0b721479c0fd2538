/* Checks what the host gives for each kind of definition, and stores it. */
#include "base/hash.h"
#include "base/sized.h"
#include "collide/shape.h"
#include "input/router.h"
#include "sprite/sprite.h"
#include "stage/path.h"
#include "world/defs.h"

#include <amble/collide.h>

#include <stdio.h>

static const float fastest_animation = 1000;

/* Turns the error's field into "list[index]", followed by what it named within the item. */
static bool fail_in_item(amble_error *error, const char *list, size_t index) {
    char inner[sizeof error->field / 2];
    (void)snprintf(inner, sizeof inner, "%.*s", (int)sizeof inner - 1, error->field);
    (void)snprintf(error->field, sizeof error->field, "%s[%lu]%s%s", list, (unsigned long)index,
                   inner[0] ? "." : "", inner);
    return false;
}

static bool check_list(amble_error *error, const char *field, const void *items, uint32_t count) {
    return !count || amb_check_given(error, field, items);
}

static bool check_vectors(amble_error *error, const char *field, const vec3 *vectors,
                          uint32_t count) {
    if (!check_list(error, field, vectors, count)) return false;
    for (uint32_t i = 0; i < count; i++) {
        if (!amb_check_vector(error, "", vectors[i])) return fail_in_item(error, field, i);
    }
    return true;
}

amble_status amble_box_define(amble_defs *defs, amble_vec3 size, amble_def *out) {
    if (!defs) return AMBLE_ERR_VALUE;
    amble_error *error = &defs->error;
    if (!amb_check_given(error, "out", out) ||
        !amb_check_range(error, "size", size.x, 0, AMBLE_COORDINATE_LIMIT) ||
        !amb_check_range(error, "size", size.y, 0, AMBLE_COORDINATE_LIMIT) ||
        !amb_check_range(error, "size", size.z, 0, AMBLE_COORDINATE_LIMIT))
        return error->status;
    return amb_defs_add(defs, AMB_DEF_SHAPE, amb_box_create(&defs->allocator, size),
                        amb_hash_words(AMB_HASH_START, &size, sizeof size), out);
}

static bool check_triangles(amble_error *error, const uint32_t *indices, uint32_t triangle_count,
                            uint32_t vertex_count) {
    if (!check_list(error, "triangles", indices, triangle_count)) return false;
    if (triangle_count > AMB_TRIANGLE_LIMIT) {
        return amb_fail(error, AMBLE_ERR_VALUE, "triangles", "are more than the %d that fit a mesh",
                        AMB_TRIANGLE_LIMIT);
    }
    for (size_t i = 0; i < (size_t)triangle_count * 3; i++) {
        if (indices[i] < vertex_count) continue;
        amb_set_error(error, AMBLE_ERR_VALUE, "",
                      "uses vertex %lu, but the mesh has %lu vertices, counted from 0",
                      (unsigned long)indices[i], (unsigned long)vertex_count);
        return fail_in_item(error, "triangles", i / 3);
    }
    return true;
}

amble_status amble_mesh_define(amble_defs *defs, const amble_vec3 *vertices, uint32_t vertex_count,
                               const uint32_t *indices, uint32_t triangle_count, amble_def *out) {
    if (!defs) return AMBLE_ERR_VALUE;
    amble_error *error = &defs->error;
    if (!amb_check_given(error, "out", out) ||
        !check_vectors(error, "vertices", vertices, vertex_count) ||
        !check_triangles(error, indices, triangle_count, vertex_count))
        return error->status;
    uint64_t hash = amb_hash_words(AMB_HASH_START, vertices, vertex_count * sizeof *vertices);
    hash = amb_hash_words(hash, indices, (size_t)triangle_count * 3 * sizeof *indices);
    return amb_defs_add(defs, AMB_DEF_SHAPE,
                        amb_mesh_create(&defs->allocator, vertices, indices, triangle_count), hash,
                        out);
}

amble_status amble_shape_get(const amble_defs *defs, amble_def shape, amble_shape_info *out,
                             uint32_t size) {
    if (!defs) return AMBLE_ERR_VALUE;
    const amb_shape *found = amb_def_content(defs, shape, AMB_DEF_SHAPE);
    if (!found) return AMBLE_ERR_HANDLE;
    amble_shape_info info = {found->index ? AMBLE_SHAPE_MESH : AMBLE_SHAPE_BOX,
                             found->triangle_count, found->bounds.min, found->bounds.max};
    return amb_give(out, size, &info, sizeof info);
}

uint32_t amble_shape_triangles(const amble_defs *defs, amble_def shape, amble_vec3 *corners,
                               uint32_t capacity) {
    const amb_shape *found = defs ? amb_def_content(defs, shape, AMB_DEF_SHAPE) : NULL;
    if (!found) return 0;
    for (size_t i = 0; corners && i < capacity && i < found->triangle_count; i++) {
        amb_triangle triangle = amb_shape_triangle(found, (uint32_t)i);
        memcpy(&corners[3 * i], triangle.corners, sizeof triangle.corners);
    }
    return found->triangle_count;
}

static bool check_path(amble_error *error, const vec3 *nodes, const float *angles, uint32_t count) {
    if (!count) return amb_fail(error, AMBLE_ERR_VALUE, "nodes", "must hold at least one node");
    if (!check_vectors(error, "nodes", nodes, count)) return false;
    for (uint32_t i = 0; angles && i < count; i++) {
        if (!amb_check_coordinate(error, "", angles[i])) return fail_in_item(error, "angles", i);
    }
    return true;
}

amble_status amble_path_define(amble_defs *defs, const amble_vec3 *nodes, const float *angles,
                               uint32_t count, amble_def *out) {
    if (!defs) return AMBLE_ERR_VALUE;
    amble_error *error = &defs->error;
    if (!amb_check_given(error, "out", out) || !check_path(error, nodes, angles, count))
        return error->status;

    amb_block block =
        amb_allocate(&defs->allocator, sizeof(amb_path) + (uint64_t)count * sizeof(amb_node));
    amb_path *path = block.memory;
    uint64_t hash = 0;
    if (path) {
        amb_path_fill(path, nodes, angles, count);
        hash = amb_hash_words(AMB_HASH_START, path->nodes, count * sizeof(amb_node));
    }
    return amb_defs_add(defs, AMB_DEF_PATH, block, hash, out);
}

static bool check_binding(amble_error *error, amble_binding binding, uint32_t *bound) {
    uint32_t action = binding.action;
    if (!amb_check_key(error, binding.key)) return false;
    if (amb_key_in_set(bound, binding.key)) {
        return amb_fail(error, AMBLE_ERR_EXISTS, "key", "%s is bound twice",
                        amble_key_name(binding.key));
    }
    if (action && action < AMBLE_ACTION_HOST && !amble_action_name(action)) {
        return amb_fail(error, AMBLE_ERR_VALUE, "action",
                        "is no action; the host's own start at AMBLE_ACTION_HOST");
    }
    if (binding.flags & ~(uint32_t)AMBLE_BINDING_CONSUME)
        return amb_fail(error, AMBLE_ERR_VALUE, "flags", "has an unknown bit");
    amb_add_key_to_set(bound, binding.key);
    return true;
}

static bool check_bindings(amble_error *error, const amble_binding *bindings, uint32_t count) {
    uint32_t bound[AMBLE_KEY_LIMIT / 32] = {0};
    if (!check_list(error, "bindings", bindings, count)) return false;
    for (uint32_t i = 0; i < count; i++) {
        if (!check_binding(error, bindings[i], bound)) return fail_in_item(error, "bindings", i);
    }
    return true;
}

amble_status amble_keymap_define(amble_defs *defs, amble_def parent, const amble_binding *bindings,
                                 uint32_t count, amble_def *out) {
    if (!defs) return AMBLE_ERR_VALUE;
    amble_error *error = &defs->error;
    if (!amb_check_given(error, "out", out) ||
        !amb_check_optional_def(error, defs, "parent", parent, AMB_DEF_KEYMAP) ||
        !check_bindings(error, bindings, count))
        return error->status;

    size_t bytes = count * sizeof *bindings;
    amb_block block = amb_allocate(&defs->allocator, sizeof(amb_keymap) + bytes);
    amb_keymap *keymap = block.memory;
    if (keymap) {
        void *copy = keymap + 1;
        if (count) memcpy(copy, bindings, bytes);
        *keymap = (amb_keymap){amb_def_content(defs, parent, AMB_DEF_KEYMAP), copy, count};
    }
    return amb_defs_add(defs, AMB_DEF_KEYMAP, block, amb_hash_words(parent, bindings, bytes), out);
}

void amble_animation_defaults(amble_animation *out, uint32_t size) {
    amble_animation defaults = {
        .state = AMBLE_STATE_STAND, .frames = AMB_DIRECTIONS, .rate = 0.125f};
    amb_give_config(out, size, &defaults, sizeof defaults);
}

static bool add_clip(amble_defs *defs, amb_clips *clips, const void *given) {
    amble_error *error = &defs->error;
    amble_animation animation;
    amble_animation_defaults(&animation, sizeof animation);
    if (!amb_take_config(error, &animation, sizeof animation, given) ||
        !amb_check_state(error, defs, animation.state) ||
        !amb_check_range(error, "rate", animation.rate, 0, fastest_animation))
        return false;
    if (!animation.frames || animation.frames % AMB_DIRECTIONS) {
        return amb_fail(error, AMBLE_ERR_VALUE, "frames",
                        "must divide into %d directions of at least one frame, but is %lu",
                        AMB_DIRECTIONS, (unsigned long)animation.frames);
    }
    if (amb_clip_of(clips, animation.state)) {
        return amb_fail(error, AMBLE_ERR_EXISTS, "state", "\"%s\" has two animations",
                        amble_state_name(defs, animation.state));
    }
    clips->clips[clips->count++] =
        (amb_clip){animation.state, animation.frames / AMB_DIRECTIONS, amb_tidy(animation.rate)};
    return true;
}

static bool add_clips(amble_defs *defs, amb_clips *clips, const amble_animation *animations,
                      uint32_t count) {
    clips->count = 0;
    for (size_t i = 0; i < count; i++) {
        /* The host's array has the host's stride. */
        if (!add_clip(defs, clips, (const char *)animations + i * animations->size))
            return fail_in_item(&defs->error, "animations", i);
    }
    return true;
}

amble_status amble_animations_define(amble_defs *defs, const amble_animation *animations,
                                     uint32_t count, amble_def *out) {
    if (!defs) return AMBLE_ERR_VALUE;
    amble_error *error = &defs->error;
    if (!amb_check_given(error, "out", out) || !check_list(error, "animations", animations, count))
        return error->status;

    amb_block block =
        amb_allocate(&defs->allocator, sizeof(amb_clips) + (uint64_t)count * sizeof(amb_clip));
    if (block.memory && !add_clips(defs, block.memory, animations, count)) {
        amb_release(&defs->allocator, block);
        return error->status;
    }
    uint64_t hash = block.memory ? amb_hash_words(AMB_HASH_START, block.memory, block.size) : 0;
    return amb_defs_add(defs, AMB_DEF_CLIPS, block, hash, out);
}
