/* A digger's tap is a slash, and a second press makes it a dash. */
#include "kit.h"

static scene slashing_scene(void) {
    scene s = scene_with_ability(AMBLE_ABILITY_DIG);
    scene_tap(&s, ABILITY);
    scene_run(&s, 1);
    assert_ability_events(&s, "press tap release slash");
    scene_clear_log(&s);
    return s;
}

static scene dashing_scene(void) {
    scene s = slashing_scene();
    scene_tap(&s, ABILITY);
    scene_run(&s, 1);
    assert_ability_events(&s, "press release +dashing");
    scene_clear_log(&s);
    return s;
}

TEST(only_a_digger_slashes) {
    for (uint32_t ability = AMBLE_ABILITY_NONE; ability <= AMBLE_ABILITY_SHIELD; ability++) {
        check_case("%s", amble_ability_name(ability));
        scene s = scene_with_ability(ability);
        scene_tap(&s, ABILITY);
        scene_run(&s, 1);
        assert_same(scene_count(&s, AMBLE_EVENT_SLASH), ability == AMBLE_ABILITY_DIG);
        assert_same(scene_hero(&s).state == AMBLE_STATE_SLASH, ability == AMBLE_ABILITY_DIG);
        scene_free(&s);
    }
}

TEST(a_slash_ignores_directions_on_a_timer_of_its_own) {
    for (int locked = 0; locked < 2; locked++) {
        check_case("lock_keys: %d", locked);
        scene s = slashing_scene();
        scene_set_flags(&s, AMBLE_GATE_LOCK_KEYS, locked);
        hold(&s, (hands){.keys = {LEFT}, .y = 1}, ticks_for(15) - 1);
        amble_actor_info hero = scene_hero(&s);
        assert_that(hero.slashing && !hero.driven && hero.facing_right);
        assert_vec_near(hero.heading, on_screen(1, 0), 1e-5);
        scene_run(&s, 1);
        assert_that(!scene_hero(&s).slashing);
        assert_same(scene_hero(&s).driven, !locked);
        assert_same(has_flag(&s, AMBLE_GATE_LOCK_KEYS), locked);
        scene_free(&s);
    }
}

TEST(a_slash_flips_the_switches_in_front_once) {
    static const struct {
        const char *name;
        double right, up;
        bool walled, flips;
    } cases[] = {
        {"in front", 1.3, 0, false, true},      {"a little aside", 1.2, 0.5, false, true},
        {"out of reach", 2.2, 0, false, false}, {"behind", -1.2, 0, false, false},
        {"at its side", 0, 1.2, false, false},  {"behind a wall", 1.6, 0, true, false},
    };
    EACH_CASE(i, cases) {
        scene s = scene_with_ability(AMBLE_ABILITY_DIG);
        amble_switch_config config;
        amble_switch_defaults(&config, sizeof config);
        config.placed = true;
        config.position = on_screen(cases[i].right, cases[i].up);
        amble_id crystal = 0;
        assert_ok(amble_switch_add(s.world, &config, &crystal));
        if (cases[i].walled) add_wall(&s, 0.05, 0, 3);
        for (uint32_t slash = 1; slash <= 2; slash++) {
            scene_tap(&s, ABILITY);
            scene_run_frames(&s, 30);
            assert_same(amble_signal(s.world, crystal), cases[i].flips && slash == 1);
            assert_same(scene_count(&s, AMBLE_EVENT_SIGNAL), cases[i].flips ? slash : 0);
        }
        scene_free(&s);
    }
}

TEST(a_second_press_dashes_only_within_the_slash) {
    for (uint32_t late = 0; late < 2; late++) {
        check_case("late: %u", late);
        scene s = slashing_scene();
        scene_run(&s, ticks_for(15) - 1 + late);
        hold_key(&s, ABILITY, 1);
        assert_ability_events(&s, late ? "press" : "press +dashing");
        assert_that(!scene_hero(&s).slashing);
        assert_vec_near(scene_hero(&s).velocity, on_screen(late ? 0 : 12.5, 0), 1e-4);
        scene_free(&s);
    }
}

TEST(a_double_tap_dashes_however_it_falls_among_the_ticks) {
    /* Bit n is a tick after the nth of down, up, down and up. */
    for (uint32_t ticks = 1; ticks < 8; ticks++) {
        if (ticks == 4) continue; /* both downs in one tick are one press */
        check_case("ticks %u", ticks);
        scene s = scene_with_ability(AMBLE_ABILITY_DIG);
        for (uint32_t move = 0; move < 4; move++) {
            (move % 2 ? scene_release : scene_press)(&s, ABILITY);
            scene_run(&s, ticks >> move & 1);
        }
        scene_run(&s, 3);
        assert_that(has_flag(&s, AMBLE_MODE_DASHING));
        assert_same(scene_count(&s, AMBLE_EVENT_ABILITY_PRESS), 2);
        assert_same(scene_count(&s, AMBLE_EVENT_ABILITY_RELEASE), 2);
        scene_free(&s);
    }
}

TEST(the_press_that_starts_a_dash_is_neither_tap_nor_hold) {
    scene s = slashing_scene();
    hold_key(&s, ABILITY, ticks_for(60));
    hold(&s, (hands)NOTHING, ticks_for(60));
    assert_ability_events(&s, "press +dashing release");
    assert_same(scene_hero(&s).state, AMBLE_STATE_DASH);
    assert_vec_near(scene_hero(&s).position, on_screen(25, 0), 0.02);
    scene_free(&s);
}

TEST(the_press_that_ends_a_dash_does_nothing_else) {
    const amble_key buttons[] = {JUMP, ABILITY};
    for (size_t i = 0; i < COUNT(buttons); i++) {
        check_case("%s", amble_key_name(buttons[i]));
        scene s = dashing_scene();
        hold_key(&s, buttons[i], 1);
        assert_vec_near(scene_hero(&s).velocity, vec(0, 0, 0), 0);
        hold(&s, (hands)NOTHING, ticks_for(30));
        assert_ability_events(&s, "dash_end");
        assert_same(scene_count(&s, AMBLE_EVENT_JUMP), 0);
        scene_free(&s);
    }
}

TEST(a_wall_a_script_or_a_fall_out_of_the_level_ends_the_players_dash_once) {
    for (int way = 0; way < 3; way++) {
        check_case("way %d", way);
        scene s = dashing_scene();
        if (way == 0) add_wall(&s, 4, 0, 3);
        if (way == 1) scene_set_flags(&s, AMBLE_GATE_SCRIPTED, true);
        if (way == 2) assert_ok(amble_actor_teleport(s.world, s.hero, vec(0, -15, 0)));
        scene_run_frames(&s, 60);
        assert_ability_events(&s, "dash_end");
        assert_that(!has_flag(&s, AMBLE_MODE_DASHING));
        scene_free(&s);
    }
}

TEST(a_pause_cancels_a_slash_unless_a_message_is_up) {
    static const struct {
        const char *name;
        uint32_t gates;
        bool cancels;
    } cases[] = {
        {"pause", AMBLE_GATE_PAUSE, true},
        {"pause and minipause", AMBLE_GATE_PAUSE | AMBLE_GATE_MINIPAUSE, true},
        {"pause and message", AMBLE_GATE_PAUSE | AMBLE_GATE_MESSAGE, false},
        {"minipause", AMBLE_GATE_MINIPAUSE, false},
    };
    for (int shared = 0; shared < 2; shared++) {
        EACH_CASE(i, cases) {
            scene s = slashing_scene();
            if (shared) add_bystander(&s);
            scene_set_flags(&s, cases[i].gates, true);
            scene_run(&s, 1);
            assert_same(scene_hero(&s).slashing, !cases[i].cancels);
            scene_set_flags(&s, cases[i].gates, false);
            hold(&s, (hands)KEYS(LEFT, ABILITY), 1);
            assert_same(has_flag(&s, AMBLE_MODE_DASHING), !cases[i].cancels);
            assert_same(scene_hero(&s).driven, cases[i].cancels);
            scene_free(&s);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(only_a_digger_slashes),
        RUN(a_slash_ignores_directions_on_a_timer_of_its_own),
        RUN(a_slash_flips_the_switches_in_front_once),
        RUN(a_second_press_dashes_only_within_the_slash),
        RUN(a_double_tap_dashes_however_it_falls_among_the_ticks),
        RUN(the_press_that_starts_a_dash_is_neither_tap_nor_hold),
        RUN(the_press_that_ends_a_dash_does_nothing_else),
        RUN(a_wall_a_script_or_a_fall_out_of_the_level_ends_the_players_dash_once),
        RUN(a_pause_cancels_a_slash_unless_a_message_is_up),
    };
    return run_in_each_setting(tests);
}
