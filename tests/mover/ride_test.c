/* Platforms that carry, push and crush, and what follows a crush or a fall. */
#include "course.h"

#include <math.h>

static const amble_vec3 deck = {4, 0.5f, 4};

static amble_vec3 place_on(const course *c, amble_id platform) {
    amble_platform_info info = scene_platform(&c->scene, platform);
    return vec_turned(vec_minus(scene_hero(&c->scene).position, info.position), -info.yaw);
}

TEST(a_rider_keeps_its_place_through_many_reversals) {
    static const struct {
        const char *name;
        amble_vec3 to;
        double turn, speed;
    } cases[] = {
        {"to and fro", {3, 2, 1}, 0, 50},          {"a lift", {0, 5, 0}, 0, 35},
        {"faster than a fall", {0, 60, 0}, 0, 90}, {"turning", {2, 4, 0}, 400, 40},
        {"all in one tick", {30, 9, 0}, 90, 1000},
    };
    EACH_PLACED_CASE(p, i, cases) {
        course c = course_on_floor(p);
        amble_platform_config config =
            course_path(&c, vec(4, 0.2, 4), vec(0, 2, 0), cases[i].to, cases[i].turn);
        config.speed = (float)cases[i].speed;
        amble_id platform = scene_add_platform(&c.scene, &config);
        course_hero(&c, vec(1.5, 2.1, -1));
        while (scene_count(&c.scene, AMBLE_EVENT_PLATFORM_STOP) < 100) {
            scene_run(&c.scene, 1);
            amble_actor_info hero = scene_hero(&c.scene);
            assert_vec_near(place_on(&c, platform), vec(1.5, 0.1, -1), 0.001);
            assert_same(hero.riding, platform);
            assert_same(hero.state, AMBLE_STATE_STAND);
            assert_vec_near(hero.heading, vec_turned(vec(1, 0, 0), c.at.yaw), 0.00001);
        }
        course_free(&c);
    }
}

TEST(a_rider_keeps_its_place_when_a_deck_turns_round_at_full_speed) {
    static const struct {
        const char *name;
        amble_vec3 velocity;
    } cases[] = {{"to and fro", {3, 0, 0}}, {"up and down", {0, 6, 0}}};
    EACH_PLACED_CASE(p, i, cases) {
        course c = course_empty(p);
        amble_id platform = course_shuttle(&c, vec(4, 0.2, 4), vec(0, 0, 0), cases[i].velocity, 60);
        amble_id lever = scene_add_switch(&c.scene, true);
        assert_ok(amble_connect(c.scene.world, platform, lever, true));
        course_hero(&c, vec(1.5, 0.1, -1));
        course_run(&c, 30);
        for (int reversals = 0; reversals < 100; reversals++) {
            assert_ok(amble_switch_set(c.scene.world, lever, reversals % 2 == 1));
            for (int tick = 0; tick < c.at.tick_rate / 4; tick++) {
                scene_run(&c.scene, 1);
                amble_actor_info hero = scene_hero(&c.scene);
                assert_near(vec_length(scene_platform(&c.scene, platform).velocity),
                            vec_length(cases[i].velocity), 0.02);
                assert_vec_near(place_on(&c, platform), vec(1.5, 0.1, -1), 0.001);
                assert_that(hero.grounded);
                assert_same(hero.state, AMBLE_STATE_STAND);
            }
        }
        course_steer(&c, 180, 1);
        course_run(&c, 6);
        assert_same(scene_hero(&c.scene).state, AMBLE_STATE_WALK);
        assert_vec_near(place_on(&c, platform), vec(0.85, 0.1, -1), 0.003);
        course_free(&c);
    }
}

TEST(a_restored_rider_goes_on_as_if_it_had_never_been_saved) {
    EACH_PLACING(p) {
        course twins[2];
        for (int i = 0; i < 2; i++) {
            twins[i] = course_on_floor(p);
            amble_platform_config config =
                course_path(&twins[i], deck, vec(0, 2, 0), vec(5, 3, 0), 90);
            scene_add_platform(&twins[i].scene, &config);
            course_hero(&twins[i], vec(-1.5, 2.25, 0));
        }
        scene *saved = &twins[0].scene, *fresh = &twins[1].scene;
        scene_press(saved, AMBLE_KEY_D);
        course_run(&twins[0], 12);
        assert_that(scene_hero(saved).riding);
        scene_copy_state(saved, fresh);
        for (int tick = 0; tick < 2 * twins[0].at.tick_rate; tick++) {
            scene_run(saved, 1);
            scene_run(fresh, 1);
            assert_same(amble_world_hash(fresh->world), amble_world_hash(saved->world));
        }
        assert_same(scene_hero(fresh).riding, 0);
        for (int i = 0; i < 2; i++) course_free(&twins[i]);
    }
}

TEST(a_wall_holds_a_rider_back_without_crushing_it) {
    static const struct {
        const char *name;
        double lean, frames;
    } cases[] = {{"upright", 0, 120}, {"leaning back", 2, 120}, {"on a fast deck", 0, 6}};
    EACH_PLACED_CASE(p, i, cases) {
        course c = course_on_floor(p);
        course_slope(&c, 3, 2.26, 3 + cases[i].lean, 6.26, 1);
        course_shuttle(&c, deck, vec(0, 2, 0), vec(20, 2, 0), cases[i].frames);
        course_hero(&c, vec(0, 2.25, 0));
        journey went = course_run(&c, 150);
        assert_between(went.highest.x, 2.49, 2.5 + cases[i].lean * 0.1 + 0.001);
        assert_near(went.highest.y, 2.25, 0.003);
        assert_near(course_place(&c).y, 0, 0.001);
        assert_same(scene_count(&c.scene, AMBLE_EVENT_CRUSHED), 0);
        course_free(&c);
    }
}

TEST(a_platform_pushes_and_never_holds_by_its_side) {
    static const struct {
        const char *name;
        amble_vec3 size;
        double height, frames;
    } cases[] = {
        {"at the waist", {4, 0.5f, 4}, 1, 100},
        {"at the head", {4, 0.5f, 4}, 2, 100},
        {"at the ankle", {4, 0.5f, 4}, 0.05, 100},
        {"thin and fast", {0.01f, 3, 4}, 1.5, 3},
    };
    EACH_PLACED_CASE(p, i, cases) {
        course c = course_on_floor(p);
        course_shuttle(&c, cases[i].size, vec(-5, cases[i].height, 0), vec(5, cases[i].height, 0),
                       cases[i].frames);
        course_hero(&c, vec(0, 0, 0));
        for (int frames = 0; frames < 120; frames += 3) {
            journey went = course_run(&c, 3);
            assert_near(went.highest.y - went.lowest.y, 0, 0.002);
            assert_same(scene_hero(&c.scene).riding, 0);
            assert_vec_near(scene_hero(&c.scene).velocity, vec(0, 0, 0), 0);
        }
        assert_between(course_place(&c).x - 5 - cases[i].size.x / 2, 0.42, 0.51);
        assert_same(scene_count(&c.scene, AMBLE_EVENT_CRUSHED), 0);
        course_free(&c);
    }
}

TEST(a_squeezed_body_is_crushed_once_and_comes_back_beside_the_platform) {
    static const struct {
        const char *name;
        amble_vec3 from, to;
        double frames;
        uint32_t crushes;
    } cases[] = {
        {"from above", {0, 5, 0}, {0, 0.3f, 0}, 100, 1},
        {"from above, fast", {0, 9, 0}, {0, 0.3f, 0}, 3, 1},
        {"stopping at its head", {0, 5, 0}, {0, 2.25f, 0}, 60, 0},
        {"against a wall", {-4, 1, 0}, {0.9f, 1, 0}, 100, 1},
        {"just up to a wall", {-4, 1, 0}, {0, 1, 0}, 100, 0},
    };
    EACH_PLACED_CASE(p, i, cases) {
        course c = course_on_floor(p);
        course_slope(&c, 3, 0, 3, 9, 1);
        course_shuttle(&c, deck, cases[i].from, cases[i].to, cases[i].frames);
        course_hero(&c, vec(0, 0, 0));
        journey went = course_run(&c, 150);
        assert_same(scene_count(&c.scene, AMBLE_EVENT_CRUSHED), cases[i].crushes);
        assert_same(scene_count(&c.scene, AMBLE_EVENT_RESPAWN), cases[i].crushes);
        assert_between(went.lowest.y, -0.003, 0.001);
        assert_between(went.highest.x, 0, 2.503);
        assert_between(vec_length(course_place(&c)), 0, 4.2);
        course_free(&c);
    }
}

TEST(whether_a_squeeze_crushes_does_not_depend_on_its_speed) {
    static const struct {
        const char *name;
        double floor_slope;
        amble_vec3 from, to;
        uint32_t crushes;
    } cases[] = {
        {"from above, on a gentle slope", 10, {0, 3, 0}, {0, 1.5f, 0}, 1},
        {"from above, on a steep one", 40, {0, 3, 0}, {0, 2, 0}, 0},
        {"by a slab above the step", 0, {-3, 0.15f, 0}, {0.9f, 0.15f, 0}, 1},
        {"by a slab just above the step", 0, {-3, 0.112f, 0}, {0.9f, 0.112f, 0}, 1},
        {"by a slab that is a step", 0, {-3, 0.05f, 0}, {0.9f, 0.05f, 0}, 0},
    };
    EACH_PLACED_CASE(p, i, cases) {
        for (int frames = 6; frames < 400; frames *= 4) {
            course c = course_empty(p);
            double rise = 9 * tan(to_radians(cases[i].floor_slope));
            course_slope(&c, -9, -rise, 9, rise, 1);
            course_slope(&c, 3, -9, 3, 9, 1);
            course_shuttle(&c, deck, cases[i].from, cases[i].to, frames);
            course_hero(&c, vec(0, 0.5 / cos(to_radians(cases[i].floor_slope)) - 0.5, 0));
            course_run(&c, frames + 3);
            assert_same(scene_count(&c.scene, AMBLE_EVENT_CRUSHED), cases[i].crushes);
            course_free(&c);
        }
    }
}

TEST(a_lift_crushes_its_rider_against_a_ceiling) {
    EACH_PLACING(p) {
        course c = course_on_floor(p);
        course_slope(&c, -9, 5, 9, 5, 1);
        course_shuttle(&c, deck, vec(0, -0.25, 0), vec(0, 4.5, 0), 60);
        course_hero(&c, vec(0, 0, 0));
        journey went = course_run(&c, 90);
        assert_same(scene_count(&c.scene, AMBLE_EVENT_CRUSHED), 1);
        assert_between(went.highest.y, 2.7, 3.003);
        assert_near(course_place(&c).y, 0, 0.001);
        course_free(&c);
    }
}

TEST(a_sinking_lift_leaves_its_rider_on_the_floor) {
    EACH_PLACING(p) {
        course c = course_on_floor(p);
        course_shuttle(&c, deck, vec(0, 2, 0), vec(0, -3, 0), 30);
        course_hero(&c, vec(0, 2.25, 0));
        journey went = course_run(&c, 60);
        assert_same(went.airborne_ticks + scene_hero(&c.scene).riding, 0);
        assert_between(went.lowest.y, -0.003, 0.001);
        course_free(&c);
    }
}

TEST(leaving_a_platform_adds_its_velocity_only_when_asked) {
    static const struct {
        const char *name;
        bool keeps;
        double behind;
    } cases[] = {{"by default", false, 1.5}, {"kept", true, 0}};
    EACH_PLACED_CASE(p, i, cases) {
        course c = course_on_floor(p);
        scene_tune(&c.scene, "keep_platform_velocity", cases[i].keeps);
        amble_id platform = course_shuttle(&c, deck, vec(0, 2, 0), vec(30, 2, 0), 600);
        course_hero(&c, vec(0, 2.25, 0));
        course_run(&c, 30);
        scene_tap(&c.scene, AMBLE_KEY_SPACE);
        course_run(&c, 15);
        assert_same(scene_hero(&c.scene).riding, 0);
        course_run(&c, 45);
        assert_same(scene_hero(&c.scene).riding, platform);
        assert_near(place_on(&c, platform).x, -cases[i].behind, 0.16);
        course_free(&c);
    }
}

TEST(a_fall_returns_a_body_to_where_it_stood_but_not_to_the_lip) {
    EACH_PLACING(p) {
        course c = course_empty(p);
        scene_tune(&c.scene, "respawn_delay", 30);
        course_block(&c, vec(-5, -1, -5), vec(5, 0, 5));
        course_hero(&c, vec(0, 0, 3));
        course_steer(&c, 0, 1);
        course_run(&c, 60);
        course_steer(&c, 0, 0);
        assert_between(course_run(&c, 75).lowest.y, -22.1, -21);
        assert_that(scene_hero(&c.scene).respawning);
        course_run(&c, 30);
        assert_same(scene_event(&c.scene, AMBLE_EVENT_RESPAWN, 0).tick -
                        scene_event(&c.scene, AMBLE_EVENT_FELL, 0).tick,
                    c.at.tick_rate / 2);
        assert_between(course_place(&c).x, 4, 4.56);
        assert_vec_near(course_place(&c), vec(4.3, 0, 3), 0.5);
        assert_that(scene_hero(&c.scene).grounded);
        course_free(&c);
    }
}

TEST(a_body_whose_last_ground_is_gone_returns_to_its_start) {
    EACH_PLACING(p) {
        course c = course_empty(p);
        course_block(&c, vec(-2, -1, -2), vec(2, 0, 2));
        amble_id trapdoor = course_block(&c, vec(2, -1, -2), vec(9, 0, 2));
        course_hero(&c, vec(0, 0, 0));
        course_steer(&c, 0, 1);
        course_run(&c, 45);
        course_steer(&c, 0, 0);
        assert_ok(amble_solid_set_enabled(c.scene.world, trapdoor, false));
        course_run(&c, 240);
        assert_same(scene_count(&c.scene, AMBLE_EVENT_FELL), 1);
        assert_vec_near(course_place(&c), vec(0, 0, 0), 0.001);
        course_free(&c);
    }
}

TEST(a_body_crushed_in_a_closed_room_waits_until_there_is_room) {
    EACH_PLACING(p) {
        course c = course_on_floor(p);
        for (int side = 0; side < 4; side++) {
            course_quad(&c, vec_turned(vec(2, 0, -2), 90 * side),
                        vec_turned(vec(2, 0, 2), 90 * side), vec_turned(vec(2, 9, 2), 90 * side),
                        vec_turned(vec(2, 9, -2), 90 * side));
        }
        amble_platform_config press = course_path(&c, deck, vec(0, 5, 0), vec(0, 0.3, 0), 0);
        scene_add_platform(&c.scene, &press);
        course_hero(&c, vec(0, 0, 0));
        assert_near(course_run(&c, 120).lowest.y, 0, 0.003);
        assert_that(scene_hero(&c.scene).respawning);
        course_run(&c, 90);
        assert_same(scene_count(&c.scene, AMBLE_EVENT_CRUSHED), 1);
        assert_same(scene_count(&c.scene, AMBLE_EVENT_RESPAWN), 1);
        assert_vec_near(course_place(&c), vec(0, 0, 0), 0.003);
        course_free(&c);
    }
}

TEST(a_body_that_knows_only_a_platform_returns_to_it) {
    EACH_PLACING(p) {
        course c = course_empty(p);
        amble_id boat = course_shuttle(&c, deck, vec(0, 0, 0), vec(30, 0, 0), 60);
        course_hero(&c, vec(1, 0.25, 0));
        course_run(&c, 60);
        course_steer(&c, 0, 1);
        course_run(&c, 30);
        course_steer(&c, 0, 0);
        course_run(&c, 300);
        assert_same(scene_count(&c.scene, AMBLE_EVENT_FELL), 1);
        amble_vec3 splash = scene_event(&c.scene, AMBLE_EVENT_FELL, 0).event.position;
        assert_between(splash.y - c.at.origin.y, -21.3, -20.25);
        assert_same(scene_hero(&c.scene).riding, boat);
        assert_vec_near(course_place(&c), vec(31, 0.25, 0), 0.003);
        course_free(&c);
    }
}

TEST(a_message_stops_the_velocity_kept_from_a_platform) {
    course c = course_on_floor(0);
    scene_tune(&c.scene, "keep_platform_velocity", true);
    course_shuttle(&c, deck, vec(0, 2, 0), vec(30, 2, 0), 300);
    course_hero(&c, vec(0, 2.25, 0));
    scene_tap(&c.scene, AMBLE_KEY_SPACE);
    course_run(&c, 3);
    scene_set_flags(&c.scene, AMBLE_GATE_MESSAGE, true);
    journey went = course_run(&c, 15);
    assert_near(went.highest.x - went.lowest.x, 0, 0);
    course_free(&c);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(a_rider_keeps_its_place_through_many_reversals),
        RUN(a_rider_keeps_its_place_when_a_deck_turns_round_at_full_speed),
        RUN(a_restored_rider_goes_on_as_if_it_had_never_been_saved),
        RUN(a_wall_holds_a_rider_back_without_crushing_it),
        RUN(a_platform_pushes_and_never_holds_by_its_side),
        RUN(a_squeezed_body_is_crushed_once_and_comes_back_beside_the_platform),
        RUN(whether_a_squeeze_crushes_does_not_depend_on_its_speed),
        RUN(a_lift_crushes_its_rider_against_a_ceiling),
        RUN(a_sinking_lift_leaves_its_rider_on_the_floor),
        RUN(leaving_a_platform_adds_its_velocity_only_when_asked),
        RUN(a_fall_returns_a_body_to_where_it_stood_but_not_to_the_lip),
        RUN(a_body_whose_last_ground_is_gone_returns_to_its_start),
        RUN(a_body_crushed_in_a_closed_room_waits_until_there_is_room),
        RUN(a_body_that_knows_only_a_platform_returns_to_it),
        RUN(a_message_stops_the_velocity_kept_from_a_platform),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
