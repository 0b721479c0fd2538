/* Slopes, seams and ledges. */
#include "course.h"

#include <math.h>

static const double speed = 6.5 / 60; /* a frame */

TEST(speed_on_a_slope_is_the_same_every_way) {
    static const struct {
        const char *name;
        double slope, way;
    } cases[] = {{"up", 50, 0}, {"down", 50, 180}, {"across", 49, 90}, {"aslant", 30, 215}};
    EACH_PLACED_CASE(p, i, cases) {
        course c = course_empty(p);
        course_slope(&c, 0, 0, 20, 20 * slope_of(cases[i].slope), 12);
        course_hero(&c, vec(10, height_on(cases[i].slope, 10), 0));
        course_steer(&c, cases[i].way, 1);
        journey went = course_run(&c, 60);
        amble_vec3 end = vec_plus(vec(10, 0, 0), vec_turned(vec(60 * speed, 0, 0), cases[i].way));
        end.y = (float)height_on(cases[i].slope, end.x);
        assert_vec_near(course_place(&c), end, 0.005);
        assert_same(went.airborne_ticks + went.stopped_ticks, 0);
        course_free(&c);
    }
}

TEST(an_idle_body_does_not_slide) {
    static const struct {
        const char *name;
        double slope;
        bool stays;
    } cases[] = {
        {"moderate", 30, true}, {"just walkable", 49, true}, {"just too steep", 51, false}};
    EACH_PLACED_CASE(p, i, cases) {
        course c = course_on_floor(p);
        course_slope(&c, 0, 0, 20, 20 * slope_of(cases[i].slope), 1);
        amble_vec3 start = vec(10, height_on(cases[i].slope, 10), 0);
        course_hero(&c, start);
        course_run(&c, 3);
        assert_same(course_run(&c, 3600).longest_tick == 0, cases[i].stays);
        assert_same(vec_length(vec_minus(course_place(&c), start)) < 0.001, cases[i].stays);
        assert_that(scene_hero(&c.scene).grounded);
        course_free(&c);
    }
}

TEST(a_mesh_just_within_the_slope_limit_is_climbed_from_the_floor) {
    static const struct {
        const char *name;
        double way;
        int cuts;
    } cases[] = {{"head-on", 0, 1},
                 {"aslant", 50, 1},
                 {"in small triangles", 0, 24},
                 {"in small triangles, aslant", 40, 24}};
    EACH_PLACED_CASE(p, i, cases) {
        course c = course_on_floor(p);
        course_slope(&c, 2, 0, 8, 6 * slope_of(49), cases[i].cuts);
        course_hero(&c, vec(0, 0, 0));
        course_steer(&c, cases[i].way, 1);
        journey went = course_run(&c, 60);
        assert_near(course_place(&c).y, height_on(49, 6.5 * cos(to_radians(cases[i].way)) - 2),
                    0.01);
        assert_same(went.airborne_ticks + went.stopped_ticks, 0);
        course_free(&c);
    }
}

TEST(steep_ground_is_not_climbed_by_walking_or_jumping) {
    static const struct {
        const char *name;
        double slope, way;
        int cuts;
    } cases[] = {{"just too steep", 51, 0, 1},
                 {"just too steep, aslant", 51, 50, 1},
                 {"in small triangles", 51, 0, 24},
                 {"in small triangles, aslant", 51, 40, 24},
                 {"a cliff", 80, 45, 24}};
    EACH_PLACED_CASE(p, i, cases) {
        course c = course_on_floor(p);
        course_slope(&c, 2, 0, 2 + 4 / slope_of(cases[i].slope), 4, cases[i].cuts);
        course_hero(&c, vec(0, 0, 0));
        course_steer(&c, cases[i].way, 1);
        assert_between(course_run(&c, 60).highest.y, 0, 0.005);
        for (int jumps = 0; jumps < 30; jumps++) {
            scene_tap(&c.scene, AMBLE_KEY_SPACE);
            assert_between(course_run(&c, 6).highest.y, -0.005, 1.255);
        }
        course_free(&c);
    }
}

TEST(the_corner_between_two_steep_slopes_is_not_climbed) {
    EACH_PLACING(p) {
        course c = course_on_floor(p);
        double top = 10 * slope_of(52);
        course_slope(&c, 2, 0, 12, top, 1);
        course_quad(&c, vec(-9, 0, -2), vec(20, 0, -2), vec(20, top, -12), vec(-9, top, -12));
        course_hero(&c, vec(0, 0, 0));
        course_steer(&c, 45, 1);
        for (int jumps = 0; jumps < 50; jumps++) {
            scene_tap(&c.scene, AMBLE_KEY_SPACE);
            assert_between(course_run(&c, 6).highest.y, -0.005, 1.255);
        }
        course_free(&c);
    }
}

TEST(a_crest_does_not_launch_a_dash) {
    EACH_PLACING(p) {
        course c = course_on_floor(p);
        double top = 4 * slope_of(45);
        course_slope(&c, 2, 0, 6, top, 1);
        course_slope(&c, 6, top, 8, top, 1);
        course_slope(&c, 8, top, 12, 0, 1);
        course_slope(&c, 13, 0, 15, 2, 1);
        course_slope(&c, 15, 2, 17, 0, 1);
        course_hero(&c, vec(0, 0, 0));
        scene_set_flags(&c.scene, AMBLE_MODE_DASHING, true);
        assert_same(course_run(&c, 96).airborne_ticks, 0);
        assert_vec_near(course_place(&c), vec(20, 0, 0), 0.01);
        course_free(&c);
    }
}

TEST(a_dash_leaves_a_crest_only_over_a_drop) {
    static const struct {
        const char *name;
        double beyond;
        bool falls;
    } cases[] = {{"onto a flat", 0, false}, {"down a slope", 49, false}, {"off a cliff", 51, true}};
    EACH_PLACED_CASE(p, i, cases) {
        course c = course_on_floor(p);
        double top = 12 * slope_of(30);
        course_slope(&c, 2, 0, 14, top, 1);
        course_slope(&c, 14, top, 19, top - 5 * slope_of(cases[i].beyond), 1);
        course_hero(&c, vec(0, 0, 0));
        scene_set_flags(&c.scene, AMBLE_MODE_DASHING, true);
        journey went = course_run(&c, 84);
        assert_same(went.airborne_ticks > 0, cases[i].falls);
        assert_between(went.highest.y, top - 0.2, top + 0.001);
        assert_near(course_place(&c).x, 17.5, 0.01);
        course_free(&c);
    }
}

TEST(seams_in_a_floor_cannot_be_felt) {
    EACH_PLACING(p) {
        course c = course_empty(p);
        for (int i = -1; i < 20; i++) {
            course_block(&c, vec(i, -1, -1), vec(i + 1, 0, 0));
            course_block(&c, vec(i + 0.5, -1, 0), vec(i + 1.5, 0, 1));
        }
        course_hero(&c, vec(0, 0, 0));
        course_steer(&c, 0, 1);
        journey went = course_run(&c, 120);
        assert_near(went.highest.y - went.lowest.y, 0, 0.001);
        assert_vec_near(course_place(&c), vec(13, 0, 0), 0.005);
        assert_same(went.airborne_ticks + went.stopped_ticks, 0);
        course_free(&c);
    }
}

/* A floor or a wall along +x, of `count` boxes. */
static course course_of_row(size_t placing_index, bool is_wall, int count) {
    course c = is_wall ? course_on_floor(placing_index) : course_empty(placing_index);
    for (int i = 0; i < count; i++) {
        double from = 20.0 * i / count - 1, to = 20.0 * (i + 1) / count - 1;
        if (is_wall) {
            course_block(&c, vec(from, 0, -1.5), vec(to, 3, -0.5));
        } else {
            course_block(&c, vec(from, -1, -9), vec(to, 0, 9));
        }
    }
    course_hero(&c, vec(0, 0, 0));
    return c;
}

TEST(the_path_along_twenty_boxes_is_the_path_along_one) {
    static const struct {
        const char *name;
        bool is_wall;
        double way;
    } cases[] = {{"a floor", false, 0}, {"a floor, aslant", false, 20}, {"a wall", true, 45}};
    EACH_PLACED_CASE(p, i, cases) {
        /* Far out, rounding bends a wall of twenty meshes, and that adds up along it. */
        bool is_same_shape =
            !cases[i].is_wall || !placings[p].meshes || vec_length(placings[p].origin) < 100;
        course whole = course_of_row(p, cases[i].is_wall, 1);
        course cut = course_of_row(p, cases[i].is_wall, 20);
        course_steer(&whole, cases[i].way, 1);
        course_steer(&cut, cases[i].way, 1);
        for (int tick = 0; tick < 4 * cut.at.tick_rate && course_place(&whole).x < 18; tick++) {
            amble_vec3 apart = vec_minus(course_place(&cut), course_place(&whole));
            scene_run(&whole.scene, 1);
            scene_run(&cut.scene, 1);
            assert_vec_near(vec_minus(course_place(&cut), course_place(&whole)), apart, 0.0002);
            if (is_same_shape) assert_vec_near(course_place(&cut), course_place(&whole), 0.001);
        }
        assert_between(course_place(&cut).x, 17.999, 18.4);
        course_free(&whole);
        course_free(&cut);
    }
}

TEST(a_body_rolls_over_a_ledge_and_falls_past_the_slope_limit) {
    static const struct {
        const char *name;
        double drop;
        bool falls;
    } cases[] = {{"a cliff", 5, true}, {"just over a step", 0.38, true}, {"a step", 0.35, false}};
    EACH_PLACED_CASE(p, i, cases) {
        course c = course_on_floor(p);
        course_bar(&c, -5, 0, cases[i].drop);
        course_hero(&c, vec(-0.1, cases[i].drop, 0));
        course_steer(&c, 0, 0.05);
        assert_same(course_run(&c, 87).airborne_ticks, 0); /* 48 degrees over the edge */
        double x = course_place(&c).x;
        assert_near(course_place(&c).y, cases[i].drop - 0.5 + sqrt(0.25 - x * x), 0.001);
        assert_same(course_run(&c, 9).airborne_ticks > 0, cases[i].falls);
        course_run(&c, 60);
        assert_near(course_place(&c).y, 0, 0.001);
        course_free(&c);
    }
}

TEST(a_body_is_placed_on_ground_that_is_close) {
    static const struct {
        const char *name;
        double height;
        bool grounded;
    } cases[] = {{"just above", 0.009, true}, {"just in", -0.009, true}, {"higher", 0.2, false}};
    EACH_PLACED_CASE(p, i, cases) {
        course c = course_on_floor(p);
        course_hero(&c, vec(0, cases[i].height, 0));
        scene_tap(&c.scene, AMBLE_KEY_SPACE);
        scene_run(&c.scene, 1);
        assert_same(scene_count(&c.scene, AMBLE_EVENT_JUMP), cases[i].grounded);
        assert_same(scene_count(&c.scene, AMBLE_EVENT_LAND), 0);
        course_free(&c);
    }
}

TEST(a_body_placed_in_a_frozen_world_stands_too) {
    course c = course_on_floor(0);
    course_hero(&c, vec(0, 0, 0));
    scene_set_flags(&c.scene, AMBLE_GATE_PAUSE, true);
    assert_same(course_run(&c, 3).airborne_ticks, 0);
    course_free(&c);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(speed_on_a_slope_is_the_same_every_way),
        RUN(an_idle_body_does_not_slide),
        RUN(a_mesh_just_within_the_slope_limit_is_climbed_from_the_floor),
        RUN(steep_ground_is_not_climbed_by_walking_or_jumping),
        RUN(the_corner_between_two_steep_slopes_is_not_climbed),
        RUN(a_crest_does_not_launch_a_dash),
        RUN(a_dash_leaves_a_crest_only_over_a_drop),
        RUN(seams_in_a_floor_cannot_be_felt),
        RUN(the_path_along_twenty_boxes_is_the_path_along_one),
        RUN(a_body_rolls_over_a_ledge_and_falls_past_the_slope_limit),
        RUN(a_body_is_placed_on_ground_that_is_close),
        RUN(a_body_placed_in_a_frozen_world_stands_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
