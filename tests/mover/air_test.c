/* Jumps and falls among solids. */
#include "course.h"

#include <math.h>

TEST(a_jump_rises_its_full_height_beside_anything) {
    static const struct {
        const char *name;
        double top, slope;
    } cases[] = {{"a low step", 0.15, 0}, {"a step", 0.34, 0}, {"a block", 0.8, 0},
                 {"a ledge", 1.2, 0},     {"a wall", 5, 0},    {"uphill", 0, 20}};
    EACH_PLACED_CASE(p, i, cases) {
        for (int way = 0; way <= 60; way += 30) {
            course c = course_on_floor(p);
            if (cases[i].top > 0) course_bar(&c, 0.5, 30, cases[i].top);
            course_slope(&c, 0.2, 0, 20.2, 20 * tan(to_radians(cases[i].slope)), 8);
            course_hero(&c, vec(0, 0, 0));
            course_steer(&c, way, 1);
            scene_tap(&c.scene, AMBLE_KEY_SPACE);
            journey went = course_run(&c, 15);
            assert_near(went.highest.y, 1.25, 0.002);
            assert_same(scene_hero(&c.scene).state, AMBLE_STATE_FALL);
            assert_same(scene_count(&c.scene, AMBLE_EVENT_LAND), 0);
            course_free(&c);
        }
    }
}

TEST(a_jump_gains_a_ledge_within_reach_and_no_higher_one) {
    static const struct {
        const char *name;
        double top, way;
        bool gains;
    } cases[] = {{"within reach", 1.2, 0, true},
                 {"within reach, aslant", 1.2, 55, true},
                 {"too high", 1.5, 0, false},
                 {"too high, aslant", 1.5, 35, false}};
    EACH_PLACED_CASE(p, i, cases) {
        for (int tenths = 5; tenths <= 14; tenths++) {
            course c = course_on_floor(p);
            course_bar(&c, tenths / 10.0, 30, cases[i].top);
            course_hero(&c, vec(0, 0, 0));
            course_steer(&c, cases[i].way, 1);
            scene_tap(&c.scene, AMBLE_KEY_SPACE);
            assert_between(course_run(&c, 60).highest.y, 1.24, 1.252);
            assert_near(course_place(&c).y, cases[i].gains ? cases[i].top : 0, 0.001);
            course_free(&c);
        }
    }
}

TEST(a_ceiling_ends_a_rise_at_once_and_does_not_turn_the_body_aside) {
    static const struct {
        const char *name;
        double tilt, strength;
    } cases[] = {{"flat", 0, 1},
                 {"barely tilted", 1, 0},
                 {"tilted", 5, 0},
                 {"steeply tilted", 45, 0},
                 {"running under one that sinks", -5, 1},
                 {"running under one that climbs", 10, 1}};
    EACH_PLACED_CASE(p, i, cases) {
        course c = course_on_floor(p);
        double slope = tan(to_radians(cases[i].tilt));
        double height = 2 + 0.5 / cos(to_radians(cases[i].tilt));
        course_slope(&c, -1.5, height - 1.5 * slope, 4, height + 4 * slope, 1);
        course_hero(&c, vec(0, 0, 0));
        course_steer(&c, 0, cases[i].strength);
        scene_tap(&c.scene, AMBLE_KEY_SPACE);
        journey went = course_run(&c, 6);
        assert_near(went.highest.y, 0.5, 0.005 + cases[i].strength * fabs(slope) * 0.65);
        assert_that(scene_hero(&c.scene).velocity.y <= 0);
        assert_same(went.stopped_ticks + course_run(&c, 12).stopped_ticks, 0);
        assert_vec_near(course_place(&c), vec(6.5 * 0.3 * cases[i].strength, 0, 0), 0.005);
        course_free(&c);
    }
}

TEST(a_fall_follows_the_parabola_into_the_speed_cap) {
    EACH_PLACING(p) {
        course c = course_on_floor(p);
        course_hero(&c, vec(0, 40, 0));
        course_run(&c, 15);
        assert_near(course_place(&c).y, 40 - 1.25, 0.002);
        course_run(&c, 45);
        assert_near(course_place(&c).y, 40 - 5 - 10, 0.002);
        course_run(&c, 90);
        assert_near(course_place(&c).y, 0, 0.001);
        assert_same(scene_count(&c.scene, AMBLE_EVENT_LAND), 1);
        assert_near(scene_event(&c.scene, AMBLE_EVENT_LAND, 0).event.value, 20, 0.001);
        course_free(&c);
    }
}

TEST(the_weakest_gravity_still_adds_up) {
    EACH_PLACING(p) {
        course c = course_on_floor(p);
        scene_tune(&c.scene, "gravity", 0.002);
        course_hero(&c, vec(0, 5, 0));
        course_run(&c, 60);
        assert_near(scene_hero(&c.scene).velocity.y, -0.002, 0.00001);
        course_free(&c);
    }
}

TEST(a_body_lands_where_it_falls) {
    static const struct {
        const char *name;
        double top, edge, rest_x, rest_y;
    } cases[] = {
        {"on a ledge's edge", 2, 0.3, 0, 1.9},
        {"on a step's edge, steeply", 0.35, 0.45, 0, 0.068},
        {"past a ledge's edge", 2, 0.45, -0.05, 0},
    };
    EACH_PLACED_CASE(p, i, cases) {
        course c = course_on_floor(p);
        course_bar(&c, cases[i].edge, 9, cases[i].top);
        course_hero(&c, vec(0, 6, 0));
        course_run(&c, 60);
        assert_vec_near(course_place(&c), vec(cases[i].rest_x, cases[i].rest_y, 0), 0.003);
        assert_that(scene_hero(&c.scene).grounded);
        course_free(&c);
    }
}

TEST(a_change_to_other_solids_takes_no_landing_away) {
    course c = course_on_floor(0);
    amble_id door = course_bar(&c, 50, 51, 3);
    course_hero(&c, vec(0, 0, 0));
    for (uint32_t drops = 1; drops <= 100; drops++) {
        assert_ok(
            amble_actor_teleport(c.scene.world, c.scene.hero, vec(0, 0.05 + drops * 0.005, 0)));
        for (uint32_t tick = 0; tick < 20; tick++) {
            assert_ok(amble_solid_set_enabled(c.scene.world, door, tick % 2));
            scene_run(&c.scene, 1);
        }
        assert_same(scene_count(&c.scene, AMBLE_EVENT_LAND), drops);
    }
    course_free(&c);
}

TEST(a_flier_is_lifted_by_a_hill_and_stays_airborne) {
    EACH_PLACING(p) {
        course c = course_on_floor(p);
        course_slope(&c, 2, 0, 12, 5, 4);
        course_hero(&c, vec(0, 0, 0));
        scene_set_flags(&c.scene, AMBLE_MODE_FLYING, true);
        course_steer(&c, 0, 1);
        assert_same(course_run(&c, 180).airborne_ticks, 3 * c.at.tick_rate);
        assert_vec_near(course_place(&c), vec(9.75, 7.75 / 2 + 0.059, 0), 0.02);
        course_free(&c);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(a_jump_rises_its_full_height_beside_anything),
        RUN(a_jump_gains_a_ledge_within_reach_and_no_higher_one),
        RUN(a_ceiling_ends_a_rise_at_once_and_does_not_turn_the_body_aside),
        RUN(a_fall_follows_the_parabola_into_the_speed_cap),
        RUN(the_weakest_gravity_still_adds_up),
        RUN(a_body_lands_where_it_falls),
        RUN(a_change_to_other_solids_takes_no_landing_away),
        RUN(a_flier_is_lifted_by_a_hill_and_stays_airborne),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
