/* Slopes, steps, seams and ledges. */
#include "course.h"

#include <math.h>

static const double speed = 6.5 / 60; /* a frame */

static double slope_of(double degrees) {
    return tan(to_radians(degrees));
}

/* The height of a capsule on a slope that rises from the origin. */
static double height_on(double degrees, double x) {
    return x * slope_of(degrees) + 0.5 * (1 / cos(to_radians(degrees)) - 1);
}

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

TEST(steps_are_climbed_up_to_their_limit) {
    static const struct {
        const char *name;
        double radius, step_height, riser;
        bool climbs;
    } cases[] = {
        {"at the limit", 0.5, 0.35, 0.35, true},
        {"over it", 0.5, 0.35, 0.361, false},
        {"low", 0.5, 0.35, 0.1, true},
        {"thin body", 0.2, 0.35, 0.35, true},
        {"thin body, over", 0.2, 0.35, 0.361, false},
        {"wide body", 1.5, 0.35, 0.35, true},
        {"wide body, over", 1.5, 0.35, 0.361, false},
        {"long legs", 0.5, 0.8, 0.8, true},
        {"long legs, over", 0.5, 0.8, 0.811, false},
        {"no stepping", 0.5, 0, 0.05, false},
    };
    static const double ways[][2] = {{0, 1}, {0, 0.05}, {45, 1}, {45, 0.05}, {80, 1}, {-60, 0.1}};
    EACH_PLACED_CASE(p, i, cases) {
        for (size_t w = 0; w < COUNT(ways); w++) {
            course c = course_on_floor(p);
            course_bar(&c, cases[i].radius, 40, cases[i].riser);
            course_sized_hero(&c, vec(0, 0, 0), cases[i].radius, cases[i].step_height);
            course_steer(&c, ways[w][0], ways[w][1]);
            double inward = speed * ways[w][1] * cos(to_radians(ways[w][0]));
            journey went = course_run(&c, 3 + (cases[i].radius + 0.1) / inward);
            assert_near(course_place(&c).y, cases[i].climbs ? cases[i].riser : 0, 0.003);
            assert_same(went.airborne_ticks, 0);
            if (cases[i].climbs) assert_same(went.stopped_ticks, 0);
            course_free(&c);
        }
    }
}

TEST(a_step_is_measured_between_its_two_surfaces) {
    static const struct {
        const char *name;
        double approach, gap, bevel, tread_slope, riser;
        bool climbs;
    } cases[] = {
        {"uphill", 30, 0, 0, 0, 0.35, true},       {"uphill, over", 30, 0, 0, 0, 0.37, false},
        {"downhill", -30, 0, 0, 0, 0.35, true},    {"downhill, over", -30, 0, 0, 0, 0.37, false},
        {"past a gap", 0, 0.2, 0, 0, 0.35, true},  {"past a gap, over", 0, 0.2, 0, 0, 0.37, false},
        {"bevelled", 0, 0, 0.25, 0, 0.35, true},   {"bevelled, over", 0, 0, 0.25, 0, 0.37, false},
        {"onto a slope", 0, 0, 0, 48, 0.35, true}, {"onto a slope, over", 0, 0, 0, 48, 0.37, false},
        {"onto a cliff", 0, 0, 0, 60, 0.3, false},
    };
    EACH_PLACED_CASE(p, i, cases) {
        course c = course_empty(p);
        double riser = cases[i].riser, bevel = cases[i].bevel;
        course_slope(&c, -6, -6 * slope_of(cases[i].approach), -cases[i].gap, 0, 1);
        course_slope(&c, 0, 0, bevel, riser, 1);
        course_slope(&c, bevel, riser, bevel + 9, riser + 9 * slope_of(cases[i].tread_slope), 1);
        course_hero(&c, vec(-3, height_on(cases[i].approach, -3), 0));
        course_steer(&c, 0, 1);
        assert_same(course_run(&c, 60).airborne_ticks, 0);
        if (cases[i].climbs) {
            assert_near(course_place(&c).x, 3.5, 0.01);
        } else {
            assert_between(course_place(&c).x, -0.6, -0.1);
        }
        course_free(&c);
    }
}

static void add_stairs(course *c, int count, double rise, double tread) {
    for (int i = 0; i < count; i++) course_bar(c, 1 + i * tread, 30, (i + 1) * rise);
}

TEST(stairs_are_walked_up_and_down_without_leaving_them) {
    static const struct {
        const char *name;
        double rise, tread, way, strength;
    } cases[] = {{"steepest", 0.35, 0.25, 0, 1},
                 {"steepest, aslant", 0.35, 0.25, 50, 1},
                 {"steepest, slowly", 0.35, 0.25, 0, 0.1},
                 {"broad", 0.35, 0.9, 20, 1},
                 {"ordinary", 0.3, 0.5, 0, 1},
                 {"easy", 0.2, 0.35, 10, 0.6},
                 {"small", 0.12, 0.15, 0, 1}};
    EACH_PLACED_CASE(p, i, cases) {
        course c = course_on_floor(p);
        add_stairs(&c, 8, cases[i].rise, cases[i].tread);
        course_hero(&c, vec(0, 0, 0));
        double inward = speed * cases[i].strength * cos(to_radians(cases[i].way));
        double frames = 3 * ceil((1.2 + 8 * cases[i].tread) / inward / 3);
        for (int back = 0; back < 2; back++) {
            course_steer(&c, cases[i].way + 180 * back, cases[i].strength);
            journey went = course_run(&c, frames);
            assert_same(went.airborne_ticks + went.stopped_ticks, 0);
            assert_near(course_place(&c).x, back ? 0 : frames * inward, 0.02);
            assert_near(course_place(&c).y, back ? 0 : 8 * cases[i].rise, 0.001);
        }
        course_free(&c);
    }
}

TEST(a_wall_with_narrow_ledges_is_no_staircase) {
    EACH_PLACING(p) {
        course c = course_on_floor(p);
        add_stairs(&c, 8, 0.3, 0.1);
        course_hero(&c, vec(0, 0, 0));
        course_steer(&c, 40, 1);
        assert_between(course_run(&c, 120).highest.y, 0, 0.005);
        course_free(&c);
    }
}

TEST(planks_with_gaps_are_walked_up_and_down) {
    static const struct {
        const char *name;
        double gap, rise;
    } cases[] = {{"level", 0.1, 0},
                 {"level, wide apart", 0.7, 0},
                 {"rising", 0.3, 0.1},
                 {"open stairs", 0.1, 0.3}};
    EACH_PLACED_CASE(p, i, cases) {
        course c = course_empty(p);
        for (int plank = 0; plank < 30; plank++) {
            double x = plank * (0.3 + cases[i].gap), y = plank * cases[i].rise;
            course_block(&c, vec(x - 0.15, y - 0.05, -2), vec(x + 0.15, y, 2));
        }
        course_hero(&c, vec(0, 0.5, 0));
        course_run(&c, 30);
        double start = course_place(&c).x;
        for (int back = 0; back < 2; back++) {
            course_steer(&c, 180 * back, 1);
            assert_same(course_run(&c, 60).airborne_ticks, 0);
            assert_near(course_place(&c).x - start, back ? 0 : 6.5, 0.01);
        }
        course_free(&c);
    }
}

TEST(a_sill_is_walked_over) {
    EACH_PLACING(p) {
        course c = course_on_floor(p);
        course_bar(&c, 2, 2.05, 0.3);
        course_hero(&c, vec(0, 0, 0));
        course_steer(&c, 0, 1);
        assert_same(course_run(&c, 60).airborne_ticks, 0);
        assert_vec_near(course_place(&c), vec(6.5, 0, 0), 0.005);
        course_free(&c);
    }
}

TEST(a_step_under_a_low_ceiling_is_a_wall) {
    EACH_PLACING(p) {
        course c = course_on_floor(p);
        course_bar(&c, 2, 9, 0.3);
        course_block(&c, vec(-9, 2.1, -40), vec(9, 3, 40));
        course_hero(&c, vec(0, 0, 0));
        course_steer(&c, 45, 1);
        assert_between(course_run(&c, 120).highest.y, 0, 0.11);
        assert_between(course_place(&c).x, 1.4, 1.7);
        assert_near(course_place(&c).z, -120 * speed * sqrt(0.5), 0.1);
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
        /* A wall of meshes does not meet this yet; see the mover's limits. */
        if (cases[i].is_wall && placings[p].meshes) continue;
        course whole = course_of_row(p, cases[i].is_wall, 1);
        course cut = course_of_row(p, cases[i].is_wall, 20);
        course_steer(&whole, cases[i].way, 1);
        course_steer(&cut, cases[i].way, 1);
        for (int tick = 0; tick < 4 * cut.at.tick_rate && course_place(&whole).x < 18; tick++) {
            scene_run(&whole.scene, 1);
            scene_run(&cut.scene, 1);
            assert_vec_near(course_place(&cut), course_place(&whole), 0.001);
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
        RUN(steps_are_climbed_up_to_their_limit),
        RUN(a_step_is_measured_between_its_two_surfaces),
        RUN(stairs_are_walked_up_and_down_without_leaving_them),
        RUN(a_wall_with_narrow_ledges_is_no_staircase),
        RUN(planks_with_gaps_are_walked_up_and_down),
        RUN(a_sill_is_walked_over),
        RUN(a_step_under_a_low_ceiling_is_a_wall),
        RUN(seams_in_a_floor_cannot_be_felt),
        RUN(the_path_along_twenty_boxes_is_the_path_along_one),
        RUN(a_body_rolls_over_a_ledge_and_falls_past_the_slope_limit),
        RUN(a_body_is_placed_on_ground_that_is_close),
        RUN(a_body_placed_in_a_frozen_world_stands_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
