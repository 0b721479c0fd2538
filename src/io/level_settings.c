/* A JSON level's `tuning` and `camera`. */
#include "io/level_json.h"

#include <amble/tuning.h>
#include <amble/view.h>

static void read_tuning_field(const amio_node *object, const amble_tuning_field *field,
                              amble_tuning *tuning) {
    amio_node member = amio_member(object, field->name);
    void *value = (char *)tuning + field->offset;
    if (field->type == AMBLE_TUNING_NUMBER) amio_read_float(member, value);
    if (field->type == AMBLE_TUNING_BOOL) amio_read_bool(member, value);
    if (field->type == AMBLE_TUNING_CHOICE) amio_read_choice(member, field->choices, value);
}

void amio_read_tuning(amio_node tuning) {
    if (!amio_open(&tuning)) return;
    amble_tuning values;
    amble_tuning_defaults(&values, sizeof values);
    for (uint32_t i = 0; amble_tuning_field_at(i); i++) {
        read_tuning_field(&tuning, amble_tuning_field_at(i), &values);
    }
    amio_close(&tuning);
    amble_world *world = amio_builder_of(&tuning)->world;
    amio_world_accepts(&tuning, amble_world_set_tuning(world, &values));
}

void amio_read_camera(amio_node camera) {
    if (!amio_open(&camera)) return;
    amble_camera_config config;
    amble_camera_defaults(&config, sizeof config);
    amio_read_float(amio_member(&camera, "yaw"), &config.yaw);
    amio_read_float(amio_member(&camera, "pitch"), &config.pitch);
    amio_read_float(amio_member(&camera, "height"), &config.height);
    amio_read_float(amio_member(&camera, "distance"), &config.distance);
    amio_read_float(amio_member(&camera, "field_of_view"), &config.field_of_view);
    amio_close(&camera);
    amble_world *world = amio_builder_of(&camera)->world;
    amio_world_accepts(&camera, amble_camera_set(world, 0, &config));
}
