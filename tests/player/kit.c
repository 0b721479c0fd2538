#include "kit.h"

#include <stdio.h>
#include <string.h>

amble_solid_config box_config(scene *s, amble_vec3 centre, amble_vec3 size) {
    amble_solid_config config;
    amble_solid_defaults(&config, sizeof config);
    config.position = centre;
    assert_ok(amble_box_define(s->defs, size, &config.shape));
    return config;
}

amble_id add_solid(scene *s, const amble_solid_config *config) {
    amble_id id = 0;
    assert_ok(amble_solid_add(s->world, config, &id));
    return id;
}

scene scene_with_ability(uint32_t ability) {
    scene s = setting_empty_scene();
    amble_solid_config soil = box_config(&s, vec(0, -0.5, 0), vec(400, 1, 400));
    soil.diggable = true;
    s.floor = add_solid(&s, &soil);
    scene_add_hero(&s, vec(0, 0, 0));
    assert_ok(amble_actor_set_ability(s.world, s.hero, ability));
    return s;
}

scene scene_with_animations(const amble_animation *animations, uint32_t count) {
    scene s = setting_empty_scene();
    scene_add_floor(&s);
    amble_actor_config config;
    amble_actor_defaults(s.world, &config, sizeof config);
    assert_ok(amble_animations_define(s.defs, animations, count, &config.animations));
    assert_ok(amble_actor_add(s.world, &config, &s.hero));
    s.seat = scene_add_seat(&s, s.hero);
    return s;
}

amble_animation animation_of(uint32_t state, uint32_t frames, uint32_t directions) {
    amble_animation animation = strip_of(state, frames, 0.125f);
    animation.directions = directions;
    return animation;
}

amble_animation paper_animation(void) {
    amble_animation animation = animation_of(AMBLE_STATE_STAND, 2, 2);
    animation.paper = true;
    return animation;
}

void add_bystander(scene *s) {
    scene_add_seat(s, scene_add_actor(s, vec(150, 0, 150)));
}

void hold_ability(scene *s) {
    scene_press(s, ABILITY);
    scene_run(s, 1 + ticks_for(20));
}

bool has_flag(const scene *s, uint32_t flag) {
    return scene_hero(s).flags & flag;
}

amble_camera_config camera_of(const scene *s) {
    amble_camera_config config;
    assert_ok(amble_camera_get(s->world, s->seat, &config, sizeof config));
    return config;
}

void set_camera(scene *s, const amble_camera_config *config) {
    assert_ok(amble_camera_set(s->world, s->seat, config));
}

void bind_camera_keys(scene *s) {
    const amble_binding keys[] = {{AMBLE_KEY_Q, AMBLE_ACTION_CAMERA_LEFT, 0},
                                  {AMBLE_KEY_E, AMBLE_ACTION_CAMERA_RIGHT, 0}};
    for (size_t i = 0; i < COUNT(keys); i++) {
        assert_ok(amble_seat_bind(s->world, s->seat, AMBLE_KEYMAP_SEAT, &keys[i]));
    }
}

static amble_view look(const scene *s, double fraction, amble_view_thing *things, uint32_t room) {
    amble_view_config config;
    amble_view_defaults(&config, sizeof config);
    config.seat = s->seat;
    config.fraction = (float)fraction;
    amble_view view;
    assert_ok(amble_view_get(s->world, &config, &view, sizeof view, things, sizeof *things, room));
    return view;
}

amble_view view_of(const scene *s) {
    return look(s, 1, NULL, 0);
}

amble_view_thing thing_in_view(const scene *s, amble_id id, double fraction) {
    amble_view_thing things[16];
    uint32_t count = look(s, fraction, things, COUNT(things)).thing_count;
    for (uint32_t i = 0; i < count && i < COUNT(things); i++) {
        if (things[i].id == id) return things[i];
    }
    fail_with("the thing is not in the view");
}

void assert_ability_events(const scene *s, const char *expected) {
    char got[512] = "";
    for (size_t i = 0; i < s->log_count; i++) {
        const amble_event *event = &s->log[i].event;
        bool counts =
            event->kind == AMBLE_EVENT_DASH_END ||
            (event->kind >= AMBLE_EVENT_ABILITY_PRESS && event->kind <= AMBLE_EVENT_SLASH);
        if (!counts) continue;
        assert_same(event->subject, s->hero);
        const char *name = amble_event_name(event->kind), *sign = "";
        if (event->kind <= AMBLE_EVENT_ABILITY_RELEASE && event->kind != AMBLE_EVENT_DASH_END) {
            assert_same(event->code, scene_hero(s).ability);
            name += strlen("ability_");
        } else if (event->kind == AMBLE_EVENT_MODE_START || event->kind == AMBLE_EVENT_MODE_END) {
            name = amble_flag_name(event->code);
            sign = event->kind == AMBLE_EVENT_MODE_START ? "+" : "-";
        }
        size_t used = strlen(got);
        snprintf(got + used, sizeof got - used, "%s%s%s", used ? " " : "", sign, name);
    }
    if (strcmp(got, expected) != 0) fail_with("the events are \"%s\", not \"%s\"", got, expected);
}

amble_zone_config zone_config(double distance) {
    amble_zone_config config;
    amble_zone_defaults(&config, sizeof config);
    config.camera.distance = (float)distance;
    return config;
}

amble_id add_zone(scene *s, amble_vec3 centre, double side, const amble_zone_config *zone) {
    amble_trigger_config config;
    amble_trigger_defaults(&config, sizeof config);
    config.center = centre;
    config.extent = vec(side, side, side);
    config.yaw = setting_yaw();
    amble_id id = 0;
    assert_ok(amble_trigger_add(s->world, &config, &id));
    assert_ok(amble_trigger_set_zone(s->world, id, zone));
    return id;
}
