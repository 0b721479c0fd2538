/* Props are stood on, pushed, steered and carried. */
#include "scene.h"

#include <math.h>

static const double rates[] = {20, 60, 240};
static const float side = 1.2f;

static amble_id add_crate(scene *s, amble_vec3 position, bool pushable) {
    amble_actor_config config;
    amble_actor_defaults(s->world, &config, sizeof config);
    assert_ok(amble_box_define(s->defs, vec(side, side, side), &config.shape));
    config.position = position;
    config.radius = side / 2;
    config.height = side;
    config.pushable = pushable;
    amble_id crate = 0;
    assert_ok(amble_actor_add(s->world, &config, &crate));
    return crate;
}

static scene scene_at_rate(double rate) {
    scene s = scene_on_floor();
    check_case("at %g ticks a second", rate);
    scene_tune(&s, "tick_rate", rate);
    return s;
}

static amble_vec3 place_of(const scene *s, amble_id actor) {
    return scene_actor(s, actor).position;
}

TEST(one_that_is_not_pushable_is_a_wall_and_can_be_stood_on) {
    scene s = scene_on_floor();
    amble_id crate = add_crate(&s, vec(2, 0, 0), false);
    scene_press(&s, AMBLE_KEY_RIGHT);
    scene_run(&s, 60);
    assert_that(scene_hero(&s).hit_wall);
    assert_near(scene_hero(&s).position.x, 2 - side / 2 - 0.5, 0.05);
    scene_tap(&s, AMBLE_KEY_SPACE);
    while (scene_hero(&s).position.x < 1.6 && amble_world_tick(s.world) < 100) scene_run(&s, 1);
    scene_release(&s, AMBLE_KEY_RIGHT);
    scene_run(&s, 60);
    assert_same(scene_hero(&s).riding, crate);
    assert_vec_near(place_of(&s, crate), vec(2, 0, 0), 0);
    assert_same(amble_count(s.world, AMBLE_KIND_SOLID), 1);
    scene_free(&s);
}

TEST(a_walker_pushes_it_straight_and_smoothly_at_the_push_speed) {
    for (size_t r = 0; r < COUNT(rates); r++) {
        scene s = scene_at_rate(rates[r]);
        amble_id crate = add_crate(&s, vec(2, 0, 0), true);
        scene_stick(&s, 1, 0.1);
        scene_run_frames(&s, 30);
        for (int tick = 0; tick < rates[r]; tick++) {
            amble_vec3 was = place_of(&s, crate), hero_was = scene_hero(&s).position;
            scene_run(&s, 1);
            assert_vec_near(vec_minus(place_of(&s, crate), was), vec(2.5 / rates[r], 0, 0), 1e-4);
            assert_vec_near(vec_minus(scene_hero(&s).position, hero_was), vec(2.5 / rates[r], 0, 0),
                            1e-3);
            assert_same(scene_hero(&s).state, AMBLE_STATE_WALK);
        }
        scene_stick(&s, 0, 0);
        scene_run(&s, 2);
        amble_vec3 rest = place_of(&s, crate);
        scene_run(&s, 60);
        assert_vec_near(place_of(&s, crate), rest, 0);
        scene_free(&s);
    }
}

TEST(a_wall_or_another_crate_stops_it) {
    for (int against_crate = 0; against_crate < 2; against_crate++) {
        scene s = scene_on_floor();
        amble_id crate = add_crate(&s, vec(2, 0, 0), true);
        if (against_crate) {
            add_crate(&s, vec(5, 0, 0), true);
        } else {
            scene_add_box(&s, vec(5, 1, 0), vec(side, 2, 9), 0);
        }
        scene_press(&s, AMBLE_KEY_RIGHT);
        scene_run(&s, 200);
        assert_vec_near(place_of(&s, crate), vec(5 - side, 0, 0), 0.01);
        assert_between(scene_hero(&s).position.x, 2.6, 5 - 1.5 * side - 0.49);
        assert_same(scene_count(&s, AMBLE_EVENT_CRUSHED), 0);
        scene_free(&s);
    }
}

TEST(it_presses_a_plate_and_returns_to_its_start_when_lost) {
    scene s = scene_empty(NULL);
    scene_add_box(&s, vec(0, -0.5, 0), vec(12, 1, 12), 0);
    scene_add_hero(&s, vec(0, 0, 0));
    amble_id crate = add_crate(&s, vec(2, 0, 0), true), plate = 0;
    amble_trigger_config config;
    amble_trigger_defaults(&config, sizeof config);
    config.center = vec(5, 0, 0);
    config.plate = true;
    assert_ok(amble_trigger_add(s.world, &config, &plate));
    scene_press(&s, AMBLE_KEY_RIGHT);
    while (scene_actor(&s, crate).grounded || amble_world_tick(s.world) == 0) {
        assert_between(amble_world_tick(s.world), 0, 300);
        scene_run(&s, 1);
    }
    assert_same(scene_event(&s, AMBLE_EVENT_ENTER, 0).event.subject, crate);
    scene_release(&s, AMBLE_KEY_RIGHT);
    scene_run(&s, 120);
    assert_same(scene_event(&s, AMBLE_EVENT_FELL, 0).event.subject, crate);
    assert_vec_near(place_of(&s, crate), vec(2, 0, 0), 0.001);
    scene_free(&s);
}

TEST(one_that_returns_onto_somebody_moves_them_out) {
    scene s = scene_on_floor();
    amble_id crate = add_crate(&s, vec(5, 0, 0), true);
    scene_run(&s, 5);
    assert_ok(amble_actor_teleport(s.world, crate, vec(0.1, 0, 0)));
    scene_run(&s, 60);
    assert_vec_near(place_of(&s, crate), vec(0.1, 0, 0), 0.001);
    assert_between(vec_length(vec_minus(scene_hero(&s).position, vec(0.1, 0, 0))), 1.09, 1.3);
    scene_free(&s);
}

TEST(riders_of_riders_keep_their_places_on_a_turning_lift) {
    for (size_t r = 0; r < COUNT(rates); r++) {
        scene s = scene_empty(NULL);
        check_case("at %g ticks a second", rates[r]);
        scene_tune(&s, "tick_rate", rates[r]);
        const amble_vec3 nodes[] = {{0, -0.25f, 0}, {9, 5, 3}};
        amble_platform_config config =
            scene_platform_config(&s, vec(8, 0.5, 8), nodes, (float[]){0, 200}, 2);
        amble_id lift = scene_add_platform(&s, &config);
        /* The topmost comes first, so that slots are no help. */
        const amble_vec3 places[] = {{2, 2 * side, 1}, {2, side, 1}, {2, 0, 1}, {-2, 0, -1}};
        amble_id riders[4] = {scene_add_hero(&s, places[0])};
        for (int i = 1; i < 4; i++) riders[i] = add_crate(&s, places[i], true);
        for (int tick = 0; tick < 7 * rates[r]; tick++) {
            scene_run(&s, 1);
            amble_platform_info deck = scene_platform(&s, lift);
            for (int i = 0; i < 4; i++) {
                amble_vec3 local =
                    vec_turned(vec_minus(place_of(&s, riders[i]), deck.position), -deck.yaw);
                assert_vec_near(local, vec_plus(places[i], vec(0, 0.25, 0)), 0.001);
                assert_same(scene_actor(&s, riders[i]).riding, i < 2 ? riders[i + 1] : lift);
            }
            assert_same(scene_hero(&s).state, AMBLE_STATE_STAND);
        }
        scene_free(&s);
    }
}

TEST(a_stack_is_pushed_as_one_and_falls_when_its_base_is_removed) {
    scene s = scene_on_floor();
    amble_id top = add_crate(&s, vec(2, side, 0), true), base = add_crate(&s, vec(2, 0, 0), true);
    scene_press(&s, AMBLE_KEY_RIGHT);
    scene_run(&s, 120);
    scene_release(&s, AMBLE_KEY_RIGHT);
    scene_run(&s, 30);
    assert_between(place_of(&s, base).x, 6, 7);
    assert_vec_near(place_of(&s, top), vec_plus(place_of(&s, base), vec(0, side, 0)), 0.001);
    assert_ok(amble_remove(s.world, base));
    scene_run(&s, 30);
    assert_near(place_of(&s, top).y, 0, 0.001);
    scene_free(&s);
}

TEST(as_a_focus_it_walks_with_the_keys_and_carries_who_stands_on_it) {
    scene s = scene_empty(NULL);
    scene_add_floor(&s);
    scene_add_hero(&s, vec(0, side, 0));
    amble_id crate = add_crate(&s, vec(0, 0, 0), false);
    assert_ok(amble_seat_set_focus(s.world, s.seat, crate));
    assert_ok(amble_camera_set_yaw(s.world, s.seat, 90));
    scene_press(&s, AMBLE_KEY_UP);
    scene_run(&s, 60);
    assert_vec_near(place_of(&s, crate), vec(-6.5, 0, 0), 0.001);
    assert_vec_near(scene_hero(&s).position, vec(-6.5, side, 0), 0.001);
    scene_free(&s);
}

TEST(a_platform_pushes_it_and_queries_and_views_meet_its_shape) {
    scene s = scene_on_floor();
    amble_id crate = add_crate(&s, vec(0, 0, -6), false);
    const amble_vec3 nodes[] = {{-4, 1, -6}, {4, 1, -6}};
    amble_platform_config config = scene_platform_config(&s, vec(2, 2, 4), nodes, NULL, 2);
    config.mode = AMBLE_PLATFORM_LOOP;
    scene_add_platform(&s, &config);
    scene_run(&s, 120);
    assert_vec_near(place_of(&s, crate), vec(5 + side / 2, 0, -6), 0.01);

    amble_hit hit;
    assert_ok(amble_cast_ray(s.world, vec(9, 1.15, -6.55), vec(-9, 0, 0), NULL, &hit, sizeof hit));
    assert_same(hit.id, crate);
    assert_near(hit.point.x, 5 + side, 0.01);
    amble_view_config moment;
    amble_view_defaults(&moment, sizeof moment);
    amble_view view;
    amble_view_thing things[4];
    assert_ok(amble_view_get(s.world, &moment, &view, sizeof view, things, sizeof things[0], 4));
    assert_same(view.thing_count, 4);
    assert_same(things[1].id, crate);
    assert_near(things[1].position.y, side / 2, 0.001);
    scene_free(&s);
}

TEST(it_is_pushed_up_a_step_and_the_walker_follows) {
    for (size_t i = 0; i < 4 * COUNT(rates); i++) {
        scene s = scene_at_rate(rates[i % COUNT(rates)]);
        size_t twentieths = 4 + i / COUNT(rates);
        double rise = (double)twentieths / 20;
        check_case("case %zu", i);
        scene_add_box(&s, vec(14, rise / 2, 0), vec(20, rise, 9), 0);
        amble_id crate = add_crate(&s, vec(2, 0, 0), true);
        scene_press(&s, AMBLE_KEY_RIGHT);
        scene_run_frames(&s, 240);
        assert_between(place_of(&s, crate).x, 10, 12.5);
        assert_near(scene_hero(&s).position.y, rise, 0.001);
        scene_free(&s);
    }
}

TEST(it_stops_at_people_and_crushes_nobody) {
    for (int steered = 0; steered < 2; steered++) {
        scene s = scene_on_floor();
        scene_add_box(&s, vec(7, 1, 0), vec(1, 2, 9), 0);
        amble_id crate = add_crate(&s, vec(2, 0, 0), true),
                 other = scene_add_actor(&s, vec(5.5, 0, 0));
        if (steered) assert_ok(amble_seat_set_focus(s.world, s.seat, crate));
        scene_press(&s, AMBLE_KEY_RIGHT);
        scene_run(&s, 200);
        assert_same(scene_count(&s, AMBLE_EVENT_CRUSHED), 0);
        assert_vec_near(place_of(&s, other), vec(5.5, 0, 0), 0.003);
        assert_between(place_of(&s, crate).x, 4.28, 4.41);
        scene_free(&s);
    }
}

TEST(a_long_one_stops_with_its_end_at_a_wall) {
    scene s = scene_on_floor();
    scene_add_box(&s, vec(9.1, 1, 0), vec(0.2, 2, 9), 0);
    amble_actor_config config;
    assert_ok(amble_actor_get_config(s.world, add_crate(&s, vec(0, 0, 20), true), &config,
                                     sizeof config));
    assert_ok(amble_box_define(s.defs, vec(4, side, side), &config.shape));
    config.position = vec(3, 0, 0);
    amble_id beam = 0;
    assert_ok(amble_actor_add(s.world, &config, &beam));
    scene_press(&s, AMBLE_KEY_RIGHT);
    scene_run(&s, 300);
    assert_between(place_of(&s, beam).x, 6.95, 7.01);
    scene_free(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(one_that_is_not_pushable_is_a_wall_and_can_be_stood_on),
        RUN(a_walker_pushes_it_straight_and_smoothly_at_the_push_speed),
        RUN(a_wall_or_another_crate_stops_it),
        RUN(it_presses_a_plate_and_returns_to_its_start_when_lost),
        RUN(one_that_returns_onto_somebody_moves_them_out),
        RUN(riders_of_riders_keep_their_places_on_a_turning_lift),
        RUN(a_stack_is_pushed_as_one_and_falls_when_its_base_is_removed),
        RUN(as_a_focus_it_walks_with_the_keys_and_carries_who_stands_on_it),
        RUN(a_platform_pushes_it_and_queries_and_views_meet_its_shape),
        RUN(it_is_pushed_up_a_step_and_the_walker_follows),
        RUN(it_stops_at_people_and_crushes_nobody),
        RUN(a_long_one_stops_with_its_end_at_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
