/* The ability button: taps, holds and their events, under gates and in a pause. */
#include "kit.h"

#include <math.h>

TEST(a_release_within_the_tap_time_is_a_tap_and_after_it_a_hold) {
    uint32_t longest_tap = (uint32_t)floor(20 / step());
    for (uint32_t ticks = 0; ticks <= ticks_for(20) + 1; ticks++) {
        if (ticks > 1 && ticks < longest_tap) continue;
        if (ticks > longest_tap && ticks <= ticks_for(20)) continue; /* the limit is in this tick */
        check_case("down for %u ticks", ticks);
        scene s = setting_scene();
        scene_press(&s, ABILITY);
        scene_run(&s, ticks);
        scene_release(&s, ABILITY);
        scene_run(&s, 3);
        assert_ability_events(&s,
                              ticks <= longest_tap ? "press tap release" : "press hold release");
        assert_same(scene_event(&s, AMBLE_EVENT_ABILITY_PRESS, 0).tick, 1);
        assert_same(scene_event(&s, AMBLE_EVENT_ABILITY_RELEASE, 0).tick, ticks + 1);
        assert_same(scene_hero(&s).flags, AMBLE_GATE_CAN_PAUSE);
        scene_free(&s);
    }
}

TEST(a_hold_comes_once_after_the_tap_time_which_can_be_tuned) {
    scene s = setting_scene();
    scene_tune(&s, "tap_time", 45);
    scene_press(&s, ABILITY);
    scene_run_frames(&s, 120);
    assert_ability_events(&s, "press hold");
    assert_same(scene_event(&s, AMBLE_EVENT_ABILITY_HOLD, 0).tick, 1 + ticks_for(45));
    scene_free(&s);
}

TEST(two_keys_are_one_button) {
    scene s = scene_with_ability(AMBLE_ABILITY_SHIELD);
    hold_ability(&s);
    scene_press(&s, AMBLE_KEY_PAD_WEST);
    scene_release(&s, ABILITY);
    scene_run(&s, 2);
    assert_ability_events(&s, "press hold +shield");
    assert_ok(amble_seat_release(s.world, s.seat, AMBLE_DEVICE_PAD));
    scene_run(&s, 1);
    assert_ability_events(&s, "press hold +shield release -shield");
    scene_free(&s);
}

TEST(a_release_and_a_press_within_one_tick_both_count) {
    for (int lifts_again = 0; lifts_again < 2; lifts_again++) {
        check_case("lifts again: %d", lifts_again);
        scene s = scene_with_ability(AMBLE_ABILITY_SHIELD);
        hold_ability(&s);
        scene_clear_log(&s);
        scene_release(&s, ABILITY);
        scene_press(&s, ABILITY);
        if (lifts_again) scene_release(&s, ABILITY);
        scene_run(&s, 2);
        assert_ability_events(&s, lifts_again ? "release press -shield tap release"
                                              : "release press -shield");
        scene_free(&s);
    }
}

static const struct {
    const char *name;
    uint32_t gate;
    bool shared;
} gates[] = {
    {"a frozen world", AMBLE_GATE_PAUSE, false}, {"pause", AMBLE_GATE_PAUSE, true},
    {"minipause", AMBLE_GATE_MINIPAUSE, false},  {"event", AMBLE_GATE_EVENT, false},
    {"message", AMBLE_GATE_MESSAGE, false},      {"lock_keys", AMBLE_GATE_LOCK_KEYS, false},
    {"scripted", AMBLE_GATE_SCRIPTED, false},
};

static scene scene_for_gate(size_t index, uint32_t ability) {
    scene s = scene_with_ability(ability);
    if (gates[index].shared) add_bystander(&s);
    return s;
}

TEST(a_press_under_a_gate_is_not_read_then_or_later) {
    EACH_CASE(i, gates) {
        scene s = scene_for_gate(i, AMBLE_ABILITY_SHIELD);
        scene_set_flags(&s, gates[i].gate, true);
        hold_ability(&s);
        scene_set_flags(&s, gates[i].gate, false);
        scene_run_frames(&s, 30);
        hold(&s, (hands)NOTHING, 1);
        assert_ability_events(&s, "");
        scene_free(&s);
    }
}

TEST(a_release_under_a_gate_leaves_no_mode_on) {
    for (uint32_t ability = AMBLE_ABILITY_FLY; ability <= AMBLE_ABILITY_SHIELD; ability++) {
        EACH_CASE(i, gates) {
            scene s = scene_for_gate(i, ability);
            hold_ability(&s);
            scene_set_flags(&s, gates[i].gate, true);
            hold(&s, (hands)NOTHING, 2);
            scene_set_flags(&s, gates[i].gate, false);
            scene_run(&s, 1);
            assert_same(scene_hero(&s).flags, AMBLE_GATE_CAN_PAUSE);
            assert_same(scene_count(&s, AMBLE_EVENT_ABILITY_RELEASE), 1);
            assert_same(scene_count(&s, AMBLE_EVENT_MODE_END), 1);
            scene_free(&s);
        }
    }
}

TEST(a_button_that_is_let_go_under_a_gate_neither_taps_nor_holds) {
    EACH_CASE(i, gates) {
        scene s = scene_for_gate(i, AMBLE_ABILITY_DIG);
        hold_key(&s, ABILITY, 1);
        scene_set_flags(&s, gates[i].gate, true);
        scene_run_frames(&s, 30);
        hold(&s, (hands)NOTHING, 1);
        scene_set_flags(&s, gates[i].gate, false);
        scene_run(&s, 1);
        assert_ability_events(&s, "press release");
        scene_free(&s);
    }
}

TEST(a_hold_goes_on_counting_after_a_pause) {
    scene s = scene_with_ability(AMBLE_ABILITY_SHIELD);
    hold_key(&s, ABILITY, 2);
    scene_tap(&s, AMBLE_KEY_ESCAPE);
    scene_run_frames(&s, 60);
    scene_tap(&s, AMBLE_KEY_ESCAPE);
    scene_run(&s, ticks_for(20) - 2);
    assert_ability_events(&s, "press");
    scene_run(&s, 1);
    assert_ability_events(&s, "press hold +shield");
    scene_free(&s);
}

TEST(whatever_takes_the_key_away_ends_the_mode) {
    for (int way = 0; way < 4; way++) {
        check_case("way %d", way);
        scene s = scene_with_ability(AMBLE_ABILITY_FLY);
        hold_ability(&s);
        if (way == 0) assert_ok(amble_seat_release(s.world, s.seat, AMBLE_DEVICE_ALL));
        if (way == 1) assert_ok(amble_seat_set_typing(s.world, s.seat, true));
        if (way == 2) assert_ok(amble_seat_set_focus(s.world, s.seat, 0));
        if (way == 3) assert_ok(amble_remove(s.world, s.seat));
        scene_run(&s, 1);
        assert_ability_events(&s, "press hold +flying release -flying");
        scene_free(&s);
    }
}

TEST(a_key_that_is_only_said_to_be_held_starts_nothing) {
    scene s = scene_with_ability(AMBLE_ABILITY_FLY);
    assert_ok(amble_seat_set_held(s.world, s.seat, &(amble_key){ABILITY}, 1));
    scene_run_frames(&s, 30);
    hold(&s, (hands)NOTHING, 1);
    assert_ability_events(&s, "");
    scene_free(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(a_release_within_the_tap_time_is_a_tap_and_after_it_a_hold),
        RUN(a_hold_comes_once_after_the_tap_time_which_can_be_tuned),
        RUN(two_keys_are_one_button),
        RUN(a_release_and_a_press_within_one_tick_both_count),
        RUN(a_press_under_a_gate_is_not_read_then_or_later),
        RUN(a_release_under_a_gate_leaves_no_mode_on),
        RUN(a_button_that_is_let_go_under_a_gate_neither_taps_nor_holds),
        RUN(a_hold_goes_on_counting_after_a_pause),
        RUN(whatever_takes_the_key_away_ends_the_mode),
        RUN(a_key_that_is_only_said_to_be_held_starts_nothing),
    };
    return run_in_each_setting(tests);
}
