/* Walls, corners, wedges, and getting out of solids. */
#include "course.h"

#include <math.h>

static void add_sheet(course *c, double from_x, double from_z, double to_x, double to_z) {
    course_quad(c, vec(from_x, 0, from_z), vec(from_x, 4, from_z), vec(to_x, 4, to_z),
                vec(to_x, 0, to_z));
}

TEST(a_wall_stops_a_body_head_on_and_slides_it_aslant) {
    static const struct {
        const char *name;
        double way, lean;
        bool stops;
    } cases[] = {{"head-on", 0, 0, true},       {"within the angle", 29, 0, true},
                 {"beyond it", 31, 0, false},   {"grazing", 85, 0, false},
                 {"leaning back", 29, 2, true}, {"leaning back, aslant", 31, 2, false},
                 {"overhanging", 29, -1, true}, {"overhanging, aslant", 45, -1, false}};
    EACH_PLACED_CASE(p, i, cases) {
        course c = course_on_floor(p);
        course_slope(&c, 1, 0, 1 + cases[i].lean, 4, 9);
        course_hero(&c, vec(0, 0, 0));
        course_steer(&c, cases[i].way, 1);
        course_run(&c, 90);
        amble_vec3 before = course_place(&c);
        journey went = course_run(&c, 60);
        double along = cases[i].stops ? 0 : -6.5 * sin(to_radians(cases[i].way));
        assert_vec_near(vec_minus(course_place(&c), before), vec(0, 0, along), 0.005);
        assert_same(went.stopped_ticks, cases[i].stops ? c.at.tick_rate : 0);
        assert_between(went.highest.y, -0.001, 0.001);
        course_free(&c);
    }
}

TEST(seams_in_a_wall_cannot_be_felt) {
    EACH_PLACING(p) {
        course c = course_on_floor(p);
        for (int i = -2; i < 20; i++) {
            course_block(&c, vec(i, 0, -1.5), vec(i + 1, 0.25, -0.5));
            course_block(&c, vec(i + 0.3, 0.25, -1.5), vec(i + 1.3, 3, -0.5));
        }
        course_hero(&c, vec(0, 0, 0));
        course_steer(&c, 55, 1);
        journey went = course_run(&c, 180);
        assert_vec_near(course_place(&c), vec(19.5 * cos(to_radians(55)), 0, 0), 0.01);
        assert_near(went.highest.z - went.lowest.z, 0, 0.001);
        assert_near(went.highest.y, 0, 0.001);
        assert_same(went.airborne_ticks + went.stopped_ticks, 0);
        course_free(&c);
    }
}

TEST(a_body_in_a_corner_is_still_and_leaves_at_once) {
    static const struct {
        const char *name;
        double opening, way, strength;
    } cases[] = {{"narrow", 30, 0, 1},
                 {"narrow, askew", 30, 25, 1},
                 {"very narrow", 8, 0, 1},
                 {"square", 90, 5, 1},
                 {"gently", 60, 0, 0.02}};
    EACH_PLACED_CASE(p, i, cases) {
        course c = course_on_floor(p);
        double half = to_radians(cases[i].opening / 2), rest = -0.5 / sin(half);
        add_sheet(&c, 0, 0, -20 * cos(half), 20 * sin(half));
        add_sheet(&c, 0, 0, -20 * cos(half), -20 * sin(half));
        course_hero(&c, vec(rest - 0.1, 0, 0));
        course_steer(&c, cases[i].way, cases[i].strength);
        course_run(&c, 120);
        assert_near(course_run(&c, 60).longest_tick, 0, 0);
        assert_vec_near(course_place(&c), vec(rest, 0, 0), 0.06);

        double x = course_place(&c).x;
        course_steer(&c, 180, 1);
        journey first_tick = course_run(&c, 60 / c.at.tick_rate);
        assert_near(first_tick.length, 6.5 / c.at.tick_rate, 0.001);
        course_run(&c, 15 - 60 / c.at.tick_rate);
        assert_near(course_place(&c).x, x - 6.5 / 4, 0.005);
        course_free(&c);
    }
}

TEST(a_corner_that_many_triangles_share_is_one_wall) {
    static const struct {
        const char *name;
        double tip;
    } cases[] = {{"at the shin", 0.4}, {"at the waist", 1}};
    EACH_PLACED_CASE(p, i, cases) {
        course c = course_on_floor(p);
        amble_vec3 tip = vec(2, cases[i].tip, 0.35);
        for (int side = 0; side < 200; side++) {
            course_quad(&c, tip, tip, vec(2 + 0.1 * cos(side), cases[i].tip - 0.3, 3),
                        vec(2 + 0.1 * sin(side), cases[i].tip - 0.2, 3));
        }
        course_hero(&c, vec(0, 0, 0));
        course_steer(&c, 0, 1);
        journey went = course_run(&c, 60);
        assert_same(went.airborne_ticks + went.stopped_ticks, 0);
        assert_between(course_place(&c).x, 6.3, 6.5);
        assert_between(course_place(&c).z, -0.16, -0.13);
        course_free(&c);
    }
}

TEST(a_corridor_that_just_fits_is_walked) {
    EACH_PLACING(p) {
        course c = course_on_floor(p);
        add_sheet(&c, -2, 0.5, 20, 0.5);
        add_sheet(&c, -2, -0.5, 20, -0.5);
        course_block(&c, vec(-2, 2, -1), vec(20, 3, 1));
        course_hero(&c, vec(0, 0, 0));
        course_steer(&c, 20, 1);
        assert_same(course_run(&c, 120).stopped_ticks, 0);
        assert_vec_near(course_place(&c), vec(13 * cos(to_radians(20)), 0, 0), 0.01);
        course_free(&c);
    }
}

TEST(a_ceiling_that_comes_down_to_the_head_is_a_wall) {
    static const struct {
        const char *name;
        double tilt, way;
    } cases[] = {{"very slowly", 1, 0},
                 {"very slowly, aslant", 1, 45},
                 {"fast", 30, 0},
                 {"fast, aslant", 30, 45}};
    EACH_PLACED_CASE(p, i, cases) {
        course c = course_on_floor(p);
        double slope = tan(to_radians(cases[i].tilt));
        double height = 1.5 + 0.5 / cos(to_radians(cases[i].tilt));
        course_slope(&c, -2, height + 4 * slope, 4, height - 2 * slope, 1);
        course_hero(&c, vec(0, 0, 0));
        course_steer(&c, cases[i].way, 1);
        course_run(&c, 120);
        assert_same(scene_hero(&c.scene).hit_wall, cases[i].way == 0);
        assert_near(course_place(&c).x, 2, 0.06 + 0.003 / slope);
        assert_near(course_place(&c).z, -13 * sin(to_radians(cases[i].way)), 0.05);
        course_free(&c);
    }
}

TEST(a_jump_along_a_gutter_loses_no_ground) {
    EACH_PLACING(p) {
        course c = course_empty(p);
        course_quad(&c, vec(-9, 0, 0), vec(30, 0, 0), vec(30, 9, 0), vec(-9, 9, 0));
        course_quad(&c, vec(-9, 0, 0), vec(30, 0, 0), vec(30, 9, 4), vec(-9, 9, 4));
        course_hero(&c, vec(0, 4, 0.6));
        course_run(&c, 60);
        course_steer(&c, 0, 1);
        for (int jumps = 0; jumps < 4; jumps++) {
            scene_tap(&c.scene, AMBLE_KEY_SPACE);
            assert_same(course_run(&c, 45).stopped_ticks, 0);
        }
        assert_same(scene_count(&c.scene, AMBLE_EVENT_JUMP), 4);
        assert_near(course_place(&c).x, 19.5, 0.02);
        course_free(&c);
    }
}

TEST(nothing_tunnels_through_a_sheet) {
    EACH_PLACING(p) {
        course c = course_empty(p);
        course_slope(&c, -9, 0, 9, 0, 1);
        add_sheet(&c, 3.7, -9, 3.7, 9);
        scene_tune(&c.scene, "max_fall_speed", 5000);
        scene_tune(&c.scene, "dash_speed", 5000);
        course_hero(&c, vec(0, 50, 0));
        assert_ok(amble_actor_set_velocity(c.scene.world, c.scene.hero, vec(0, -5000, 0)));
        course_run(&c, 3);
        scene_set_flags(&c.scene, AMBLE_MODE_DASHING, true);
        course_run(&c, 6);
        assert_vec_near(course_place(&c), vec(3.2, 0, 0), 0.01);
        course_free(&c);
    }
}

TEST(a_body_in_a_wedge_is_grounded_and_walks_along_it) {
    static const struct {
        const char *name;
        double wall, incline;
    } cases[] = {{"level", 60, 0}, {"narrow", 80, 0}, {"uphill", 65, 12}, {"downhill", 65, -12}};
    EACH_PLACED_CASE(p, i, cases) {
        course c = course_empty(p);
        double rise = 20 * tan(to_radians(cases[i].incline));
        double width = 9 / tan(to_radians(cases[i].wall));
        for (int side = -1; side <= 1; side += 2) {
            course_quad(&c, vec(-20, -rise, 0), vec(20, rise, 0), vec(20, rise + 9, side * width),
                        vec(-20, 9 - rise, side * width));
        }
        course_hero(&c, vec(0, 5, 0.2));
        course_run(&c, 60);
        assert_that(scene_hero(&c.scene).grounded);
        assert_near(course_run(&c, 30).longest_tick, 0, 0);

        amble_vec3 start = course_place(&c);
        course_steer(&c, 0, 1);
        assert_same(course_run(&c, 60).airborne_ticks, 0);
        assert_vec_near(vec_minus(course_place(&c), start), vec(6.5, 6.5 * rise / 20, 0), 0.02);

        course_steer(&c, 90, 1);
        journey pressed = course_run(&c, 30);
        assert_same(pressed.airborne_ticks, 0);
        assert_near(pressed.longest_tick, 0, 0);

        course_steer(&c, 0, 0);
        scene_tap(&c.scene, AMBLE_KEY_SPACE);
        assert_near(course_run(&c, 30).highest.y - pressed.highest.y, 1.25, 0.005);
        course_free(&c);
    }
}

TEST(a_shaft_that_just_fits_holds_nobody_up) {
    EACH_PLACING(p) {
        for (int way = 0; way <= 90; way += 15) {
            check_case("%s, at %d degrees", placings[p].name, way);
            course c = course_on_floor(p);
            for (int beam = 0; beam < 8; beam++) {
                course_block(&c, vec(-9, 0.75 * beam, 0.5), vec(30, 0.75 * beam + 0.3, 3));
                course_block(&c, vec(-9, 0.75 * beam, -3), vec(30, 0.75 * beam + 0.3, -0.5));
            }
            course_hero(&c, vec(0, 0, 0));
            course_steer(&c, way, 1);
            for (int jumps = 0; jumps < 30; jumps++) {
                scene_tap(&c.scene, AMBLE_KEY_SPACE);
                assert_between(course_run(&c, 6).highest.y, -0.005, 1.255);
            }
            course_free(&c);
        }
    }
}

TEST(sliding_round_the_end_of_a_cliff_is_never_faster_than_walking) {
    EACH_PLACING(p) {
        for (int start = 0; start < 10; start++) {
            check_case("%s, start %d", placings[p].name, start);
            course c = course_on_floor(p);
            course_quad(&c, vec(0, 0, -4), vec(0, 0, 0), vec(0, 0.2, 0), vec(0, 0.2, -4));
            course_quad(&c, vec(0, 0.2, -4), vec(0, 0.2, 0), vec(1, 1.628, 0), vec(1, 1.628, -4));
            course_quad(&c, vec(0, 0, 0), vec(0, 0.2, 0), vec(1, 1.628, 0), vec(1, 0, 0));
            course_hero(&c, vec(-0.5, 0, -0.616 - start / 100.0));
            course_steer(&c, -60, 1);
            assert_between(course_run(&c, 24).longest_tick, 0, 6.5 / c.at.tick_rate + 0.01);
            assert_between(course_place(&c).z, 1, 2);
            course_free(&c);
        }
    }
}

TEST(a_body_that_is_too_tall_for_its_place_slides_out_and_not_through) {
    EACH_PLACING(p) {
        course c = course_on_floor(p);
        course_block(&c, vec(-6, 1.9, -6), vec(3, 2.4, 6));
        course_hero(&c, vec(0, 0, 0));
        course_run(&c, 6);
        assert_near(course_place(&c).y, 0, 0.001);
        assert_near(course_place(&c).x, 3.3, 0.02);
        assert_near(course_place(&c).z, 0, 0.7);
        course_free(&c);
    }
}

TEST(a_body_in_a_pit_of_three_walls_can_jump) {
    EACH_PLACING(p) {
        course c = course_empty(p);
        for (int side = 0; side < 3; side++) {
            course_quad(&c, vec(0, 0, 0), vec(0, 0, 0), vec_turned(vec(5, 6, 0), 120 * side),
                        vec_turned(vec(5, 6, 0), 120 * side + 120));
        }
        course_hero(&c, vec(0.3, 4, 0.2));
        course_run(&c, 60);
        /* Each wall is 2.5 out at a height of 6, so the centre rests 1.3 above the tip. */
        assert_vec_near(course_place(&c), vec(0, 0.8, 0), 0.01);
        scene_tap(&c.scene, AMBLE_KEY_SPACE);
        assert_near(course_run(&c, 30).highest.y, 2.05, 0.01);
        course_free(&c);
    }
}

TEST(a_body_placed_inside_leaves_by_the_shortest_way) {
    static const struct {
        const char *name;
        amble_vec3 min, max, out;
    } cases[] = {
        {"in a wall's face", {0.2f, 0, -9}, {9, 9, 9}, {-0.3f, 0, 0}},
        {"deep in a wall", {-1, 0, -9}, {9, 9, 9}, {-1.5f, 0, 0}},
        {"under a slab's top", {-9, 0, -9}, {9, 0.8f, 9}, {0, 0.8f, 0}},
        {"where down is barred by the floor", {-9, 1.5f, -2}, {9, 9, 9}, {0, 0, -2.5f}},
        {"in a huge block", {-70, 0, -70}, {70, 30, 20}, {0, -3, 0}},
    };
    EACH_PLACED_CASE(p, i, cases) {
        /* A mesh has no inside. */
        if (placings[p].meshes && i > 0) continue;
        course c = course_on_floor(p);
        scene_tune(&c.scene, "gravity", 0);
        course_block(&c, cases[i].min, cases[i].max);
        course_hero(&c, vec(0, 0, 0));
        scene_run(&c.scene, 1);
        assert_vec_near(course_place(&c), cases[i].out, 0.01);
        course_free(&c);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(a_wall_stops_a_body_head_on_and_slides_it_aslant),
        RUN(seams_in_a_wall_cannot_be_felt),
        RUN(a_body_in_a_corner_is_still_and_leaves_at_once),
        RUN(a_corner_that_many_triangles_share_is_one_wall),
        RUN(a_corridor_that_just_fits_is_walked),
        RUN(a_ceiling_that_comes_down_to_the_head_is_a_wall),
        RUN(a_jump_along_a_gutter_loses_no_ground),
        RUN(nothing_tunnels_through_a_sheet),
        RUN(a_body_in_a_wedge_is_grounded_and_walks_along_it),
        RUN(a_shaft_that_just_fits_holds_nobody_up),
        RUN(sliding_round_the_end_of_a_cliff_is_never_faster_than_walking),
        RUN(a_body_that_is_too_tall_for_its_place_slides_out_and_not_through),
        RUN(a_body_in_a_pit_of_three_walls_can_jump),
        RUN(a_body_placed_inside_leaves_by_the_shortest_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
