/* From what is held to an intent, a facing and the timers; and the gates that shut it off. */
#include "hands.h"
#include "setting.h"

#include <math.h>

TEST(an_actor_starts_facing_the_cameras_right) {
    scene s = setting_scene();
    amble_actor_info hero = scene_hero(&s);
    assert_vec_near(hero.heading, on_screen(1, 0), 1e-5);
    assert_that(hero.facing_right && hero.true_facing_right && !hero.back_view);
    assert_same(hero.flags, AMBLE_GATE_CAN_PAUSE);
    assert_same(hero.state, AMBLE_STATE_STAND);
    assert_same(hero.direction, 0);
    scene_free(&s);
}

TEST(directions_add_up_to_an_intent) {
    static const struct {
        const char *name;
        hands held;
        double right, up;
    } cases[] = {
        {"left", KEYS(LEFT), -1, 0},
        {"right", KEYS(RIGHT), 1, 0},
        {"up", KEYS(UP), 0, 1},
        {"down", KEYS(DOWN), 0, -1},
        {"a diagonal", KEYS(LEFT, DOWN), -1, -1},
        {"left wins when last", KEYS(RIGHT, LEFT), -1, 0},
        {"left wins when first", KEYS(LEFT, RIGHT), -1, 0},
        {"up wins", KEYS(UP, DOWN), 0, 1},
        {"two keys of one action", KEYS(RIGHT, AMBLE_KEY_D, UP), 1, 1},
        {"the stick", STICK(-0.3, 0.4), -0.3, 0.4},
        {"the stick in a corner", STICK(1, -1), 1, -1},
        {"the faintest push", STICK(0, -0.0001), 0, -0.0001},
        {"the stick scales a key", {{RIGHT}, 0.5, 0}, 0.5, 0},
        {"a left key beats the stick", {{LEFT}, 0.5, 0}, -0.5, 0},
        {"a left stick beats the key", {{RIGHT}, -0.25, 0}, -0.25, 0},
        {"an up key beats the stick", {{UP}, 0, -0.5}, 0, 0.5},
        {"a key on the stick's idle axis", {{UP}, 0.5, 0}, 0.5, 1},
    };
    EACH_CASE(i, cases) {
        scene s = setting_scene();
        hold(&s, cases[i].held, 1);
        amble_vec3 intent = on_screen(cases[i].right, cases[i].up);
        double speed = 6.5 * fmin(1, vec_length(intent));
        assert_vec_near(scene_hero(&s).heading, vec_unit(intent), 1e-5);
        assert_vec_near(scene_hero(&s).velocity, vec_times(vec_unit(intent), speed), 1e-4);

        hold(&s, (hands)NOTHING, 20);
        assert_vec_near(scene_hero(&s).heading, vec_unit(intent), 1e-5);
        scene_free(&s);
    }
}

TEST(directions_follow_the_seats_own_camera_and_not_its_pitch) {
    scene s = setting_scene();
    amble_camera_config camera;
    amble_camera_defaults(&camera, sizeof camera);
    camera.yaw = setting_yaw() + 90;
    camera.pitch = 80;
    hold_key(&s, UP, 1);
    assert_ok(amble_camera_set(s.world, s.seat, &camera));
    scene_run(&s, 1);
    assert_vec_near(scene_hero(&s).velocity, on_screen(-6.5, 0), 1e-4);

    amble_id cart = scene_add_actor(&s, vec(20, 0, 20));
    assert_ok(amble_seat_set_focus(s.world, s.seat, cart));
    scene_run(&s, 1);
    assert_vec_near(scene_actor(&s, cart).velocity, on_screen(-6.5, 0), 1e-4);
    scene_free(&s);
}

TEST(facing) {
    enum { FLYING = AMBLE_MODE_FLYING, SHIELD = AMBLE_MODE_SHIELD, DIGGING = AMBLE_MODE_DIGGING };
    static const struct {
        const char *name;
        hands before, then;
        uint32_t mode;
        bool true_facing_right, facing_right, back_view;
    } cases[] = {
        {"left", KEYS(UP), KEYS(LEFT), 0, false, false, false},
        {"right", KEYS(LEFT, UP), KEYS(RIGHT), 0, true, true, false},
        {"up keeps the side", KEYS(LEFT), KEYS(UP), 0, false, false, true},
        {"down keeps the side", KEYS(LEFT, UP), KEYS(DOWN), 0, false, false, false},
        {"up comes after the side", NOTHING, KEYS(UP, LEFT), 0, false, false, true},
        {"letting go keeps all", KEYS(LEFT, UP), NOTHING, 0, false, false, true},
        {"a faint left", KEYS(UP), STICK(-0.1, 0), 0, false, true, false},
        {"a firmer left", KEYS(UP), STICK(-0.1001, 0), 0, false, false, false},
        {"a faint right", KEYS(LEFT), STICK(0.1, 0), 0, true, false, false},
        {"a firmer right", KEYS(LEFT), STICK(0.1001, 0), 0, true, true, false},
        {"a key with a faint stick", NOTHING, {{LEFT}, 0.05, 0}, 0, false, true, false},
        {"a faint left, flying", NOTHING, STICK(-0.05, 0), FLYING, false, false, false},
        {"a faint left, shielded", NOTHING, STICK(-0.05, 0), SHIELD, false, false, false},
        {"a faint left, digging", NOTHING, STICK(-0.05, 0), DIGGING, false, true, false},
        {"a faint up keeps the front", NOTHING, STICK(0, 0.1), 0, true, true, false},
        {"a faint up keeps the back", KEYS(UP), STICK(0, 0.1), 0, true, true, true},
        {"a faint up after a side", KEYS(UP), STICK(1, 0.1), 0, true, true, false},
        {"a firmer up", NOTHING, STICK(0, 0.1001), 0, true, true, true},
        {"a faint down", KEYS(UP), STICK(0, -0.05), 0, true, true, false},
        {"up, flying", KEYS(UP), KEYS(UP), FLYING, true, true, false},
        {"up, shielded", KEYS(UP), KEYS(UP), SHIELD, true, true, false},
    };
    EACH_CASE(i, cases) {
        scene s = setting_scene();
        hold(&s, cases[i].before, 1);
        if (cases[i].mode) scene_set_flags(&s, cases[i].mode, true);
        hold(&s, cases[i].then, 1);
        assert_same(scene_hero(&s).true_facing_right, cases[i].true_facing_right);
        assert_same(scene_hero(&s).facing_right, cases[i].facing_right);
        assert_same(scene_hero(&s).back_view, cases[i].back_view);
        scene_free(&s);
    }
}

TEST(the_analog_setting_decides_the_speed) {
    static const struct {
        const char *name;
        uint32_t analog;
        hands held;
        double speed;
    } cases[] = {
        {"off, faint", AMBLE_ANALOG_OFF, STICK(0.05, 0), 6.5},
        {"off, diagonal", AMBLE_ANALOG_OFF, KEYS(UP, RIGHT), 6.5},
        {"low, just under", AMBLE_ANALOG_LOW, STICK(0.399, 0), 3.9},
        {"low, just over", AMBLE_ANALOG_LOW, STICK(0.401, 0), 6.5},
        {"low, over only on both axes", AMBLE_ANALOG_LOW, STICK(0.3, 0.3), 6.5},
        {"full, half", AMBLE_ANALOG_FULL, STICK(0.3, 0.4), 3.25},
    };
    EACH_CASE(i, cases) {
        scene s = setting_scene();
        scene_tune(&s, "analog", cases[i].analog);
        hold(&s, cases[i].held, 1);
        assert_near(vec_length(scene_hero(&s).velocity), cases[i].speed, 1e-4);
        scene_free(&s);
    }
}

TEST(the_timers_grow_while_under_their_limits) {
    scene s = setting_scene();
    hold_key(&s, RIGHT, 2);
    assert_near(scene_hero(&s).move_time, 2 * step(), 0);
    scene_run_frames(&s, 30);
    assert_near(scene_hero(&s).move_time, ticks_for(10) * step(), 0);
    assert_near(scene_hero(&s).idle_time, 0, 0);

    hold(&s, (hands)NOTHING, 1);
    assert_near(scene_hero(&s).move_time, 0, 0);
    assert_near(scene_hero(&s).idle_time, step(), 0);
    scene_run_frames(&s, 1100);
    assert_near(scene_hero(&s).idle_time, ticks_for(1000) * step(), 0);
    scene_free(&s);
}

TEST(what_ends_idleness) {
    static const struct {
        const char *name;
        hands held;
        bool can_pause, idle;
    } cases[] = {
        {"nothing", NOTHING, true, true},
        {"a key that means nothing", KEYS(AMBLE_KEY_F9), true, false},
        {"the stick", STICK(0.01, 0), true, false},
        {"being unable to pause", NOTHING, false, false},
    };
    EACH_CASE(i, cases) {
        scene s = setting_scene();
        scene_run(&s, 4);
        scene_set_flags(&s, AMBLE_GATE_CAN_PAUSE, cases[i].can_pause);
        hold(&s, cases[i].held, 1);
        assert_near(scene_hero(&s).idle_time, cases[i].idle ? 5 * step() : 0, 0);
        scene_free(&s);
    }
}

/* A second player, so that the hero's pause does not freeze the world. */
static amble_id add_rival(scene *s) {
    amble_id rival = scene_add_actor(s, vec(50, 0, 50));
    scene_add_seat(s, rival);
    return rival;
}

TEST(a_gate_stops_a_walk) {
    const double braking = 40 * tick_seconds();
    const struct {
        const char *name;
        uint32_t gate;
        bool turns;
        double speed;
    } cases[] = {
        {"pause", AMBLE_GATE_PAUSE, false, 6.5 - braking},
        {"minipause", AMBLE_GATE_MINIPAUSE, false, 6.5 - braking},
        {"event", AMBLE_GATE_EVENT, true, 6.5 - braking},
        {"message", AMBLE_GATE_MESSAGE, false, 0},
        {"lock_keys", AMBLE_GATE_LOCK_KEYS, false, 6.5 * left_after_easing(0.025, 1) - braking},
    };
    EACH_CASE(i, cases) {
        assert_same(amble_flag_from_name(cases[i].name), cases[i].gate);
        assert_string_equal(amble_flag_name(cases[i].gate), cases[i].name);
        scene s = setting_scene();
        add_rival(&s);
        hold_key(&s, RIGHT, 3);
        scene_set_flags(&s, cases[i].gate, true);
        hold(&s, (hands){{LEFT, JUMP}, -1, 0}, 1);
        amble_actor_info hero = scene_hero(&s);
        assert_vec_near(hero.velocity, on_screen(cases[i].speed, 0), 1e-4);
        assert_vec_near(hero.heading, on_screen(cases[i].turns ? -1 : 1, 0), 1e-5);
        assert_same(hero.facing_right, !cases[i].turns);
        assert_that(!hero.driven);

        /* The direction is still held, but the jump is not saved up. */
        scene_set_flags(&s, cases[i].gate, false);
        scene_run(&s, 1);
        assert_vec_near(scene_hero(&s).velocity, on_screen(-6.5, 0), 1e-4);
        scene_free(&s);
    }
}

TEST(a_message_does_not_stop_a_fall) {
    scene s = setting_scene();
    assert_ok(amble_actor_teleport(s.world, s.hero, vec(0, 10, 0)));
    hold_key(&s, RIGHT, 1);
    scene_set_flags(&s, AMBLE_GATE_MESSAGE, true);
    scene_run(&s, 2);
    assert_vec_near(scene_hero(&s).velocity, vec(0, -40 * 3 * tick_seconds(), 0), 1e-4);
    scene_free(&s);
}

TEST(the_world_freezes_only_when_every_player_has_paused) {
    scene s = setting_empty_scene();
    assert_that(!amble_world_frozen(s.world));
    s.hero = scene_add_actor(&s, vec(0, 0, 0));
    scene_set_flags(&s, AMBLE_GATE_PAUSE, true);
    assert_that(!amble_world_frozen(s.world));
    s.seat = scene_add_seat(&s, s.hero);
    assert_that(amble_world_frozen(s.world));

    amble_id rival = add_rival(&s);
    assert_that(!amble_world_frozen(s.world));
    assert_ok(amble_actor_set_flags(s.world, rival, AMBLE_GATE_MINIPAUSE, true));
    assert_that(!amble_world_frozen(s.world));
    assert_ok(amble_actor_set_flags(s.world, rival, AMBLE_GATE_PAUSE, true));
    assert_that(amble_world_frozen(s.world));
    scene_free(&s);
}

TEST(a_frozen_world_stands_still_and_then_goes_on) {
    scene s = setting_scene();
    amble_id faller = scene_add_actor(&s, vec(20, 30, 0));
    const amble_vec3 nodes[] = {{40, 5, 0}, {50, 5, 0}};
    amble_platform_config config = scene_platform_config(&s, vec(4, 0.5, 4), nodes, NULL, 2);
    amble_id platform = scene_add_platform(&s, &config);
    hold_key(&s, DOWN, 5);
    amble_actor_info hero = scene_hero(&s);
    amble_seat_info seat = scene_seat(&s);
    amble_vec3 fallen_to = scene_actor(&s, faller).position;

    scene_tap(&s, AMBLE_KEY_ESCAPE);
    scene_run(&s, 10);
    assert_that(amble_world_frozen(s.world));
    assert_same(amble_world_tick(s.world), 15);
    assert_vec_near(scene_hero(&s).position, hero.position, 0);
    assert_vec_near(scene_hero(&s).velocity, hero.velocity, 0);
    assert_vec_near(scene_seat(&s).camera_pivot, seat.camera_pivot, 0);
    assert_vec_near(scene_seat(&s).camera_lead, seat.camera_lead, 0);
    assert_vec_near(scene_actor(&s, faller).position, fallen_to, 0);
    assert_near(scene_platform(&s, platform).progress, 4 * 10 * step(), 1e-4);

    scene_tap(&s, AMBLE_KEY_ESCAPE);
    scene_run(&s, 1);
    assert_vec_near(vec_level(scene_hero(&s).position), on_screen(0, -6.5 * 6 * tick_seconds()),
                    1e-4);
    assert_near(scene_platform(&s, platform).progress, 5 * 10 * step(), 1e-4);
    scene_free(&s);
}

TEST(a_message_stops_an_actor_even_in_a_frozen_world) {
    scene s = setting_scene();
    hold_key(&s, RIGHT, 1);
    scene_set_flags(&s, AMBLE_GATE_PAUSE | AMBLE_GATE_MESSAGE, true);
    scene_run(&s, 1);
    assert_vec_near(scene_hero(&s).velocity, vec(0, 0, 0), 0);
    scene_free(&s);
}

TEST(the_pause_key_needs_can_pause) {
    scene s = setting_scene();
    scene_set_flags(&s, AMBLE_GATE_CAN_PAUSE, false);
    hold_key(&s, AMBLE_KEY_ESCAPE, 1);
    assert_same(scene_hero(&s).flags, 0);
    scene_free(&s);
}

TEST(the_host_steers_an_actor_that_is_nobodys_focus) {
    scene s = setting_scene();
    amble_id walker = scene_add_actor(&s, vec(20, 0, 0));
    amble_vec3 intent = vec_plus(on_screen(-0.3, 0.4), vec(0, 5, 0));
    assert_ok(amble_actor_set_intent(s.world, walker, intent));
    assert_ok(amble_camera_set_yaw(s.world, s.seat, setting_yaw() + 180));
    scene_run(&s, 3);
    amble_actor_info info = scene_actor(&s, walker);
    assert_vec_near(info.velocity, on_screen(-0.3 * 6.5, 0.4 * 6.5), 1e-3);
    assert_that(info.driven && !info.facing_right && info.back_view);

    assert_ok(amble_seat_set_focus(s.world, s.seat, walker));
    scene_run(&s, 1);
    assert_that(!scene_actor(&s, walker).driven);

    assert_ok(amble_seat_set_focus(s.world, s.seat, s.hero));
    assert_ok(amble_actor_set_intent(s.world, walker, on_screen(30, 0)));
    scene_run(&s, 1);
    assert_vec_near(scene_actor(&s, walker).velocity, on_screen(6.5, 0), 1e-3);

    assert_ok(amble_actor_set_intent(s.world, walker, vec(0, 0, 0)));
    scene_run(&s, 1);
    assert_that(!scene_actor(&s, walker).driven);
    scene_free(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(an_actor_starts_facing_the_cameras_right),
        RUN(directions_add_up_to_an_intent),
        RUN(directions_follow_the_seats_own_camera_and_not_its_pitch),
        RUN(facing),
        RUN(the_analog_setting_decides_the_speed),
        RUN(the_timers_grow_while_under_their_limits),
        RUN(what_ends_idleness),
        RUN(a_gate_stops_a_walk),
        RUN(a_message_does_not_stop_a_fall),
        RUN(the_world_freezes_only_when_every_player_has_paused),
        RUN(a_frozen_world_stands_still_and_then_goes_on),
        RUN(a_message_stops_an_actor_even_in_a_frozen_world),
        RUN(the_pause_key_needs_can_pause),
        RUN(the_host_steers_an_actor_that_is_nobodys_focus),
    };
    return run_in_each_setting(tests);
}
