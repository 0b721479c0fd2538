/* A level's file as a whole: what it includes, and the order of its sections. */
#include "io/format/level_json.h"

#include "io/format/sections.h"
#include "io/json_parse.h"
#include "io/path.h"
#include "io/reach.h"

#include <stdlib.h>
#include <string.h>

enum { FORMAT_VERSION = 1, INCLUDE_LIMIT = 256 };

/* The order is fixed, whatever the file's, because it decides the ids. */
static const struct section {
    const char *key;
    amio_thing_reader *read;
    amio_thing_linker *link;
    bool usable;
    const char *prompt;
} sections[] = {
    {"boxes", amio_read_box, NULL, true, NULL},
    {"meshes", amio_read_mesh, NULL, true, NULL},
    {"switches", amio_read_switch, NULL, true, NULL},
    {"platforms", amio_read_platform, amio_link_platform, false, NULL},
    {"actors", amio_read_actor, amio_link_follower, true, NULL},
    {"props", amio_read_prop, amio_link_follower, true, NULL},
    {"signs", amio_read_sign, amio_link_follower, true, "Read"},
    {"gates", amio_read_gate, amio_link_gate, true, NULL},
    {"triggers", amio_read_trigger, NULL, true, NULL},
    {"plates", amio_read_plate, NULL, true, NULL},
    {"hazards", amio_read_hazard, NULL, true, NULL},
    {"doors", amio_read_door, amio_link_door, true, NULL},
    {"camera_zones", amio_read_zone, NULL, true, NULL},
    {"spawns", amio_read_spawn, NULL, false, NULL},
    {"handlers", amio_read_handler, NULL, false, NULL},
    {"cutscenes", amio_read_cutscene, amio_link_switches, false, NULL},
};
enum { SECTION_COUNT = sizeof sections / sizeof sections[0] };

/* The files that have been begun, the level's own first. */
typedef struct includes {
    struct {
        char *identity;
        bool finished;
    } files[INCLUDE_LIMIT + 1];
    size_t count;
} includes;

static void read_things(const amio_node *root, const struct section *section) {
    amio_node array = amio_member(root, section->key);
    for (size_t i = 0, count = amio_length(&array); i < count; i++) {
        amio_node object = amio_element(&array, i);
        if (!amio_open(&object)) return;
        amio_thing thing = amio_plain_thing(0, "");
        amio_node_path(&object, thing.place, sizeof thing.place);
        amio_read_look(&object, &thing.look);
        thing.id = section->read(&object, &thing.look);
        if (section->usable) amio_read_use(&object, thing.id, section->prompt);
        amio_builder_add_thing(amio_builder_of(root), &thing);
        amio_close(&object);
    }
}

static void link_things(const amio_node *root, const struct section *section) {
    amio_node array = amio_child(root, section->key);
    const amio_thing *things = section->link ? amio_things_of(&array) : NULL;
    for (size_t i = 0; things && i < amio_length(&array); i++) {
        amio_node object = amio_element(&array, i);
        section->link(&object, things[i].id);
    }
}

static void read_contents(const amio_node *root) {
    amio_builder *builder = amio_builder_of(root);
    const char *id;
    if (amio_read_word(amio_member(root, "id"), &id)) amio_builder_set_id(builder, id);
    amio_read_model(amio_member(root, "model"));
    for (size_t i = 0; i < SECTION_COUNT; i++) read_things(root, &sections[i]);
    /* Only now, so that a thing can name one that comes after it. */
    for (size_t i = 0; i < SECTION_COUNT; i++) link_things(root, &sections[i]);
    amio_each_object(amio_member(root, "scenery"), amio_read_scenery);
    amio_warn_of_level_reach(builder);
}

static void pass_over(amio_node member) {
    if (member.json) amio_node_warn(&member, "is ignored in a file that is included");
}

static void pass_over_contents(const amio_node *root) {
    amio_member(root, "id");
    pass_over(amio_member(root, "model"));
    pass_over(amio_member(root, "scenery"));
    for (size_t i = 0; i < SECTION_COUNT; i++) pass_over(amio_member(root, sections[i].key));
}

static void read_version(amio_node version) {
    uint32_t number;
    if (amio_read_whole(version, &number) && number != FORMAT_VERSION) {
        amio_node_fail(&version, AMBLE_ERR_VERSION, "amble %s reads level format %d, not %lu",
                       amble_version(), FORMAT_VERSION, (unsigned long)number);
    }
}

static void read_kit(const amio_node *root) {
    amio_read_tuning(amio_member(root, "tuning"));
    amio_read_camera(amio_member(root, "camera"));
    amio_read_ambience(amio_member(root, "ambience"));
    amio_each_member(amio_member(root, "materials"), amio_read_material);
    amio_each_member(amio_member(root, "sheets"), amio_read_sheet);
    amio_each_member(amio_member(root, "sounds"), amio_read_sound);
    amio_read_keymaps(amio_member(root, "keymaps"));
}

/* Notes the file at `path`, and says whether it is still to be read. One that two files include is
 * read once, so that the second does not undo what the first has changed. */
static bool begin_file(const amio_node *node, const char *path, includes *seen) {
    amio_builder *builder = amio_builder_of(node);
    char *identity = amio_file_identity(&builder->level->files, path);
    if (!amio_builder_has(builder, identity)) return false;
    size_t at = 0;
    while (at < seen->count && strcmp(seen->files[at].identity, identity) != 0) at++;
    if (at == seen->count && at <= INCLUDE_LIMIT) {
        seen->files[seen->count++].identity = identity;
        return true;
    }
    free(identity);
    if (at == seen->count) {
        amio_node_fail(node, AMBLE_ERR_VALUE, "a level can include %d files at most",
                       INCLUDE_LIMIT);
    } else if (!seen->files[at].finished) {
        amio_node_fail(node, AMBLE_ERR_VALUE, "%s would include itself", amio_file_name(path));
    }
    return false;
}

static void read_file(amio_builder *builder, const amio_text *text, includes *seen);

/* NOLINTNEXTLINE(misc-no-recursion): INCLUDE_LIMIT bounds the depth. */
static void include(amio_node name, includes *seen) {
    amio_builder *builder = amio_builder_of(&name);
    const char *includer = builder->path, *path;
    if (!amio_read_file_name(name, &path) || !begin_file(&name, path, seen)) return;
    size_t at = seen->count - 1;
    amio_text text;
    amble_error error;
    if (amio_read_text(&builder->level->files, path, &text, &error) != AMBLE_OK) {
        amio_node_fail_with(&name, &error);
        return;
    }
    builder->path = path;
    read_file(builder, &text, seen);
    builder->path = includer;
    seen->files[at].finished = true;
    free(text.bytes);
}

/* NOLINTNEXTLINE(misc-no-recursion): as above. */
static void read_file(amio_builder *builder, const amio_text *text, includes *seen) {
    bool own = seen->count == 1;
    amio_document document = {.builder = builder};
    amio_node root = {.document = &document};
    if (amio_json_parse(text, builder->path, &root.json, &builder->error) != AMBLE_OK) return;
    if (!json_is_object(root.json)) {
        amio_node_expected(&root, "a JSON object that starts {\"amble\": 1");
    } else if (amio_open(&root)) {
        read_version(own ? amio_required(&root, "amble", "1 if this is an amble level")
                         : amio_member(&root, "amble"));
        amio_node names = amio_member(&root, "include");
        for (size_t i = 0; i < amio_count(&names); i++) include(amio_one_of(&names, i), seen);
        read_kit(&root);
        (own ? read_contents : pass_over_contents)(&root);
        amio_close(&root);
    }
    amio_list_free(&document.keys);
    json_decref(root.json);
}

void amio_build_from_json(amio_builder *builder, const amio_text *text) {
    includes seen = {.count = 1};
    seen.files[0].identity = amio_file_identity(&builder->level->files, builder->path);
    if (amio_builder_has(builder, seen.files[0].identity)) read_file(builder, text, &seen);
    for (size_t i = 0; i < seen.count; i++) free(seen.files[i].identity);
}
