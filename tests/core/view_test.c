/* What a renderer is given. */
#include "hands.h"
#include "setting.h"

#include <math.h>

typedef struct picture {
    amble_view view;
    amble_view_thing things[8];
} picture;

static picture picture_at(const scene *s, float fraction) {
    amble_view_config config;
    amble_view_defaults(&config, sizeof config);
    config.seat = s->seat;
    config.fraction = fraction;
    picture p = {0};
    uint64_t hash = amble_world_hash(s->world);
    assert_ok(amble_view_get(s->world, &config, &p.view, sizeof p.view, p.things,
                             sizeof p.things[0], COUNT(p.things)));
    assert_same(amble_world_hash(s->world), hash);
    return p;
}

static amble_view_thing drawn(const scene *s, amble_id id, float fraction) {
    picture p = picture_at(s, fraction);
    for (size_t i = 0; i < COUNT(p.things); i++) {
        if (p.things[i].id == id) return p.things[i];
    }
    fail_with("it is not in the view");
}

static amble_vec3 mix(amble_vec3 from, amble_vec3 to, double fraction) {
    return vec_plus(from, vec_times(vec_minus(to, from), fraction));
}

/* Where a point lands in OpenGL's normalised device coordinates. */
static amble_vec3 project(const amble_view *view, amble_vec3 point) {
    const double world[4] = {point.x, point.y, point.z, 1};
    double eye[4] = {0};
    double clip[4] = {0};
    for (int i = 0; i < 16; i++) eye[i % 4] += view->view[i] * world[i / 4];
    for (int i = 0; i < 16; i++) clip[i % 4] += view->projection[i] * eye[i / 4];
    return vec(clip[0] / clip[3], clip[1] / clip[3], clip[2] / clip[3]);
}

static void assert_camera(const scene *s, double pitch, double height, double distance) {
    amble_seat_info seat = scene_seat(s);
    amble_view view = picture_at(s, 1).view;
    amble_vec3 offset = vec_plus(on_screen(0, -distance), vec(0, height, 0));
    double sine = sin(to_radians(pitch));
    double cosine = cos(to_radians(pitch));
    assert_vec_near(view.pivot, seat.camera_pivot, 1e-5);
    assert_vec_near(view.eye, vec_plus(vec_plus(seat.camera_pivot, seat.camera_lead), offset),
                    1e-4);
    assert_vec_near(view.right, on_screen(1, 0), 1e-5);
    assert_vec_near(view.forward, vec_plus(on_screen(0, cosine), vec(0, -sine, 0)), 1e-5);
    assert_vec_near(view.up, vec_plus(on_screen(0, sine), vec(0, cosine, 0)), 1e-5);
}

TEST(the_camera_sits_above_and_behind_its_pivot) {
    scene s = setting_scene();
    hold_key(&s, DOWN, 20);
    assert_camera(&s, 10, 2.25, 8.25);

    amble_camera_config camera;
    assert_ok(amble_camera_get(s.world, s.seat, &camera, sizeof camera));
    camera.pitch = 55;
    camera.height = 12;
    camera.distance = 7;
    assert_ok(amble_camera_set(s.world, s.seat, &camera));
    assert_camera(&s, 55, 12, 7);
    scene_free(&s);
}

TEST(the_matrices_map_the_frustum_to_clip_space) {
    static const struct {
        const char *name;
        double depth, x, y, z;
    } cases[] = {
        {"the near plane's centre", 0.1, 0, 0, -1},
        {"the far plane's top right", 1000, 1, 1, 1},
        {"between them, low and left", 1, -0.5, -1, 0.80018},
    };
    scene s = setting_scene();
    hold_key(&s, RIGHT, 5);
    amble_view view = picture_at(&s, 1).view;
    EACH_CASE(i, cases) {
        double half_height = cases[i].depth * tan(to_radians(25));
        amble_vec3 point = vec_plus(view.eye, vec_times(view.forward, cases[i].depth));
        point = vec_plus(point, vec_times(view.right, cases[i].x * half_height * 16 / 9));
        point = vec_plus(point, vec_times(view.up, cases[i].y * half_height));
        assert_vec_near(project(&view, point), vec(cases[i].x, cases[i].y, cases[i].z), 1e-4);
    }
    scene_free(&s);
}

TEST(poses_are_interpolated_between_the_last_two_ticks) {
    scene s = setting_scene();
    const amble_vec3 nodes[] = {{20, 5, 0}, {30, 9, 0}};
    const float angles[] = {0, 720};
    amble_platform_config config = scene_platform_config(&s, vec(4, 0.5, 4), nodes, angles, 2);
    amble_id platform = scene_add_platform(&s, &config);
    scene_run_frames(&s, 45);
    hold(&s, (hands)KEYS(DOWN, JUMP), 2);
    amble_vec3 hero = scene_hero(&s).position;
    amble_platform_info deck = scene_platform(&s, platform);
    amble_vec3 eye = picture_at(&s, 1).view.eye;
    scene_run(&s, 1);
    amble_platform_info next_deck = scene_platform(&s, platform);
    amble_vec3 next_eye = picture_at(&s, 1).view.eye;

    for (int quarter = 0; quarter <= 4; quarter++) {
        float t = (float)quarter / 4;
        check_case("fraction %g", t);
        assert_vec_near(drawn(&s, s.hero, t).position, mix(hero, scene_hero(&s).position, t), 1e-5);
        assert_vec_near(picture_at(&s, t).view.eye, mix(eye, next_eye, t), 1e-4);
        amble_view_thing thing = drawn(&s, platform, t);
        assert_vec_near(thing.position, mix(deck.position, next_deck.position, t), 1e-4);
        assert_near(remainder(thing.yaw - deck.yaw, 360), (next_deck.yaw - deck.yaw) * t, 1e-3);
        assert_that(thing.on);
    }
    scene_free(&s);
}

TEST(nothing_is_drawn_on_its_way_to_a_teleport_or_a_cut) {
    scene s = setting_scene();
    scene_run(&s, 2);
    assert_ok(amble_actor_teleport(s.world, s.hero, vec(50, 0, 0)));
    assert_ok(amble_camera_set_yaw(s.world, s.seat, setting_yaw() + 90));
    for (int ticks = 0; ticks < 2; ticks++) {
        check_case("after %d ticks", ticks);
        assert_vec_near(drawn(&s, s.hero, 0.5f).position, vec(50, 0, 0), 0.01);
        assert_vec_near(picture_at(&s, 0.5f).view.pivot, vec(50, 0, 0), 0.01);
        assert_vec_near(picture_at(&s, 0.5f).view.right, on_screen(0, 1), 1e-5);
        scene_run(&s, 1);
    }
    scene_free(&s);
}

TEST(a_frozen_world_is_drawn_still) {
    scene s = setting_scene();
    hold_key(&s, DOWN, 5);
    assert_that(!picture_at(&s, 0).view.paused);
    scene_set_flags(&s, AMBLE_GATE_PAUSE, true);
    scene_run(&s, 1);
    assert_that(picture_at(&s, 0).view.paused);
    assert_vec_near(drawn(&s, s.hero, 0).position, scene_hero(&s).position, 0);
    assert_vec_near(picture_at(&s, 0).view.eye, picture_at(&s, 1).view.eye, 0);
    scene_free(&s);
}

TEST(solids_come_before_actors_and_those_that_are_off_do_not_show) {
    scene s = setting_scene();
    amble_id door = scene_add_box(&s, vec(5, 1, 0), vec(1, 2, 3), 30);
    picture p = picture_at(&s, 1);
    assert_same(p.view.thing_count, 3);
    assert_same(p.things[0].kind, AMBLE_KIND_SOLID);
    assert_same(p.things[1].kind, AMBLE_KIND_SOLID);
    assert_same(p.things[2].id, s.hero);
    assert_vec_near(drawn(&s, door, 0).position, vec(5, 1, 0), 0);
    assert_near(drawn(&s, door, 0).yaw, 30, 0);

    assert_ok(amble_solid_set_enabled(s.world, door, false));
    assert_same(picture_at(&s, 1).view.thing_count, 2);
    scene_free(&s);
}

TEST(things_that_do_not_fit_are_counted_and_not_written) {
    scene s = setting_scene();
    amble_view_config config;
    amble_view_defaults(&config, sizeof config);
    for (uint32_t capacity = 0; capacity < 2; capacity++) {
        picture p = {0};
        assert_ok(amble_view_get(s.world, &config, &p.view, sizeof p.view,
                                 capacity ? p.things : NULL, sizeof p.things[0], capacity));
        assert_same(p.view.thing_count, 2);
        assert_same(p.things[capacity].id, 0);
    }
    scene_free(&s);
}

TEST(the_shadow_lies_on_the_first_ground_within_reach) {
    static const struct {
        const char *name;
        amble_vec3 position;
        bool has_ground;
        double ground;
    } cases[] = {
        {"standing", {0, 0, 0}, true, 0},       {"high up", {0, 99, 0}, true, 0},
        {"too high up", {0, 102, 0}, false, 0}, {"above a roof", {10, 9, 0}, true, 5.5},
        {"under a roof", {10, 1, 0}, true, 0},  {"off the edge", {300, 1, 0}, false, 0},
    };
    EACH_CASE(i, cases) {
        scene s = setting_scene();
        scene_add_box(&s, vec(10, 5, 0), vec(4, 1, 4), 0);
        assert_ok(amble_actor_teleport(s.world, s.hero, cases[i].position));
        scene_run(&s, 1);
        amble_view_thing hero = drawn(&s, s.hero, 1);
        assert_same(hero.has_ground, cases[i].has_ground);
        assert_vec_near(hero.foot, hero.position, 0.01);
        if (hero.has_ground) {
            assert_vec_near(hero.ground, vec(hero.position.x, cases[i].ground, 0), 1e-3);
            assert_vec_near(hero.ground_normal, vec(0, 1, 0), 1e-5);
        }
        scene_free(&s);
    }
}

TEST(on_a_slope_the_picture_stands_on_the_ground_beneath) {
    scene s = setting_empty_scene();
    scene_add_ramp(&s, vec(-5, -5, 0), 10, 45, 0);
    scene_add_hero(&s, vec(0, 0.5, 0));
    scene_run_frames(&s, 30);
    amble_view_thing hero = drawn(&s, s.hero, 1);
    amble_vec3 beneath = vec(hero.position.x, hero.position.x, 0);
    assert_near(hero.position.y - beneath.y, 0.5 * (sqrt(2) - 1), 0.015);
    assert_vec_near(hero.foot, beneath, 0.015);
    assert_vec_near(hero.ground, beneath, 1e-3);
    assert_vec_near(hero.ground_normal, vec_unit(vec(-1, 1, 0)), 1e-4);
    scene_free(&s);
}

TEST(over_a_gap_between_planks_the_shadow_stays_on_them) {
    scene s = setting_empty_scene();
    scene_add_floor(&s);
    scene_add_box(&s, vec(-1.1, 4.5, 0), vec(2, 1, 2), 0);
    scene_add_box(&s, vec(1.1, 4.5, 0), vec(2, 1, 2), 0);
    scene_add_hero(&s, vec(0, 5, 0));
    scene_run_frames(&s, 30);
    assert_vec_near(drawn(&s, s.hero, 1).ground, vec(0, 5, 0), 1e-3);
    scene_free(&s);
}

TEST(each_seat_sees_an_actor_from_its_own_side) {
    scene s = setting_scene();
    amble_actor_config config;
    amble_actor_defaults(s.world, &config, sizeof config);
    config.position.x = 5;
    const amble_animation strip = strip_of(AMBLE_STATE_STAND, 32, 0.125f);
    assert_ok(amble_animations_define(s.defs, &strip, 1, &config.animations));
    amble_id rival = 0;
    assert_ok(amble_actor_add(s.world, &config, &rival));
    scene_add_seat(&s, rival);
    assert_ok(amble_camera_set_yaw(s.world, s.seat, setting_yaw() + 135));
    scene_run_frames(&s, 15);
    assert_same(scene_actor(&s, rival).frame, 1);
    assert_same(drawn(&s, rival, 1).direction, 3);
    assert_same(drawn(&s, rival, 1).frame, 3 * 4 + 1);
    assert_same(drawn(&s, rival, 1).length, 4);
    assert_same(drawn(&s, s.hero, 1).length, 0);
    assert_same(drawn(&s, s.hero, 1).state, AMBLE_STATE_STAND);
    scene_free(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(the_camera_sits_above_and_behind_its_pivot),
        RUN(the_matrices_map_the_frustum_to_clip_space),
        RUN(poses_are_interpolated_between_the_last_two_ticks),
        RUN(nothing_is_drawn_on_its_way_to_a_teleport_or_a_cut),
        RUN(a_frozen_world_is_drawn_still),
        RUN(solids_come_before_actors_and_those_that_are_off_do_not_show),
        RUN(things_that_do_not_fit_are_counted_and_not_written),
        RUN(the_shadow_lies_on_the_first_ground_within_reach),
        RUN(on_a_slope_the_picture_stands_on_the_ground_beneath),
        RUN(over_a_gap_between_planks_the_shadow_stays_on_them),
        RUN(each_seat_sees_an_actor_from_its_own_side),
    };
    return run_in_each_setting(tests);
}
