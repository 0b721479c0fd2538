/* A JSON level's `actors`, with their animations and seats. */
#include "io/level_json.h"
#include "io/spelling.h"

#include <amble/actor.h>
#include <amble/defs.h>
#include <amble/sprite.h>

#include <stdlib.h>
#include <string.h>

static uint32_t read_state(const amio_node *strip) {
    amble_defs *defs = amio_builder_of(strip)->defs;
    uint32_t state = amble_state_from_name(strip->key);
    if (state != AMBLE_STATE_NONE) return state;

    amio_guess guess = {.word = strip->key};
    for (uint32_t known = AMBLE_STATE_STAND; *amble_state_name(defs, known); known++) {
        amio_guess_offer(&guess, amble_state_name(defs, known));
    }
    if (guess.best) {
        amio_node_warn(strip, "is no built-in state, so it shows only when the host forces it%s",
                       amio_guess_hint(&guess, "").text);
    }
    amio_defs_accept(strip, amble_name_define(defs, strip->key, &state));
    return state;
}

static void read_strip(amio_node strip, amble_animation *out) {
    amble_animation_defaults(out, sizeof *out);
    if (!amio_open(&strip)) return;
    out->state = read_state(&strip);
    amio_read_whole(amio_member(&strip, "frames"), &out->frames);
    amio_read_float(amio_member(&strip, "rate"), &out->rate);
    amio_close(&strip);
}

/* The core says "animations[1].frames" where the file has "animations.walk.frames". */
static void blame_strip(const amio_node *set, const amble_error *core) {
    const char *number = strchr(core->field, '['), *inner = strchr(core->field, '.');
    if (!number || !inner) {
        amio_node_fail(set, core->status, "%s", core->cause);
        return;
    }
    void *at = json_object_iter(set->json);
    for (unsigned long i = strtoul(number + 1, NULL, 10); i > 0; i--) {
        at = json_object_iter_next(set->json, at);
    }
    amio_node strip = amio_child(set, json_object_iter_key(at));
    amio_node member = amio_child(&strip, inner + 1);
    amio_node_fail(&member, core->status, "%s", core->cause);
}

static amble_def read_animations(amio_node set) {
    amio_builder *builder = amio_builder_of(&set);
    if (!amio_open(&set) || json_object_size(set.json) == 0) return 0;
    amble_animation *strips =
        amio_builder_allocate(builder, json_object_size(set.json), sizeof *strips);
    if (!strips) return 0;
    uint32_t count = 0;
    for (void *at = json_object_iter(set.json); at; at = json_object_iter_next(set.json, at)) {
        read_strip(amio_child(&set, json_object_iter_key(at)), &strips[count++]);
    }
    amble_def animations = 0;
    if (!amio_failed(builder)) {
        amble_status status = amble_animations_define(builder->defs, strips, count, &animations);
        if (status != AMBLE_OK) blame_strip(&set, amble_defs_error(builder->defs));
    }
    free(strips);
    return animations;
}

static void read_body(const amio_node *actor, amble_actor_config *config) {
    amio_read_vector(amio_required(actor, "position", "[x, y, z]"), &config->position);
    amio_read_vector(amio_member(actor, "heading"), &config->heading);
    amio_read_float(amio_member(actor, "radius"), &config->radius);
    amio_read_float(amio_member(actor, "height"), &config->height);
    amio_read_float(amio_member(actor, "step_height"), &config->step_height);
    amio_read_float(amio_member(actor, "slope_limit"), &config->slope_limit);
    amio_read_whole(amio_member(actor, "mask"), &config->mask);
    amio_read_whole(amio_member(actor, "layers"), &config->layers);
    amio_read_bool(amio_member(actor, "immovable"), &config->immovable);
}

void amio_read_actor(const amio_node *actor) {
    amio_builder *builder = amio_builder_of(actor);
    amble_actor_config config;
    amble_actor_defaults(builder->world, &config, sizeof config);
    read_body(actor, &config);
    amio_read_identity(actor, &config.name, &config.tag);
    config.animations = read_animations(amio_member(actor, "animations"));
    amio_color color = amio_read_color(actor);
    uint32_t seat;
    bool seated = amio_read_whole(amio_member(actor, "seat"), &seat);
    if (amio_failed(builder)) return;

    amble_id id;
    if (!amio_world_accepts(actor, amble_actor_add(builder->world, &config, &id))) return;
    amio_builder_add_look(builder, id, color);
    if (!seated) return;
    amble_status status = amio_builder_add_seat(builder, id, seat);
    amio_node member = amio_child(actor, "seat");
    if (status) amio_node_fail(&member, status, "%s", amble_world_error(builder->world)->cause);
}
