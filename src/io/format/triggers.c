/* `triggers`, and the `plates`, `hazards`, `doors` and `camera_zones` that are made of them. */
#include "io/files/path.h"
#include "io/format/sections.h"
#include "io/kinds.h"

#include <stdlib.h>

static amble_trigger_config plain_trigger(void) {
    amble_trigger_config config;
    amble_trigger_defaults(&config, sizeof config);
    return config;
}

static amble_id add_trigger(const amio_node *object, amble_trigger_config config) {
    amio_builder *builder = amio_builder_of(object);
    amio_read_vector(amio_required(object, "center", "[x, y, z]"), &config.center);
    amio_read_vector(amio_member(object, "size"), &config.extent);
    amio_read_float(amio_member(object, "yaw"), &config.yaw);
    amio_read_whole(amio_member(object, "mask"), &config.mask);
    amio_read_bool(amio_member(object, "enabled"), &config.enabled);
    amio_read_bool(amio_member(object, "players_only"), &config.players_only);
    amio_read_identity(object, &config.name, &config.tag);
    amble_id id = 0;
    if (!amio_failed(builder))
        amio_world_accepts(object, amble_trigger_add(builder->world, &config, &id));
    amio_shift_blame(object, "extent", "size");
    return id;
}

amble_id amio_read_trigger(const amio_node *object, amble_look *look) {
    (void)look;
    return add_trigger(object, plain_trigger());
}

amble_id amio_read_plate(const amio_node *object, amble_look *look) {
    (void)look;
    amble_trigger_config config = plain_trigger();
    config.plate = true;
    return add_trigger(object, config);
}

amble_id amio_read_hazard(const amio_node *object, amble_look *look) {
    (void)look;
    amble_trigger_config config = plain_trigger();
    amble_bool shield = false;
    amio_read_bool(amio_member(object, "shield"), &shield);
    config.hazard = shield ? AMBLE_HAZARD_UNSHIELDED : AMBLE_HAZARD_ALWAYS;
    return add_trigger(object, config);
}

/* It stays relative to the level, so that the state does not depend on where the files are. */
static void read_level_name(amio_node node, amble_def *out) {
    const char *name, *imported = node.document->imported;
    if (!amio_read_string(node, &name)) return;
    char *path = imported ? amio_path_beside(imported, name) : NULL;
    if (!imported || amio_builder_has(amio_builder_of(&node), path)) {
        amio_define_name(&node, path ? path : name, out);
    }
    free(path);
}

amble_id amio_read_door(const amio_node *object, amble_look *look) {
    (void)look;
    amble_trigger_config config = plain_trigger();
    read_level_name(amio_member(object, "level"), &config.level);
    amio_read_name(amio_required(object, "spawn", "the name of the spawn that it leads to"),
                   &config.spawn);
    return add_trigger(object, config);
}

void amio_link_door(const amio_node *object, amble_id id) {
    (void)id;
    if (!amio_child(object, "level").json)
        amio_read_thing(amio_child(object, "spawn"), AMIO_SPAWNS);
}

amble_id amio_read_zone(const amio_node *object, amble_look *look) {
    (void)look;
    amio_builder *builder = amio_builder_of(object);
    amble_zone_config zone;
    amble_zone_defaults(&zone, sizeof zone);
    amble_camera_get(builder->world, 0, &zone.camera, sizeof zone.camera);
    amio_node camera = amio_required(object, "camera", "{\"pitch\": 30}, or whatever changes");
    amio_read_lens(camera, &zone.camera);
    zone.sets_yaw = amio_child(&camera, "yaw").json || amio_child(&camera, "preset").json;
    amio_read_float(amio_member(object, "ease"), &zone.ease);
    amble_id id = add_trigger(object, plain_trigger());
    if (!id || amble_trigger_set_zone(builder->world, id, &zone) == AMBLE_OK) return id;
    const amble_error *error = amble_world_error(builder->world);
    amio_blame(amio_child(&camera, error->field).json ? &camera : object, error);
    return 0;
}

amble_id amio_read_spawn(const amio_node *object, amble_look *look) {
    (void)look;
    amio_builder *builder = amio_builder_of(object);
    amble_spawn_config config;
    amble_spawn_defaults(&config, sizeof config);
    amio_read_vector(amio_required(object, "position", "[x, y, z]"), &config.position);
    amio_read_vector(amio_member(object, "heading"), &config.heading);
    amio_required(object, "name", "\"start\", by which doors find it");
    amio_read_identity(object, &config.name, &config.tag);
    amble_id id = 0;
    if (!amio_failed(builder))
        amio_world_accepts(object, amble_spawn_add(builder->world, &config, &id));
    return id;
}
