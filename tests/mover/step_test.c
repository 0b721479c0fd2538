/* What is a step, and what is not. */
#include "course.h"

static const double speed = 6.5 / 60; /* a frame */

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

static void add_ramp_with_flank(course *c, double degrees) {
    double top = 6 * slope_of(degrees);
    course_quad(c, vec(0, 0, 0), vec(0, 0, -4), vec(6, top, -4), vec(6, top, 0));
    course_quad(c, vec(0, 0, 0), vec(6, top, 0), vec(6, 0, 0), vec(6, 0, 0));
}

TEST(a_ramps_flank_is_entered_where_it_is_as_high_as_a_step) {
    static const struct {
        const char *name;
        double slope, height;
        bool enters;
    } cases[] = {{"gentle", 10, 0.34, true},
                 {"gentle, over", 10, 0.37, false},
                 {"steep", 30, 0.34, true},
                 {"steep, over", 30, 0.37, false}};
    EACH_PLACED_CASE(p, i, cases) {
        course c = course_on_floor(p);
        add_ramp_with_flank(&c, cases[i].slope);
        course_hero(&c, vec(cases[i].height / slope_of(cases[i].slope), 0, 1));
        course_steer(&c, 90, 1);
        assert_same(course_run(&c, 24).airborne_ticks, 0);
        if (cases[i].enters) {
            assert_near(course_place(&c).z, -1.6, 0.01);
        } else {
            assert_between(course_place(&c).z, 0.4, 0.6);
        }
        course_free(&c);
    }
}

/* Downhill along the flank until its edge is low enough to be a step; then straight back. */
TEST(a_body_that_steps_onto_a_ramps_edge_can_walk_back) {
    EACH_PLACING(p) {
        for (int way = 150; way <= 178; way += 4) {
            check_case("%s, at %d degrees", placings[p].name, way);
            course c = course_on_floor(p);
            add_ramp_with_flank(&c, 26.6);
            course_hero(&c, vec(2, 0, 0.5));
            course_steer(&c, way, 1);
            amble_vec3 before = course_place(&c);
            for (int tick = 0; tick < c.at.tick_rate && course_place(&c).y < 0.01; tick++) {
                before = course_place(&c);
                scene_run(&c.scene, 1);
            }
            amble_vec3 start = course_place(&c), back = vec_minus(before, start);
            course_steer(&c, atan2f(-back.z, back.x) / to_radians(1), 1);
            course_run(&c, 6);
            assert_between(course_place(&c).x - start.x, 0.1, 1);
            course_free(&c);
        }
    }
}

TEST(a_seam_in_a_thin_wall_is_no_step) {
    EACH_PLACING(p) {
        for (int way = 35; way <= 85; way += 5) {
            check_case("%s, at %d degrees", placings[p].name, way);
            course c = course_on_floor(p);
            course_quad(&c, vec(1, 0, 0), vec(1, 0, -3), vec(1.1, 3, -3), vec(1.1, 3, 0));
            course_sized_hero(&c, vec(0.3, 0, 0.2), 0.6, 0.8);
            course_steer(&c, way, 1);
            assert_near(course_run(&c, 30).highest.y, 0, 0.01);
            course_free(&c);
        }
    }
}

TEST(a_skirting_is_no_step_for_a_floor_behind_its_wall) {
    EACH_PLACING(p) {
        course c = course_on_floor(p);
        course_bar(&c, 1, 5, 0.3);
        course_slope(&c, 1.15, 0.3, 1.15, 4, 1);
        course_hero(&c, vec(0, 0, 0));
        course_steer(&c, 50, 1);
        assert_near(course_run(&c, 60).highest.y, 0, 0.001);
        course_free(&c);
    }
}

TEST(a_moulding_under_a_ledge_does_not_make_it_a_step) {
    EACH_PLACING(p) {
        course c = course_on_floor(p);
        course_bar(&c, 2, 9, 0.7);
        course_bar(&c, 1.97, 2, 0.45);
        course_sized_hero(&c, vec(0, 0, 0), 0.95, 0.35);
        course_steer(&c, 0, 1);
        assert_near(course_run(&c, 60).highest.y, 0, 0.001);
        course_free(&c);
    }
}

TEST(stairs_are_climbed_along_a_steep_stringer) {
    EACH_PLACING(p) {
        for (int tenths = 0; tenths <= 4; tenths++) {
            check_case("%s, %d tenths higher", placings[p].name, tenths);
            course c = course_on_floor(p);
            add_stairs(&c, 12, 0.2, 0.4);
            double low = -1.2 + tenths / 10.0;
            course_quad(&c, vec(-1, low, -0.2), vec(7, low + 4, -0.2), vec(7, low + 4.6, -0.7),
                        vec(-1, low + 0.6, -0.7));
            course_hero(&c, vec(0, 0, 0));
            course_steer(&c, 8, 1);
            journey went = course_run(&c, 45);
            assert_same(went.airborne_ticks + went.stopped_ticks, 0);
            assert_between(course_place(&c).x, 4.5, 5);
            course_free(&c);
        }
    }
}

TEST(a_cleft_is_walked_out_of_unless_it_is_deeper_than_a_step) {
    static const struct {
        const char *name;
        double width;
        bool gets_out;
    } cases[] = {
        {"narrow", 0.9, true}, {"as deep as a step", 0.975, true}, {"deeper", 0.99, false}};
    EACH_PLACED_CASE(p, i, cases) {
        course c = course_on_floor(p);
        course_bar(&c, -5, 0, 2);
        course_bar(&c, cases[i].width, 2, 6);
        scene_tune(&c.scene, "wall_stop_angle", 0);
        course_hero(&c, vec(-1, 2, 0));
        course_steer(&c, 10, 1);
        course_run(&c, 45);
        assert_near(course_place(&c).x, cases[i].width - 0.5, 0.002);
        course_steer(&c, 190, 1);
        assert_same(course_run(&c, 30).airborne_ticks, 0);
        assert_same(course_place(&c).x < -1, cases[i].gets_out);
        course_free(&c);
    }
}

TEST(a_gap_between_floors_is_crossed_unless_it_is_deeper_than_a_step) {
    static const struct {
        const char *name;
        double width;
        bool crosses;
    } cases[] = {{"narrow", 0.8, true}, {"as deep as a step", 0.95, true}, {"deeper", 0.97, false}};
    EACH_PLACED_CASE(p, i, cases) {
        course c = course_on_floor(p);
        course_bar(&c, -5, 0, 2);
        course_bar(&c, cases[i].width, 9, 2);
        course_hero(&c, vec(cases[i].width / 2, 2, 0));
        course_run(&c, 30);
        course_steer(&c, 0, 1);
        assert_same(course_run(&c, 30).airborne_ticks, 0);
        assert_same(course_place(&c).x > 3, cases[i].crosses);
        course_free(&c);
    }
}

TEST(a_step_past_a_wide_gap_is_climbed_at_any_speed) {
    static const struct {
        const char *name;
        double gap, rise;
        bool climbs;
    } cases[] = {{"high", 0.51, 0.3, true},
                 {"higher", 0.55, 0.34, true},
                 {"over", 0.55, 0.37, false},
                 {"low", 0.7, 0.1, true}};
    EACH_PLACED_CASE(p, i, cases) {
        for (int fifths = 1; fifths <= 5; fifths += 4) {
            course c = course_on_floor(p);
            course_bar(&c, -5, 0, 2);
            course_bar(&c, cases[i].gap, 30, 2 + cases[i].rise);
            course_hero(&c, vec(-0.3, 2, 0));
            course_steer(&c, 0, fifths / 5.0);
            course_run(&c, 120);
            assert_same(course_place(&c).x > 2, cases[i].climbs);
            course_free(&c);
        }
    }
}

TEST(a_step_beside_an_overhanging_wall_is_climbed_while_sliding) {
    EACH_PLACING(p) {
        course c = course_on_floor(p);
        course_bar(&c, 1, 19, 0.3);
        course_quad(&c, vec(-5, 0, -0.5), vec(19, 0, -0.5), vec(19, 4, 0.95), vec(-5, 4, 0.95));
        course_hero(&c, vec(-1, 0, 0.6));
        course_steer(&c, 30, 1);
        assert_same(course_run(&c, 60).stopped_ticks, 0);
        assert_near(course_place(&c).y, 0.3, 0.001);
        course_free(&c);
    }
}

TEST(a_slot_in_a_ledge_lifts_no_jump) {
    EACH_PLACING(p) {
        for (int wait = 0; wait < 24; wait += 4) {
            check_case("%s, after %d frames", placings[p].name, wait);
            course c = course_on_floor(p);
            course_block(&c, vec(3, 0, 0.4), vec(9, 1.5, 5));
            course_block(&c, vec(3, 0, -5), vec(9, 1.5, -0.4));
            course_hero(&c, vec(0, 0, 0));
            course_steer(&c, 0, 1);
            course_run(&c, wait);
            scene_tap(&c.scene, AMBLE_KEY_SPACE);
            assert_between(course_run(&c, 60).highest.y, 1.2, 1.251);
            assert_near(course_place(&c).y, 0, 0.001);
            course_free(&c);
        }
    }
}

TEST(a_passage_that_narrows_lifts_nobody_onto_its_kerb) {
    EACH_PLACING(p) {
        course c = course_on_floor(p);
        course_block(&c, vec(-2, 0, 0.5), vec(20, 0.42, 3));
        course_quad(&c, vec(-2, 0, -0.7), vec(20, 0, 0), vec(20, 3, 0), vec(-2, 3, -0.7));
        course_hero(&c, vec(0, 0, -0.05));
        course_steer(&c, 0, 1);
        assert_near(course_run(&c, 120).highest.y, 0, 0.001);
        course_free(&c);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(steps_are_climbed_up_to_their_limit),
        RUN(a_step_is_measured_between_its_two_surfaces),
        RUN(stairs_are_walked_up_and_down_without_leaving_them),
        RUN(a_wall_with_narrow_ledges_is_no_staircase),
        RUN(planks_with_gaps_are_walked_up_and_down),
        RUN(a_sill_is_walked_over),
        RUN(a_step_under_a_low_ceiling_is_a_wall),
        RUN(a_ramps_flank_is_entered_where_it_is_as_high_as_a_step),
        RUN(a_body_that_steps_onto_a_ramps_edge_can_walk_back),
        RUN(a_seam_in_a_thin_wall_is_no_step),
        RUN(a_skirting_is_no_step_for_a_floor_behind_its_wall),
        RUN(a_moulding_under_a_ledge_does_not_make_it_a_step),
        RUN(stairs_are_climbed_along_a_steep_stringer),
        RUN(a_cleft_is_walked_out_of_unless_it_is_deeper_than_a_step),
        RUN(a_gap_between_floors_is_crossed_unless_it_is_deeper_than_a_step),
        RUN(a_step_past_a_wide_gap_is_climbed_at_any_speed),
        RUN(a_step_beside_an_overhanging_wall_is_climbed_while_sliding),
        RUN(a_slot_in_a_ledge_lifts_no_jump),
        RUN(a_passage_that_narrows_lifts_nobody_onto_its_kerb),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
