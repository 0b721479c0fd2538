#include "io/level_json.h"

#include "io/json_parse.h"
#include "io/reach.h"

#include <amble/defs.h>

#include <stdlib.h>
#include <string.h>

enum { FORMAT_VERSION = 1 };

void amio_blame(const amio_node *object, const amble_error *core) {
    amio_node member = amio_child(object, core->field);
    amio_node_fail(core->field[0] ? &member : object, core->status, "%s", core->cause);
}

bool amio_world_accepts(const amio_node *object, amble_status status) {
    if (status) amio_blame(object, amble_world_error(amio_builder_of(object)->world));
    return status == AMBLE_OK;
}

bool amio_defs_accept(const amio_node *object, amble_status status) {
    if (status) amio_blame(object, amble_defs_error(amio_builder_of(object)->defs));
    return status == AMBLE_OK;
}

void amio_read_identity(const amio_node *object, amble_def *name, uint32_t *tag) {
    amio_node member = amio_member(object, "name");
    const char *text;
    if (amio_read_string(member, &text)) {
        amble_status status = amble_name_define(amio_builder_of(object)->defs, text, name);
        amio_defs_accept(object, status);
    }
    amio_read_whole(amio_member(object, "tag"), tag);
}

void amio_read_surface(const amio_node *object, float *friction, uint32_t *layers) {
    /* The core would take -1 to mean the default, which a file says by leaving the key out. */
    amio_node member = amio_member(object, "friction");
    if (amio_read_float(member, friction) && *friction < 0) {
        amio_node_fail(&member, AMBLE_ERR_VALUE,
                       "must not be negative; leave it out to use the tuning's");
    }
    amio_read_whole(amio_member(object, "layers"), layers);
}

amio_color amio_read_color(const amio_node *object) {
    amio_node member = amio_member(object, "color");
    const char *text;
    if (!amio_read_string(member, &text)) return AMIO_NO_COLOR;
    if (text[0] != '#' || strspn(text + 1, "0123456789abcdefABCDEF") != 6 || text[7]) {
        amio_node_fail(&member, AMBLE_ERR_VALUE, "must be written \"#rrggbb\", not \"%.60s\"",
                       text);
        return AMIO_NO_COLOR;
    }
    return (amio_color)strtoul(text + 1, NULL, 16);
}

static void read_heading(const amio_node *root) {
    amio_node version = amio_required(root, "amble", "1 if this is an amble level");
    uint32_t number;
    if (amio_read_whole(version, &number) && number != FORMAT_VERSION) {
        amio_node_fail(&version, AMBLE_ERR_VERSION, "amble %s reads level format %d, not %lu",
                       amble_version(), FORMAT_VERSION, (unsigned long)number);
    }
    amio_node id = amio_member(root, "id");
    const char *text;
    if (amio_read_string(id, &text)) {
        if (!text[0]) amio_node_fail(&id, AMBLE_ERR_VALUE, "must not be empty");
        amio_builder_set_id(amio_builder_of(root), text);
    }
}

/* The order is fixed, whatever the file's: it decides the ids, and actors take their defaults
 * from the tuning and the camera. */
static void read_sections(const amio_node *root) {
    amio_builder *builder = amio_builder_of(root);
    read_heading(root);
    amio_read_tuning(amio_member(root, "tuning"));
    amio_read_camera(amio_member(root, "camera"));
    amio_read_model(amio_member(root, "model"));
    uint32_t model_solids = amble_count(builder->world, AMBLE_KIND_SOLID);
    amio_each_object(amio_member(root, "boxes"), amio_read_box);
    amio_each_object(amio_member(root, "meshes"), amio_read_mesh);
    amio_node switches = amio_member(root, "switches");
    amio_read_stage(switches, amio_member(root, "platforms"));
    amio_each_object(amio_member(root, "actors"), amio_read_actor);
    amio_warn_of_level_reach(builder, model_solids);
}

void amio_build_from_json(amio_builder *builder, const amio_text *text) {
    amio_document document = {.builder = builder};
    amio_node root = {.document = &document};
    if (amio_json_parse(text, builder->path, &root.json, &builder->error) != AMBLE_OK) return;
    if (!json_is_object(root.json)) {
        amio_node_expected(&root, "a JSON object that starts {\"amble\": 1");
    } else if (amio_open(&root)) {
        read_sections(&root);
        amio_close(&root);
    }
    amio_list_free(&document.keys);
    json_decref(root.json);
}
