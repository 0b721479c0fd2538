/* How a seat's camera follows, leads and turns. */
#include "hands.h"
#include "setting.h"

static double speed_after_walking_down(uint32_t ticks) {
    return 0.25 - 0.15 * left_after_easing(0.01, ticks);
}

/* How far the camera has backed off. */
static double lead_after_walking_down(uint32_t ticks) {
    return 1.25 * (1 - left_after_easing(0.025, ticks));
}

TEST(walking_toward_the_camera_backs_it_off_and_speeds_it_up) {
    static const struct {
        const char *name;
        hands held;
    } cases[] = {
        {"down", KEYS(DOWN)},
        {"down, though up won", KEYS(UP, DOWN)},
        {"a faint stick", STICK(1, -0.01)},
    };
    EACH_CASE(i, cases) {
        scene s = setting_scene();
        assert_near(scene_seat(&s).camera_speed, 0.1, 1e-7);
        hold(&s, cases[i].held, 20);
        assert_near(scene_seat(&s).camera_speed, speed_after_walking_down(20), 1e-5);
        assert_vec_near(scene_seat(&s).camera_lead, on_screen(0, -lead_after_walking_down(20)),
                        1e-4);
        scene_free(&s);
    }
}

TEST(what_the_camera_does_after_that) {
    const double kept = speed_after_walking_down(20);
    const double returning = left_after_easing(0.01, 10);
    const struct {
        const char *name;
        hands held;
        bool locked;
        uint32_t gate;
        double speed, lead_left;
    } cases[] = {
        {"another direction", KEYS(LEFT), false, 0, 0.1, returning},
        {"another direction, locked", KEYS(LEFT), true, 0, kept, returning},
        {"no direction", NOTHING, false, 0, kept, returning},
        {"locked keys", KEYS(DOWN), false, AMBLE_GATE_LOCK_KEYS, kept, returning},
        {"an event", KEYS(DOWN), false, AMBLE_GATE_EVENT, kept, 1},
        {"not free", KEYS(LEFT), false, AMBLE_GATE_MINIPAUSE, kept, 1},
        {"a dash", KEYS(LEFT), false, AMBLE_MODE_DASHING, kept, 1},
    };
    EACH_CASE(i, cases) {
        scene s = setting_scene();
        assert_ok(amble_camera_lock_speed(s.world, s.seat, cases[i].locked));
        hold_key(&s, DOWN, 20);
        if (cases[i].gate) scene_set_flags(&s, cases[i].gate, true);
        hold(&s, cases[i].held, 10);
        double lead = lead_after_walking_down(20) * cases[i].lead_left;
        assert_near(scene_seat(&s).camera_speed, cases[i].speed, 1e-5);
        assert_vec_near(scene_seat(&s).camera_lead, on_screen(0, -lead), 1e-4);
        scene_free(&s);
    }
}

TEST(a_wall_toward_the_camera_takes_the_lead_back) {
    scene s = setting_scene();
    add_wall(&s, 1, -90, 5);
    hold_key(&s, DOWN, ticks_for(30));
    assert_that(scene_hero(&s).hit_wall);
    amble_vec3 lead = scene_seat(&s).camera_lead;
    assert_that(vec_length(lead) > 0.1);
    scene_run(&s, 10);
    assert_vec_near(scene_seat(&s).camera_lead, vec_times(lead, left_after_easing(0.01, 10)), 1e-5);
    assert_near(scene_seat(&s).camera_speed, speed_after_walking_down(ticks_for(30) + 10), 1e-5);
    scene_free(&s);
}

/* Steps, and checks that the pivot eases to where `actor` is after each tick. */
static void assert_follows(scene *s, amble_id actor, double speed) {
    for (int tick = 0; tick < 10; tick++) {
        amble_vec3 pivot = scene_seat(s).camera_pivot;
        scene_run(s, 1);
        amble_vec3 target = scene_actor(s, actor).position;
        amble_vec3 gap = vec_times(vec_minus(pivot, target), left_after_easing(speed, 1));
        assert_vec_near(scene_seat(s).camera_pivot, vec_plus(target, gap), 1e-4);
    }
}

TEST(the_pivot_eases_to_the_actor) {
    static const struct {
        const char *name;
        float speed;
    } cases[] = {{"as usual", 0.1f}, {"fast", 0.5f}, {"rigid", 1}, {"left behind", 0}};
    EACH_CASE(i, cases) {
        scene s = setting_scene();
        assert_ok(amble_camera_set_speed(s.world, s.seat, cases[i].speed));
        assert_ok(amble_camera_lock_speed(s.world, s.seat, true));
        hold(&s, (hands)KEYS(RIGHT, JUMP), 0);
        assert_follows(&s, s.hero, cases[i].speed);
        scene_free(&s);
    }
}

TEST(the_camera_follows_the_focus_and_without_one_the_seats_own_actor) {
    scene s = setting_scene();
    amble_id cart = scene_add_actor(&s, vec(10, 0, 0));
    assert_ok(amble_seat_set_focus(s.world, s.seat, cart));
    assert_ok(amble_actor_set_intent(s.world, s.hero, on_screen(0, -1)));
    assert_follows(&s, cart, 0.1);
    assert_vec_near(scene_seat(&s).camera_lead, vec(0, 0, 0), 0);

    assert_ok(amble_actor_set_intent(s.world, s.hero, vec(0, 0, 0)));
    assert_ok(amble_seat_set_focus(s.world, s.seat, 0));
    assert_follows(&s, s.hero, 0.1);
    scene_free(&s);
}

TEST(a_camera_starts_on_its_actor_and_cuts_to_a_teleport) {
    scene s = setting_empty_scene();
    scene_add_floor(&s);
    scene_add_hero(&s, vec(30, 0, -20));
    scene_run(&s, 1);
    assert_vec_near(scene_seat(&s).camera_pivot, vec(30, 0, -20), 0.01);
    assert_ok(amble_actor_teleport(s.world, s.hero, vec(-50, 0, 5)));
    scene_run(&s, 1);
    assert_vec_near(scene_seat(&s).camera_pivot, vec(-50, 0, 5), 0.01);
    scene_free(&s);
}

TEST(a_teleport_cuts_only_the_cameras_that_follow_that_actor) {
    scene s = setting_scene();
    assert_ok(amble_seat_set_focus(s.world, s.seat, scene_add_actor(&s, vec(10, 0, 0))));
    scene_run(&s, 1);
    amble_vec3 pivot = scene_seat(&s).camera_pivot;
    assert_ok(amble_actor_teleport(s.world, s.hero, vec(-50, 0, 5)));
    assert_vec_near(scene_seat(&s).camera_pivot, pivot, 0);

    assert_ok(amble_seat_set_focus(s.world, s.seat, 0));
    assert_ok(amble_actor_teleport(s.world, s.hero, vec(70, 0, 5)));
    assert_vec_near(scene_seat(&s).camera_pivot, vec(70, 0, 5), 0);
    scene_free(&s);
}

static amble_vec3 right_at(const scene *s, float fraction) {
    amble_view_config config;
    amble_view_defaults(&config, sizeof config);
    config.seat = s->seat;
    config.fraction = fraction;
    amble_view view;
    assert_ok(
        amble_view_get(s->world, &config, &view, sizeof view, NULL, sizeof(amble_view_thing), 0));
    return view.right;
}

TEST(the_camera_actions_turn_the_view_and_the_directions_smoothly_round) {
    static const amble_binding bindings[] = {
        {AMBLE_KEY_Q, AMBLE_ACTION_CAMERA_LEFT, 0},
        {AMBLE_KEY_E, AMBLE_ACTION_CAMERA_RIGHT, 0},
    };
    static const struct {
        const char *name;
        double degrees_a_second;
    } cases[] = {{"Q", 120}, {"E", -120}};
    EACH_CASE(i, cases) {
        scene s = setting_empty_scene();
        scene_add_floor(&s);
        amble_seat_config config;
        amble_seat_defaults(&config, sizeof config);
        config.actor = s.hero = scene_add_actor(&s, vec(0, 0, 0));
        assert_ok(amble_keymap_define(s.defs, 0, bindings, COUNT(bindings), &config.keymap));
        assert_ok(amble_seat_add(s.world, &config, &s.seat));
        scene_press(&s, amble_key_from_name(cases[i].name));
        double turn = cases[i].degrees_a_second * tick_seconds();
        for (uint32_t tick = 0; tick < ticks_for(255); tick++) {
            scene_run(&s, 1);
            assert_vec_near(right_at(&s, 0.5f), vec_turned(on_screen(1, 0), (tick + 0.5) * turn),
                            1e-3);
        }
        hold_key(&s, RIGHT, 5);
        assert_vec_near(scene_hero(&s).heading, vec_turned(on_screen(1, 0), ticks_for(255) * turn),
                        1e-3);
        scene_free(&s);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(walking_toward_the_camera_backs_it_off_and_speeds_it_up),
        RUN(what_the_camera_does_after_that),
        RUN(a_wall_toward_the_camera_takes_the_lead_back),
        RUN(the_pivot_eases_to_the_actor),
        RUN(the_camera_follows_the_focus_and_without_one_the_seats_own_actor),
        RUN(a_camera_starts_on_its_actor_and_cuts_to_a_teleport),
        RUN(a_teleport_cuts_only_the_cameras_that_follow_that_actor),
        RUN(the_camera_actions_turn_the_view_and_the_directions_smoothly_round),
    };
    return run_in_each_setting(tests);
}
