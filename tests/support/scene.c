#include "scene.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

scene scene_empty(const amble_world_config *config) {
    scene s = {0};
    assert_ok(amble_world_create(config, &s.world));
    s.defs = amble_world_defs(s.world);
    return s;
}

scene scene_on_floor(void) {
    scene s = scene_empty(NULL);
    scene_add_floor(&s);
    scene_add_hero(&s, vec(0, 0, 0));
    return s;
}

void scene_free(scene *s) {
    amble_world_destroy(s->world);
    free(s->log);
    *s = (scene){0};
}

void scene_copy_state(const scene *from, scene *to) {
    size_t size = amble_snapshot_size(from->world);
    void *snapshot = malloc(size);
    assert_ok(amble_snapshot_take(from->world, snapshot, size));
    assert_ok(amble_snapshot_restore(to->world, snapshot, size));
    free(snapshot);
    assert_same(amble_world_hash(to->world), amble_world_hash(from->world));
}

static amble_tuning tuning_of(const scene *s) {
    amble_tuning tuning;
    assert_ok(amble_world_get_tuning(s->world, &tuning, sizeof tuning));
    return tuning;
}

static const amble_tuning_field *tuning_field_named(const char *name) {
    for (uint32_t i = 0; amble_tuning_field_at(i); i++) {
        if (strcmp(amble_tuning_field_at(i)->name, name) == 0) return amble_tuning_field_at(i);
    }
    fail_with("the tuning has no field \"%s\"", name);
}

void scene_tune(scene *s, const char *field, double value) {
    const amble_tuning_field *found = tuning_field_named(field);
    amble_tuning tuning = tuning_of(s);
    char *member = (char *)&tuning + found->offset;
    if (found->type == AMBLE_TUNING_NUMBER) {
        memcpy(member, &(float){(float)value}, sizeof(float));
    } else {
        memcpy(member, &(uint32_t){(uint32_t)value}, sizeof(uint32_t));
    }
    assert_ok(amble_world_set_tuning(s->world, &tuning));
}

static amble_id add_solid(scene *s, amble_def shape, amble_vec3 position, float yaw) {
    amble_solid_config config;
    amble_solid_defaults(&config, sizeof config);
    config.shape = shape;
    config.position = position;
    config.yaw = yaw;
    amble_id id = 0;
    assert_ok(amble_solid_add(s->world, &config, &id));
    return id;
}

amble_id scene_add_floor(scene *s) {
    s->floor = scene_add_box(s, vec(0, -0.5, 0), vec(400, 1, 400), 0);
    return s->floor;
}

amble_id scene_add_box(scene *s, amble_vec3 centre, amble_vec3 size, float yaw) {
    amble_def shape = 0;
    assert_ok(amble_box_define(s->defs, size, &shape));
    return add_solid(s, shape, centre, yaw);
}

amble_id scene_add_mesh(scene *s, const amble_vec3 *vertices, uint32_t vertex_count,
                        const uint32_t *indices, uint32_t triangle_count) {
    amble_def shape = 0;
    assert_ok(amble_mesh_define(s->defs, vertices, vertex_count, indices, triangle_count, &shape));
    return add_solid(s, shape, vec(0, 0, 0), 0);
}

amble_id scene_add_ramp(scene *s, amble_vec3 foot, float run, float degrees, float yaw) {
    float rise = run * (float)tan(to_radians(degrees));
    amble_vec3 corners[] = {{0, 0, -10}, {0, 0, 10}, {run, rise, 10}, {run, rise, -10}};
    for (size_t i = 0; i < COUNT(corners); i++) {
        corners[i] = vec_plus(foot, vec_turned(corners[i], yaw));
    }
    return scene_add_mesh(s, corners, 4, (const uint32_t[]){0, 1, 2, 0, 2, 3}, 2);
}

amble_id scene_add_actor(scene *s, amble_vec3 position) {
    amble_actor_config config;
    amble_actor_defaults(s->world, &config, sizeof config);
    config.position = position;
    amble_id id = 0;
    assert_ok(amble_actor_add(s->world, &config, &id));
    return id;
}

amble_id scene_add_seat(scene *s, amble_id actor) {
    amble_seat_config config;
    amble_seat_defaults(&config, sizeof config);
    config.actor = actor;
    while (amble_seat_find(s->world, config.number)) config.number++;
    amble_id id = 0;
    assert_ok(amble_seat_add(s->world, &config, &id));
    return id;
}

amble_id scene_add_hero(scene *s, amble_vec3 position) {
    s->hero = scene_add_actor(s, position);
    s->seat = scene_add_seat(s, s->hero);
    return s->hero;
}

amble_id scene_add_switch(scene *s, bool on) {
    amble_switch_config config;
    amble_switch_defaults(&config, sizeof config);
    config.on = on;
    amble_id id = 0;
    assert_ok(amble_switch_add(s->world, &config, &id));
    return id;
}

amble_platform_config scene_platform_config(scene *s, amble_vec3 size, const amble_vec3 *nodes,
                                            const float *angles, uint32_t count) {
    amble_platform_config config;
    amble_platform_defaults(&config, sizeof config);
    assert_ok(amble_box_define(s->defs, size, &config.shape));
    assert_ok(amble_path_define(s->defs, nodes, angles, count, &config.path));
    return config;
}

amble_id scene_add_platform(scene *s, const amble_platform_config *config) {
    amble_id id = 0;
    assert_ok(amble_platform_add(s->world, config, &id));
    return id;
}

void scene_press(scene *s, amble_key key) {
    assert_ok(amble_key_down(s->world, s->seat, key));
}

void scene_release(scene *s, amble_key key) {
    assert_ok(amble_key_up(s->world, s->seat, key));
}

void scene_tap(scene *s, amble_key key) {
    scene_press(s, key);
    scene_release(s, key);
}

void scene_stick(scene *s, double x, double y) {
    assert_ok(amble_seat_set_stick(s->world, s->seat, (float)x, (float)y));
}

void scene_set_flags(scene *s, uint32_t flags, bool on) {
    assert_ok(amble_actor_set_flags(s->world, s->hero, flags, on));
}

static void log_events(scene *s) {
    uint32_t count = 0;
    const amble_event *events = amble_world_events(s->world, &count);
    if (count == 0) return;
    logged_event *grown = realloc(s->log, (s->log_count + count) * sizeof *grown);
    assert_that(grown);
    s->log = grown;
    for (uint32_t i = 0; i < count; i++) {
        s->log[s->log_count++] = (logged_event){amble_world_tick(s->world), events[i]};
    }
}

void scene_run(scene *s, uint32_t ticks) {
    for (uint32_t i = 0; i < ticks; i++) {
        assert_ok(amble_world_step(s->world));
        log_events(s);
    }
}

void scene_run_frames(scene *s, double frames) {
    scene_run(s, (uint32_t)lround(frames * tuning_of(s).tick_rate / 60));
}

amble_actor_info scene_actor(const scene *s, amble_id actor) {
    amble_actor_info info;
    assert_ok(amble_actor_get(s->world, actor, &info, sizeof info));
    return info;
}

amble_actor_info scene_hero(const scene *s) {
    return scene_actor(s, s->hero);
}

amble_seat_info scene_seat(const scene *s) {
    amble_seat_info info;
    assert_ok(amble_seat_get(s->world, s->seat, &info, sizeof info));
    return info;
}

amble_platform_info scene_platform(const scene *s, amble_id platform) {
    amble_platform_info info;
    assert_ok(amble_platform_get(s->world, platform, &info, sizeof info));
    return info;
}

uint32_t scene_count(const scene *s, uint32_t kind) {
    uint32_t count = 0;
    for (size_t i = 0; i < s->log_count; i++) count += s->log[i].event.kind == kind;
    return count;
}

logged_event scene_event(const scene *s, uint32_t kind, uint32_t index) {
    uint32_t seen = 0;
    for (size_t i = 0; i < s->log_count; i++) {
        if (s->log[i].event.kind == kind && seen++ == index) return s->log[i];
    }
    fail_with("there are %u %s events, so none at index %u", seen, amble_event_name(kind), index);
}

void scene_clear_log(scene *s) {
    s->log_count = 0;
}

amble_animation strip_of(uint32_t state, uint32_t frames, float rate) {
    amble_animation strip;
    amble_animation_defaults(&strip, sizeof strip);
    strip.state = state;
    strip.frames = frames;
    strip.rate = rate;
    return strip;
}

bool scene_perform(scene *s, const char *word) {
    amble_key key = amble_key_from_name(word + 1);
    if (word[0] == '.') {
        scene_run(s, 1);
    } else if (word[0] == '+') {
        scene_press(s, key);
    } else if (word[0] == '-') {
        scene_release(s, key);
    } else if (word[0] == '=') {
        assert_ok(amble_seat_set_held(s->world, s->seat, &key, 1));
    } else if (strcmp(word, "blur") == 0) {
        assert_ok(amble_seat_release(s->world, s->seat, AMBLE_DEVICE_ALL));
    } else {
        return false;
    }
    return true;
}
