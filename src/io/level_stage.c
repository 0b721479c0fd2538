/* A JSON level's `switches` and `platforms`. */
#include "io/level_json.h"
#include "io/spelling.h"

#include <amble/collide.h>
#include <amble/stage.h>

#include <stdlib.h>

static void read_switch(const amio_node *object) {
    amble_switch_config config;
    amble_switch_defaults(&config, sizeof config);
    amio_read_bool(amio_member(object, "on"), &config.on);
    amio_read_identity(object, &config.name, &config.tag);
    amio_builder *builder = amio_builder_of(object);
    if (amio_failed(builder)) return;
    amio_world_accepts(object, amble_switch_add(builder->world, &config, NULL));
}

/* A yaw for each node, from malloc; null if there are none. */
static float *read_angles(amio_node array, uint32_t node_count) {
    size_t count = amio_length(&array);
    if (array.json && count != node_count) {
        amio_node_fail(&array, AMBLE_ERR_VALUE, "needs one angle for each node: %lu, not %zu",
                       (unsigned long)node_count, count);
    }
    if (count == 0) return NULL;
    float *angles = amio_builder_allocate(amio_builder_of(&array), count, sizeof *angles);
    if (!angles) return NULL;
    for (size_t i = 0; i < count; i++) amio_read_float(amio_element(&array, i), &angles[i]);
    return angles;
}

static amble_def read_path(const amio_node *platform) {
    amio_builder *builder = amio_builder_of(platform);
    amio_node node_array = amio_required(platform, "nodes", "[[x, y, z], ...]");
    uint32_t count;
    amble_vec3 *nodes = amio_read_vectors(&node_array, &count);
    float *angles = read_angles(amio_member(platform, "angles"), count);
    amble_def path = 0;
    if (!amio_failed(builder)) {
        amble_status status = amble_path_define(builder->defs, nodes, angles, count, &path);
        amio_defs_accept(platform, status);
    }
    free(nodes);
    free(angles);
    return path;
}

static amble_id read_platform(const amio_node *object) {
    static const char *const modes[] = {[AMBLE_PLATFORM_PATH] = "path",
                                        [AMBLE_PLATFORM_LOOP] = "loop",
                                        [AMBLE_PLATFORM_PINGPONG] = "pingpong",
                                        NULL};
    amio_builder *builder = amio_builder_of(object);
    amble_platform_config config;
    amble_platform_defaults(&config, sizeof config);
    amble_vec3 size = {4, 0.5f, 4};
    amio_read_vector(amio_member(object, "size"), &size);
    amio_defs_accept(object, amble_box_define(builder->defs, size, &config.shape));
    config.path = read_path(object);
    amio_read_choice(amio_member(object, "mode"), modes, &config.mode);
    amio_read_float(amio_member(object, "speed"), &config.speed);
    amio_read_whole(amio_member(object, "start"), &config.start);
    amio_read_float(amio_member(object, "rest"), &config.rest);
    amio_read_float(amio_member(object, "dwell"), &config.dwell);
    amio_read_surface(object, &config.friction, &config.layers);
    amio_read_identity(object, &config.name, &config.tag);
    amio_color color = amio_read_color(object);
    amio_member(object, "switches"); /* a known key, read once every platform is there */
    if (amio_failed(builder)) return 0;

    amble_id id = 0;
    amble_status status = amble_platform_add(builder->world, &config, &id);
    if (amio_world_accepts(object, status)) {
        amio_builder_add_look(builder, id, color);
    }
    return id;
}

static void connect_source(amio_node source, amble_id platform) {
    amble_world *world = amio_builder_of(&source)->world;
    const char *name;
    if (!amio_read_string(source, &name)) return;
    amble_id id = amble_find(world, name);
    if (amble_id_kind(id) != AMBLE_KIND_SWITCH && amble_id_kind(id) != AMBLE_KIND_PLATFORM) {
        amio_guess guess = {.word = name};
        amio_guess_offer_things(&guess, world, AMBLE_KIND_SWITCH);
        amio_guess_offer_things(&guess, world, AMBLE_KIND_PLATFORM);
        amio_node_fail(&source, AMBLE_ERR_VALUE, "no switch or platform is named \"%.60s\"%s", name,
                       amio_guess_hint(&guess, "; add it to the level's \"switches\"").text);
        return;
    }
    amble_status status = amble_connect(world, platform, id, true);
    if (status) amio_node_fail(&source, status, "%s", amble_world_error(world)->cause);
}

static void warn_of_loop(const amio_node *object, amble_id platform) {
    amble_platform_info info;
    if (amble_platform_get(amio_builder_of(object)->world, platform, &info, sizeof info)) return;
    if (info.mode != AMBLE_PLATFORM_LOOP) return;
    if (info.source_count == 0) {
        amio_node_warn(object, "a loop platform without switches travels once and parks; give it "
                               "\"switches\", or use the mode \"path\" to keep it going");
    }
    if (info.node_count > 2) {
        amio_node nodes = amio_child(object, "nodes");
        amio_node_warn(&nodes, "a loop platform uses only its first two nodes; the mode \"path\" "
                               "visits them all");
    }
}

static void connect_platform(amio_node object, amble_id platform) {
    amio_node sources = amio_child(&object, "switches");
    for (size_t i = 0, count = amio_length(&sources); i < count; i++) {
        connect_source(amio_element(&sources, i), platform);
    }
    warn_of_loop(&object, platform);
}

void amio_read_stage(amio_node switches, amio_node platforms) {
    amio_each_object(switches, read_switch);
    size_t count = amio_length(&platforms);
    if (count == 0) return;
    amble_id *ids = amio_builder_allocate(amio_builder_of(&platforms), count, sizeof *ids);
    if (!ids) return;
    for (size_t i = 0; i < count; i++) {
        amio_node object = amio_element(&platforms, i);
        if (!amio_open(&object)) break;
        ids[i] = read_platform(&object);
        amio_close(&object);
    }
    /* Only now, so that a platform can name one that comes after it. */
    for (size_t i = 0; i < count; i++) connect_platform(amio_element(&platforms, i), ids[i]);
    free(ids);
}
