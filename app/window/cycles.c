#include "cycles.h"

#include <math.h>
#include <stdlib.h>

struct known_strip {
    amble_def animations;
    uint32_t state, length;
};

static amble_view_thing seen_from(amble_world *world, float yaw) {
    amble_view_config config;
    amble_view_defaults(&config, sizeof config);
    amble_view view;
    amble_view_thing thing = {0};
    amble_camera_set_yaw(world, 0, yaw);
    amble_view_get(world, &config, &view, sizeof view, &thing, sizeof thing, 1);
    return thing;
}

/* The core does not give a strip's length, but one pose seen from two sides does. */
static uint32_t measure_length(amble_defs *defs, amble_def animations, uint32_t state) {
    amble_world_config config;
    amble_world_defaults(&config, sizeof config);
    config.defs = defs;
    amble_world *world = NULL;
    if (amble_world_create(&config, &world) != AMBLE_OK) return 1;
    amble_actor_config model;
    amble_actor_defaults(world, &model, sizeof model);
    model.animations = animations;
    amble_id id = 0;
    amble_actor_add(world, &model, &id);
    amble_actor_force_state(world, id, state);
    amble_world_step(world);
    amble_view_thing right = seen_from(world, 0), left = seen_from(world, 180);
    amble_world_destroy(world);
    return left.frame > right.frame ? (left.frame - right.frame) / 4 : 1;
}

static uint32_t strip_length(cycles *c, amble_defs *defs, const amble_view_thing *actor) {
    for (size_t i = 0; i < c->count; i++) {
        const struct known_strip *strip = &c->known[i];
        if (strip->animations == actor->animations && strip->state == actor->animation) {
            return strip->length;
        }
    }
    uint32_t length = measure_length(defs, actor->animations, actor->animation);
    struct known_strip *grown = realloc(c->known, (c->count + 1) * sizeof *grown);
    if (grown) {
        c->known = grown;
        c->known[c->count++] = (struct known_strip){actor->animations, actor->animation, length};
    }
    return length;
}

/* An actor without animations moves by the clock, out of step with its neighbours. */
static cycle improvise(const scene *s, amble_id actor) {
    amble_actor_info info = {0};
    amble_actor_get(s->game->world, actor, &info, sizeof info);
    double cycles_a_second = info.state == AMBLE_STATE_STAND ? 0.75 : 2;
    double head_start = (double)(actor % 11) / 11;
    return (cycle){info.state, (float)fmod(s->seconds * cycles_a_second + head_start, 1)};
}

cycle cycles_find(cycles *c, const scene *s, const amble_view_thing *actor) {
    if (actor->animation == AMBLE_STATE_NONE) return improvise(s, actor->id);
    uint32_t length = strip_length(c, s->game->defs, actor);
    return (cycle){actor->animation, (float)(actor->frame % length) / (float)length};
}

void cycles_close(cycles *c) {
    free(c->known);
}
