/* Turning the ground and the marked nodes into the things of a draft. */
#include "import/models/bodies.h"

#include <stdio.h>
#include <string.h>

#define WATER "water"

/* A node that is becoming a thing. */
typedef struct making {
    amio_model *model;
    amio_draft *draft;
    uint32_t index;
    const amio_scene_node *node;
    json_t *thing;
    amio_list body;
} making;

typedef struct box {
    amble_vec3 center, size;
    double yaw;
} box;

static void give_surface(const amio_model *model, json_t *thing) {
    const amble_solid_config *solid = &model->placing->solid;
    if (solid->friction >= 0)
        amio_draft_set_number(model->draft, thing, "friction", solid->friction);
    amio_draft_set_number(model->draft, thing, "layers", solid->layers);
}

static void give_ground_keys(const amio_model *model, amble_vec3 position, bool diggable,
                             json_t *thing) {
    const amble_solid_config *solid = &model->placing->solid;
    give_surface(model, thing);
    amio_draft_set_vector(model->draft, thing, "position", position);
    amio_draft_set(model->draft, thing, "diggable", json_boolean(diggable || solid->diggable));
    amio_draft_set(model->draft, thing, "burrowable", json_boolean(solid->burrowable));
}

/* The mover is fastest with few solids. What has no material goes apart only so that it is drawn
 * as its shape, with turf on it. Indoors, plain plaster suits it better. */
void amio_add_ground(amio_model *model) {
    enum { DRESSED, BARE, BARE_PICTURE, BODIES };
    amio_list bodies[BODIES] = {0};
    for (uint32_t i = 1; i < model->scene.nodes.count; i++) {
        const amio_scene_node *node = amio_scene_node_at(&model->scene, i);
        const amio_role *role = &model->roles[i];
        if (!role->does || (role->owner && model->roles[role->owner].marks.kind->form < AMIO_WATER))
            continue;
        for (uint32_t k = node->first_primitive; k - node->first_primitive < node->primitive_count;
             k++) {
            bool bare = amio_primitive_at(&model->scene, k)->bare && role->does & AMIO_SHOWS &&
                        !model->is_indoors;
            int which = !bare ? DRESSED : role->does & AMIO_BLOCKS ? BARE : BARE_PICTURE;
            amio_add_part(model, i, k, &bodies[which]);
        }
    }
    amble_vec3 origin = model->placing->solid.position;
    for (int i = 0; i < BODIES; i++) {
        if (bodies[i].count) {
            json_t *thing = amio_draft_add(model->draft, "meshes", "model", 0);
            give_ground_keys(model, origin, false, thing);
            amio_give_body(model, &bodies[i], origin, true, thing);
        }
        amio_list_free(&bodies[i]);
    }
}

/* Around its meshes or, if it has none, as Blender draws an empty of the kind Cube. */
static box box_of(const making *m, double yaw) {
    amio_bounds bounds = amio_body_bounds(&m->body, yaw);
    amio_matrix back = amio_matrix_of_pose((amble_vec3){0}, -yaw, 1);
    amio_matrix own = amio_matrix_product(&back, &m->node->world);
    for (int i = 0; m->body.count == 0 && i < 8; i++) {
        amble_vec3 corner = {i & 1 ? 1 : -1, i & 2 ? 1 : -1, i & 4 ? 1 : -1};
        amio_bounds_widen(&bounds, amio_matrix_point(&own, corner));
    }
    amio_matrix forth = amio_matrix_of_pose((amble_vec3){0}, yaw, 1);
    return (box){amio_matrix_point(&forth, amio_bounds_middle(&bounds)),
                 amio_subtract(bounds.max, bounds.min), yaw};
}

static box turned_box_of(const making *m) {
    return box_of(m, amio_matrix_yaw(&m->node->world));
}

/* An empty stands where it is, and a mesh on the middle of its bottom. */
static amble_vec3 stand(const making *m) {
    amble_vec3 foot = amio_matrix_point(&m->node->world, (amble_vec3){0});
    if (m->body.count) {
        box own = turned_box_of(m);
        foot = (amble_vec3){own.center.x, own.center.y - own.size.y / 2, own.center.z};
    }
    amio_draft_set_vector(m->draft, m->thing, "position", foot);
    return foot;
}

/* A level's material or sheet takes the place of the model's own look. */
static bool may_dress(const making *m) {
    return !amio_extra_text(m->node, "material") && !amio_extra_text(m->node, "sheet");
}

static void make_solid(making *m) {
    if (m->body.count == 0) amio_refuse_node(m->model, m->index, "has no faces, so it is no solid");
    amble_vec3 pivot = amio_pivot_of(m->model, m->index, &m->body);
    give_ground_keys(m->model, pivot, m->model->roles[m->index].diggable, m->thing);
    amio_give_body(m->model, &m->body, pivot, may_dress(m), m->thing);
}

static void make_platform(making *m) {
    amble_vec3 pivot = amio_pivot_of(m->model, m->index, &m->body);
    give_surface(m->model, m->thing);
    if (m->body.count) amio_give_body(m->model, &m->body, pivot, may_dress(m), m->thing);
    amio_give_path(m->model, m->index, pivot, m->thing);
}

static void dress(making *m, amble_vec3 origin) {
    if (may_dress(m) && amio_is_dressed(&m->body))
        amio_give_skins(m->model, &m->body, origin, m->thing);
}

/* A prop never turns, so its box lies along the level's axes. */
static void make_prop(making *m) {
    if (m->body.count == 0) {
        stand(m);
        return;
    }
    box own = box_of(m, 0);
    amble_vec3 foot = {own.center.x, own.center.y - own.size.y / 2, own.center.z};
    amio_draft_set_vector(m->draft, m->thing, "position", foot);
    amio_draft_set_vector(m->draft, m->thing, "size", own.size);
    dress(m, own.center);
}

static void make_switch(making *m) {
    amio_draft_set(m->draft, m->thing, "use", json_true());
    dress(m, stand(m));
}

static void give_box(const making *m, box own, json_t *thing) {
    amio_draft_set_vector(m->draft, thing, "center", own.center);
    amio_draft_set_vector(m->draft, thing, "size", own.size);
    amio_draft_set_number(m->draft, thing, "yaw", own.yaw);
}

static void make_volume(making *m) {
    give_box(m, turned_box_of(m), m->thing);
}

/* One can wade, but whoever goes deeper respawns. A flat surface stands for deep water. */
static void add_depths(const making *m) {
    const float wading = 1;
    box own = turned_box_of(m);
    float surface = own.center.y + own.size.y / 2;
    own.size.y = own.size.y < 0.01f ? wading : own.size.y - wading;
    own.center.y = surface - wading - own.size.y / 2;
    if (own.size.y <= 0) return;
    give_box(m, own,
             amio_draft_add(m->draft, "hazards", amio_place_of_node(m->model, m->index).text, 0));
}

static void make_water(making *m) {
    make_volume(m);
    add_depths(m);
    amio_draft_set_number(m->draft, m->thing, "layers", 0);
    amio_draft_set_text(m->draft, m->thing, "material", WATER);
    json_t *materials = amio_draft_object(m->draft, m->draft->root, "materials");
    const amio_list *included = &m->model->builder->level->materials;
    if (json_object_get(materials, WATER) ||
        amio_number_of(included, sizeof(amble_material), WATER)) {
        return;
    }
    amio_draft_set(m->draft, materials, WATER, json_pack("{sbss}", WATER, 1, "color", "#3f9fd8"));
}

/* Its front is Blender's -Y, which glTF calls +Z. */
static void make_figure(making *m) {
    stand(m);
    amio_matrix turn = amio_matrix_of_pose((amble_vec3){0}, amio_matrix_yaw(&m->node->world), 1);
    amio_draft_set_vector(m->draft, m->thing, "heading",
                          amio_matrix_point(&turn, (amble_vec3){0, 0, 1}));
}

/* An OBJ has no properties, so a sign's name will do as its text. */
static void make_sign(making *m) {
    make_figure(m);
    const amio_role *role = &m->model->roles[m->index];
    if (role->name) amio_draft_set_text(m->draft, m->thing, "text", role->name);
    if (m->body.count && role->does & AMIO_SHOWS)
        amio_draft_set(m->draft, m->thing, "hidden", json_true());
}

static void add_thing(making *m) {
    static void (*const makers[])(making *) = {
        [AMIO_SOLID] = make_solid,   [AMIO_PLATFORM] = make_platform, [AMIO_PROP] = make_prop,
        [AMIO_SWITCH] = make_switch, [AMIO_WATER] = make_water,       [AMIO_SIGN] = make_sign,
        [AMIO_FIGURE] = make_figure, [AMIO_VOLUME] = make_volume};
    const amio_role *role = &m->model->roles[m->index];
    m->body = amio_body_of_owner(m->model, m->index);
    m->thing = amio_draft_add(m->draft, role->marks.kind->section,
                              amio_place_of_node(m->model, m->index).text, 0);
    if (role->name) amio_draft_set_text(m->draft, m->thing, "name", role->name);
    makers[role->marks.kind->form](m);
    amio_offer_extras(m->model, m->index, m->thing);
}

static void warn_of_idle_keys(const making *m) {
    static const char *const keys[] = {"friction", "diggable", "burrowable", "layers",
                                       "text",     "speed",    "switches"};
    for (size_t i = 0; m->model->is_marked && i < sizeof keys / sizeof keys[0]; i++) {
        if (!json_object_get(m->node->extras, keys[i])) continue;
        amio_builder_warn(m->model->builder, amio_place_of_node(m->model, m->index).text,
                          "\"%s\" does nothing on an object without a mark, such as @solid",
                          keys[i]);
    }
}

static void add_marker(making *m) {
    const amio_marks *marks = &m->model->roles[m->index].marks;
    m->body = amio_body_of_node(m->model, m->index);
    m->thing = amio_draft_add(m->draft, "markers", amio_place_of_node(m->model, m->index).text, 0);
    amio_draft_set(m->draft, m->thing, "name",
                   json_stringn_nocheck(marks->name.start, marks->name.length));
    const char *type = json_string_value(json_object_get(m->node->extras, "type"));
    if (marks->unknown.length) {
        amio_draft_set(m->draft, m->thing, "type",
                       json_stringn_nocheck(marks->unknown.start, marks->unknown.length));
    } else {
        if (type) amio_draft_set_text(m->draft, m->thing, "type", type);
        warn_of_idle_keys(m);
    }
    stand(m);
    if (m->body.count) amio_draft_set_vector(m->draft, m->thing, "size", turned_box_of(m).size);
    amio_draft_set_number(m->draft, m->thing, "yaw", amio_matrix_yaw(&m->node->world));
    amio_keep_extras(m->model, m->index, m->thing);
}

static bool is_marker(const making *m) {
    const amio_marks *marks = &m->model->roles[m->index].marks;
    if (marks->left_out) return false;
    return marks->unknown.length || amio_has_extras(m->node) ||
           (m->node->is_empty && !amio_is_stop(m->model, m->index));
}

void amio_add_marked_things(amio_model *model) {
    for (uint32_t i = 1; i < model->scene.nodes.count && !amio_failed(model->builder); i++) {
        making m = {model, model->draft, i, amio_scene_node_at(&model->scene, i), NULL, {0}};
        const amio_mark *kind = model->roles[i].marks.kind;
        if (kind && kind->section) {
            add_thing(&m);
        } else if (is_marker(&m)) {
            add_marker(&m);
        }
        amio_list_free(&m.body);
    }
}
