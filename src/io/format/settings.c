/* `tuning` and `camera`. */
#include "io/format/sections.h"

static void read_tuning_field(const amio_node *object, const amble_tuning_field *field,
                              amble_tuning *tuning) {
    amio_node member = amio_member(object, field->name);
    void *value = (char *)tuning + field->offset;
    if (field->type == AMBLE_TUNING_NUMBER) amio_read_float(member, value);
    if (field->type == AMBLE_TUNING_BOOL) amio_read_bool(member, value);
    if (field->type == AMBLE_TUNING_CHOICE) amio_read_choice(member, field->choices, value);
}

void amio_read_tuning(amio_node tuning) {
    static const char *const presets[] = {"classic", "modern", NULL};
    if (!amio_open(&tuning)) return;
    amble_world *world = amio_builder_of(&tuning)->world;
    amble_tuning values;
    amble_world_get_tuning(world, &values, sizeof values);
    uint32_t preset;
    if (amio_read_choice(amio_member(&tuning, "preset"), presets, &preset)) {
        amble_tuning_preset(&values, presets[preset]);
    }
    for (uint32_t i = 0; amble_tuning_field_at(i); i++) {
        read_tuning_field(&tuning, amble_tuning_field_at(i), &values);
    }
    amio_close(&tuning);
    amio_world_accepts(&tuning, amble_world_set_tuning(world, &values));
}

static void read_avoidance(amio_node node, uint32_t *layers) {
    if (json_is_boolean(node.json)) {
        *layers = json_is_true(node.json) ? UINT32_MAX : 0;
    } else if (amio_expect(&node, json_is_number(node.json), "true, false or a number of layers")) {
        amio_read_whole(node, layers);
    }
}

static void read_bounds(amio_node bounds, amble_camera_config *config) {
    if (json_is_false(bounds.json)) {
        config->bounded = false;
    } else if (amio_open(&bounds)) {
        config->bounded = true;
        amio_read_position(amio_required(&bounds, "min", "[x, y, z]"), &config->min);
        amio_node max = amio_required(&bounds, "max", "[x, y, z]");
        if (amio_read_position(max, &config->max) &&
            (config->max.x < config->min.x || config->max.y < config->min.y ||
             config->max.z < config->min.z)) {
            amio_node_fail(&max, AMBLE_ERR_VALUE, "must not be less than \"min\" on any axis");
        }
        amio_close(&bounds);
    }
}

void amio_read_lens(amio_node camera, amble_camera_config *config) {
    static const char *const presets[] = {"isometric", NULL};
    if (!amio_open(&camera)) return;
    uint32_t preset;
    if (amio_read_choice(amio_member(&camera, "preset"), presets, &preset)) {
        amble_camera_isometric(config);
    }
    amio_read_float(amio_member(&camera, "yaw"), &config->yaw);
    amio_read_float(amio_member(&camera, "pitch"), &config->pitch);
    amio_read_float(amio_member(&camera, "height"), &config->height);
    amio_read_float(amio_member(&camera, "distance"), &config->distance);
    amio_read_float(amio_member(&camera, "field_of_view"), &config->field_of_view);
    amio_read_bool(amio_member(&camera, "orthographic"), &config->orthographic);
    amio_read_bool(amio_member(&camera, "oblique"), &config->oblique);
    amio_read_float(amio_member(&camera, "view_height"), &config->view_height);
    read_avoidance(amio_member(&camera, "avoid_walls"), &config->avoid);
    read_bounds(amio_member(&camera, "bounds"), config);
    amio_close(&camera);
}

void amio_read_camera(amio_node camera) {
    if (!camera.json) return;
    amble_world *world = amio_builder_of(&camera)->world;
    amble_camera_config config;
    amble_camera_get(world, 0, &config, sizeof config);
    amio_read_lens(camera, &config);
    amio_world_accepts(&camera, amble_camera_set(world, 0, &config));
}
