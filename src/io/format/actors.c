/* `actors`, `props` and `signs`, which are all actors to the core; their seats and parties. */
#include "import/sheets/sheet.h"
#include "io/files/limits.h"
#include "io/format/sections.h"
#include "io/kinds.h"

#include <math.h>

static void read_body(const amio_node *actor, amble_actor_config *config) {
    amio_read_float(amio_member(actor, "radius"), &config->radius);
    amio_read_float(amio_member(actor, "height"), &config->height);
    amio_read_float(amio_member(actor, "step_height"), &config->step_height);
    amio_read_float(amio_member(actor, "slope_limit"), &config->slope_limit);
    amio_read_whole(amio_member(actor, "mask"), &config->mask);
    amio_read_whole(amio_member(actor, "layers"), &config->layers);
    amio_read_bool(amio_member(actor, "immovable"), &config->immovable);
}

static void read_flags(amio_node flags, uint32_t *out) {
    const char *names[33] = {0};
    for (uint32_t flag = 1, count = 0; flag; flag <<= 1) {
        if (amble_flag_name(flag)) names[count++] = amble_flag_name(flag);
    }
    for (size_t i = 0; i < amio_count(&flags); i++) {
        uint32_t chosen;
        if (amio_read_choice(amio_one_of(&flags, i), names, &chosen)) {
            *out |= amble_flag_from_name(names[chosen]);
        }
    }
}

static void read_behaviour(const amio_node *actor, amble_actor_config *config) {
    const char *abilities[8] = {0};
    for (uint32_t i = 0; i < 7; i++) abilities[i] = amble_ability_name(i);
    amio_read_choice(amio_member(actor, "ability"), abilities, &config->ability);
    amio_read_keymap_name(actor, &config->keymap);
    read_flags(amio_member(actor, "flags"), &config->flags);
    amio_read_float(amio_member(actor, "speed_scale"), &config->speed_scale);
    amio_read_float(amio_member(actor, "wander"), &config->wander);
    amio_member(actor, "follows"); /* a known key, read once every actor is there */
}

/* Returns its animations. A player wears the host's sheet, with nothing that was meant for another.
 */
static amble_def dress(const amio_node *actor, float height, amble_look *look) {
    const amio_builder *builder = amio_builder_of(actor);
    amble_def own = amio_read_animations(amio_member(actor, "animations"));
    if (builder->hero_sheet && amio_child(actor, "seat").json) {
        look->sheet = builder->hero_sheet;
        look->scale = 1;
        look->has_color = look->painted = false;
        own = 0;
    }
    look->scale *= amio_fit_actor(builder, look->sheet, height);
    amble_sheet sheet = {0};
    amble_level_sheet(builder->level, look->sheet, &sheet, sizeof sheet);
    return own ? own : sheet.animations;
}

static amble_id add_actor(const amio_node *actor, amble_look *look, amble_actor_config *config) {
    amio_builder *builder = amio_builder_of(actor);
    amio_read_vector(amio_required(actor, "position", "[x, y, z]"), &config->position);
    amio_read_vector(amio_member(actor, "heading"), &config->heading);
    read_body(actor, config);
    read_behaviour(actor, config);
    amio_read_identity(actor, &config->name, &config->tag);
    config->animations = dress(actor, config->height, look);
    amio_node seat = amio_member(actor, "seat");
    uint32_t number;
    bool seated = amio_read_whole(seat, &number);
    amble_id id = 0;
    if (amio_failed(builder) ||
        !amio_world_accepts(actor, amble_actor_add(builder->world, config, &id))) {
        return 0;
    }
    amble_status status = seated ? amio_builder_add_seat(builder, id, number) : AMBLE_OK;
    if (status) amio_node_fail(&seat, status, "%s", amble_world_error(builder->world)->cause);
    return id;
}

static amble_actor_config plain_actor(const amio_node *object) {
    amble_actor_config config;
    amble_actor_defaults(amio_builder_of(object)->world, &config, sizeof config);
    return config;
}

amble_id amio_read_actor(const amio_node *object, amble_look *look) {
    amble_actor_config config = plain_actor(object);
    return add_actor(object, look, &config);
}

/* Gives an actor the capsule that fits a box's width. */
static void fit_body(amble_actor_config *config, amble_vec3 size) {
    config->radius = fminf(size.x, size.z) / 2;
    config->height = fmaxf(size.y, 2 * config->radius);
    config->step_height = fminf(config->step_height, config->height / 2);
}

amble_id amio_read_prop(const amio_node *object, amble_look *look) {
    amble_actor_config config = plain_actor(object);
    amble_vec3 size = {1.4f, 1.4f, 1.4f};
    amio_read_vector(amio_member(object, "size"), &size);
    amio_defs_accept(object, amble_box_define(amio_builder_of(object)->defs, size, &config.shape));
    fit_body(&config, size);
    config.pushable = true;
    amio_read_bool(amio_member(object, "pushable"), &config.pushable);
    bool own_radius = amio_child(object, "radius").json != NULL;
    amble_id id = add_actor(object, look, &config);
    if (!own_radius) amio_shift_blame(object, "radius", "size");
    return id;
}

amble_id amio_read_sign(const amio_node *object, amble_look *look) {
    static const amble_vec3 post = {0.6f, 1.4f, 0.6f};
    amio_builder *builder = amio_builder_of(object);
    amble_actor_config config = plain_actor(object);
    fit_body(&config, post);
    config.immovable = true;
    if (!look->sheet)
        look->sheet = amio_number_of(&builder->level->sheets, sizeof(amble_sheet), "sign");
    if (!look->sheet)
        amio_defs_accept(object, amble_box_define(builder->defs, post, &config.shape));
    amio_required(object, "text", "\"what it says\"");
    return add_actor(object, look, &config);
}

static uint32_t party_size(const amble_world *world, amble_id member) {
    amble_actor_info info = {0};
    amble_actor_get(world, member, &info, sizeof info);
    uint32_t size = 0;
    for (amble_id id = info.leader; !amble_actor_get(world, id, &info, sizeof info); size++) {
        id = info.follower;
    }
    return size;
}

/* Joining a party takes an actor away from its own followers, so they are brought along. */
void amio_link_follower(const amio_node *object, amble_id id) {
    amio_builder *builder = amio_builder_of(object);
    amio_node follows = amio_child(object, "follows");
    amble_id leader = amio_read_thing(follows, AMIO_ACTORS);
    amble_actor_info info;
    if (!leader || amble_actor_get(builder->world, leader, &info, sizeof info)) return;
    if (leader == id || info.leader == id) {
        amio_node_fail(&follows, AMBLE_ERR_VALUE, "goes round in a circle; somebody must lead");
    }
    while (id && !amio_failed(builder)) {
        amble_actor_get(builder->world, id, &info, sizeof info);
        amble_status status = amble_actor_follow(builder->world, id, leader);
        if (status)
            amio_node_fail(&follows, status, "%s", amble_world_error(builder->world)->cause);
        id = info.follower;
    }
    if (party_size(builder->world, leader) > AMIO_PARTY_LIMIT) {
        amio_node_fail(&follows, AMBLE_ERR_VALUE, "a party can have %d members at most",
                       AMIO_PARTY_LIMIT);
    }
}
