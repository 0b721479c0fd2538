/* What a seat holds, and what it steers. */
#include "hands.h"

static const amble_vec3 still = {0, 0, 0};
static const amble_vec3 walking_right = {6.5f, 0, 0};

TEST(held_keys_keep_the_tick_at_which_they_went_down) {
    scene s = scene_on_floor();
    scene_press(&s, UP);
    scene_press(&s, AMBLE_KEY_F9);
    scene_run(&s, 4);
    scene_press(&s, AMBLE_KEY_A);
    scene_press(&s, AMBLE_KEY_F9);
    scene_release(&s, UP);
    scene_run(&s, 3);

    amble_held_key held[2] = {{0}};
    assert_same(amble_seat_held(s.world, s.seat, held, 1), 2);
    assert_same(held[1].key, AMBLE_KEY_NONE);
    assert_same(amble_seat_held(s.world, s.seat, held, 2), 2);
    assert_same(held[0].key, AMBLE_KEY_F9);
    assert_same(held[0].tick, 1);
    assert_same(held[1].key, AMBLE_KEY_A);
    assert_same(held[1].tick, 5);
    scene_free(&s);
}

TEST(every_key_has_a_name_and_all_can_be_held_at_once) {
    scene s = scene_on_floor();
    uint32_t count = 0;
    for (amble_key key = 0; key < AMBLE_KEY_LIMIT; key++) {
        if (!amble_key_name(key)) continue;
        assert_same(amble_key_from_name(amble_key_name(key)), key);
        scene_press(&s, key);
        count++;
    }
    scene_run(&s, 1);
    assert_that(count > 100);
    assert_same(scene_seat(&s).held_count, count);
    scene_free(&s);
}

TEST(key_names_ignore_case) {
    static const struct {
        const char *name;
        amble_key key;
    } cases[] = {
        {"a", AMBLE_KEY_A},          {"lEFTsHIFT", AMBLE_KEY_LEFT_SHIFT},
        {"\\", AMBLE_KEY_BACKSLASH}, {"backslash", AMBLE_KEY_BACKSLASH},
        {"1", AMBLE_KEY_1},          {"f12", AMBLE_KEY_F12},
        {"Lef", AMBLE_KEY_NONE},     {"Lefty", AMBLE_KEY_NONE},
        {"", AMBLE_KEY_NONE},
    };
    EACH_CASE(i, cases) assert_same(amble_key_from_name(cases[i].name), cases[i].key);
}

TEST(a_flood_of_keys_in_one_tick_loses_none) {
    scene s = scene_on_floor();
    for (int i = 0; i < 5000; i++) scene_tap(&s, LEFT);
    scene_press(&s, RIGHT);
    scene_run(&s, 1);
    assert_same(scene_count(&s, AMBLE_EVENT_ACTION_DOWN), 5001);
    assert_same(scene_count(&s, AMBLE_EVENT_ACTION_UP), 5000);
    assert_vec_near(scene_hero(&s).velocity, walking_right, 1e-5);
    scene_free(&s);
}

TEST(within_one_tick_a_direction_does_nothing_and_a_button_fires_once) {
    scene s = scene_on_floor();
    scene_tap(&s, LEFT);
    scene_tap(&s, JUMP);
    scene_run(&s, 90);
    assert_vec_near(vec_level(scene_hero(&s).position), still, 0);
    assert_that(scene_hero(&s).facing_right);
    assert_same(scene_count(&s, AMBLE_EVENT_JUMP), 1);
    scene_free(&s);
}

TEST(only_the_focus_sees_keys_and_stick) {
    static const struct {
        const char *name;
        hands held;
    } cases[] = {{"keys", KEYS(RIGHT, JUMP)}, {"stick", STICK(1, 0)}};
    EACH_CASE(i, cases) {
        scene s = scene_on_floor();
        amble_id cart = scene_add_actor(&s, vec(0, 0, 10));
        assert_same(scene_seat(&s).focus, s.hero);
        assert_ok(amble_seat_set_focus(s.world, s.seat, 0));
        hold(&s, cases[i].held, 5);
        assert_vec_near(scene_actor(&s, cart).velocity, still, 0);

        /* The cart walks by what is held, but the jump was not pressed for it. */
        assert_ok(amble_seat_set_focus(s.world, s.seat, cart));
        scene_run(&s, 1);
        assert_vec_near(scene_actor(&s, cart).velocity, walking_right, 1e-5);
        assert_vec_near(scene_hero(&s).velocity, still, 0);
        assert_near(scene_hero(&s).idle_time, 6, 0);
        assert_same(scene_seat(&s).actor, s.hero);
        scene_free(&s);
    }
}

TEST(seats_steer_apart_or_share_a_focus) {
    scene s = scene_on_floor();
    amble_id rival = scene_add_actor(&s, vec(0, 0, 10));
    amble_id second = scene_add_seat(&s, rival);
    assert_ok(amble_key_down(s.world, second, UP));
    hold_key(&s, RIGHT, 1);
    assert_vec_near(scene_hero(&s).velocity, walking_right, 1e-5);
    assert_vec_near(scene_actor(&s, rival).velocity, vec(0, 0, -6.5), 1e-5);

    assert_ok(amble_seat_set_focus(s.world, second, s.hero));
    scene_run(&s, 1);
    assert_vec_near(scene_hero(&s).heading, vec_unit(vec(1, 0, -1)), 1e-5);
    assert_that(!scene_actor(&s, rival).driven);

    /* An idle stick does not hide the other seat's. */
    const amble_id seats[] = {s.seat, second};
    for (size_t i = 0; i < 2; i++) {
        assert_ok(amble_seat_release(s.world, seats[1 - i], AMBLE_DEVICE_ALL));
        s.seat = seats[i];
        hold(&s, (hands)STICK(-0.5, 0), 1);
        assert_vec_near(scene_hero(&s).velocity, vec(-3.25, 0, 0), 1e-5);
    }
    scene_free(&s);
}

TEST(a_release_takes_the_keys_of_its_devices_and_the_pads_stick) {
    static const struct {
        const char *name;
        uint32_t devices, held_count;
        float stick_x;
    } cases[] = {
        {"everything", AMBLE_DEVICE_ALL, 0, 0},
        {"the pad", AMBLE_DEVICE_PAD, 2, 0},
        {"the keyboard", AMBLE_DEVICE_KEYBOARD, 1, 0.5f},
    };
    EACH_CASE(i, cases) {
        scene s = scene_on_floor();
        hold(&s, (hands){{AMBLE_KEY_F9, AMBLE_KEY_RIGHT_META, AMBLE_KEY_PAD_SOUTH}, 0.5, 0}, 1);
        assert_ok(amble_seat_release(s.world, s.seat, cases[i].devices));
        scene_run(&s, 1);
        assert_same(scene_seat(&s).held_count, cases[i].held_count);
        assert_near(scene_seat(&s).stick_x, cases[i].stick_x, 0);
        assert_same(scene_hero(&s).driven, cases[i].stick_x != 0);
        scene_free(&s);
    }
}

TEST(keys_said_to_be_held_steer_but_fire_no_press) {
    scene s = scene_on_floor();
    hold_key(&s, LEFT, 1);
    const amble_key keys[] = {RIGHT, JUMP, AMBLE_KEY_ESCAPE};
    assert_ok(amble_seat_set_held(s.world, s.seat, keys, COUNT(keys)));
    scene_run(&s, 1);
    assert_same(scene_seat(&s).held_count, 3);
    assert_vec_near(scene_hero(&s).velocity, walking_right, 1e-5);
    assert_that(!amble_world_frozen(s.world));
    scene_free(&s);
}

TEST(the_stick_is_clamped_and_rounded) {
    static const struct {
        const char *name;
        double given, kept;
    } cases[] = {
        {"past the rim", 7, 1},
        {"rounded down", 0.12344, 0.1234},
        {"rounded up", 0.12346, 0.1235},
        {"too faint", 0.00004, 0},
    };
    EACH_CASE(i, cases) {
        scene s = scene_on_floor();
        hold(&s, (hands)STICK(cases[i].given, -cases[i].given), 3);
        assert_near(scene_seat(&s).stick_x, cases[i].kept, 1e-7);
        assert_near(scene_seat(&s).stick_y, -cases[i].kept, 1e-7);
        scene_free(&s);
    }
}

TEST(the_dead_zone_is_radial) {
    static const struct {
        const char *name;
        float x, y;
        double strength;
    } cases[] = {
        {"centred", 0, 0, 0},
        {"just inside", 0.14f, -0.14f, 0},
        {"just outside", -0.15f, 0.15f, 0.01517},
        {"a small angle", 0.15f, 0.9f, 0.89052},
        {"the rim", 0, -1, 1},
        {"a square gate's corner", 1, 1, 1},
    };
    EACH_CASE(i, cases) {
        float x = cases[i].x;
        float y = cases[i].y;
        amble_vec3 expected = vec_times(vec_unit(vec(x, y, 0)), cases[i].strength);
        amble_stick_dead_zone(&x, &y, 0.2f);
        assert_vec_near(vec(x, y, 0), expected, 1e-4);
    }
}

TEST(a_seat_outlives_its_actor) {
    scene s = scene_on_floor();
    hold_key(&s, RIGHT, 1);
    assert_ok(amble_remove(s.world, s.hero));
    amble_id newcomer = scene_add_actor(&s, vec(0, 0, 0));
    scene_tap(&s, AMBLE_KEY_ESCAPE);
    scene_run(&s, 1);
    assert_same(scene_seat(&s).actor, 0);
    assert_same(scene_seat(&s).focus, 0);
    assert_same(scene_actor(&s, newcomer).flags, AMBLE_GATE_CAN_PAUSE);
    assert_that(!scene_actor(&s, newcomer).driven);
    scene_free(&s);
}

TEST(an_actor_outlives_its_seat) {
    scene s = scene_on_floor();
    hold(&s, (hands){{RIGHT}, 0, 1}, 1);
    assert_same(scene_hero(&s).seat, s.seat);
    assert_ok(amble_remove(s.world, s.seat));
    scene_run(&s, 1);
    assert_same(scene_hero(&s).seat, 0);
    assert_that(!scene_hero(&s).driven);
    scene_free(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(held_keys_keep_the_tick_at_which_they_went_down),
        RUN(every_key_has_a_name_and_all_can_be_held_at_once),
        RUN(key_names_ignore_case),
        RUN(a_flood_of_keys_in_one_tick_loses_none),
        RUN(within_one_tick_a_direction_does_nothing_and_a_button_fires_once),
        RUN(only_the_focus_sees_keys_and_stick),
        RUN(seats_steer_apart_or_share_a_focus),
        RUN(a_release_takes_the_keys_of_its_devices_and_the_pads_stick),
        RUN(keys_said_to_be_held_steer_but_fire_no_press),
        RUN(the_stick_is_clamped_and_rounded),
        RUN(the_dead_zone_is_radial),
        RUN(a_seat_outlives_its_actor),
        RUN(an_actor_outlives_its_seat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
