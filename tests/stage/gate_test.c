/* Pressure plates, and the gates that combine signals. */
#include "staging.h"

static amble_id add_gate(scene *s, uint32_t logic, bool latch) {
    amble_switch_config config = switch_named(s, NULL);
    config.logic = logic;
    config.latch = latch;
    return add_switch(s, config);
}

static amble_id add_plate(scene *s, amble_vec3 center) {
    amble_trigger_config config = trigger_at(center, vec(2, 4, 2));
    config.plate = true;
    return add_trigger(s, config);
}

static amble_id add_lift(scene *s, amble_id source) {
    amble_platform_config config = scene_platform_config(
        s, vec(4, 0.5, 4), (const amble_vec3[]){{0, 5, 20}, {0, 9, 20}}, NULL, 2);
    amble_id lift = scene_add_platform(s, &config);
    if (source) wire(s, lift, source);
    return lift;
}

TEST(gates_follow_their_truth_tables) {
    static const struct {
        const char *name;
        uint32_t logic;
        bool unwired, of[4];
    } rows[] = {{"all", AMBLE_LOGIC_ALL, false, {false, false, false, true}},
                {"any", AMBLE_LOGIC_ANY, false, {false, true, true, true}},
                {"not", AMBLE_LOGIC_NOT, true, {true, false, false, false}}};
    EACH_CASE(i, rows) {
        scene s = stage_empty();
        amble_id gate = add_gate(&s, rows[i].logic, false);
        scene_run(&s, 1);
        assert_same(amble_signal(s.world, gate), rows[i].unwired);
        amble_id one = scene_add_switch(&s, false), other = scene_add_switch(&s, false);
        wire(&s, gate, one);
        wire(&s, gate, other);
        for (int inputs = 0; inputs < 4; inputs++) {
            set_switch(&s, one, inputs & 1);
            set_switch(&s, other, inputs & 2);
            scene_run(&s, 1);
            assert_same(amble_signal(s.world, gate), rows[i].of[inputs]);
        }
        scene_free(&s);
    }
}

TEST(a_gate_reports_each_change_once_and_a_removed_source_is_off) {
    scene s = stage_empty();
    amble_id lever = scene_add_switch(&s, true), gate = add_gate(&s, AMBLE_LOGIC_ALL, false);
    wire(&s, gate, lever);
    scene_run(&s, 3);
    assert_ok(amble_remove(s.world, lever));
    scene_add_switch(&s, true); /* in the same slot */
    scene_run(&s, 3);
    assert_same(scene_count(&s, AMBLE_EVENT_SIGNAL), 2);
    for (uint32_t i = 0; i < 2; i++) {
        logged_event change = scene_event(&s, AMBLE_EVENT_SIGNAL, i);
        assert_same(change.event.subject, gate);
        assert_same(change.event.code, i == 0);
        assert_same(change.tick, 1 + 3 * i);
    }
    scene_free(&s);
}

TEST(a_latch_stays_on_until_the_host_turns_it_off) {
    scene s = stage_empty();
    amble_id lever = scene_add_switch(&s, true), gate = add_gate(&s, AMBLE_LOGIC_ANY, true);
    wire(&s, gate, lever);
    scene_run(&s, 1);
    set_switch(&s, lever, false);
    scene_run(&s, 5);
    assert_that(amble_signal(s.world, gate));
    set_switch(&s, gate, false);
    scene_run(&s, 5);
    assert_that(!amble_signal(s.world, gate));
    scene_free(&s);
}

TEST(a_flicker_on_the_way_to_settling_sets_no_latch) {
    scene s = stage_empty();
    amble_id lever = scene_add_switch(&s, false), opposite = add_gate(&s, AMBLE_LOGIC_NOT, false);
    amble_id both = add_gate(&s, AMBLE_LOGIC_ALL, true);
    wire(&s, opposite, lever);
    wire(&s, both, lever);
    wire(&s, both, opposite);
    for (int flips = 0; flips < 4; flips++) {
        set_switch(&s, lever, flips % 2);
        scene_run(&s, 1);
        assert_that(!amble_signal(s.world, both));
    }
    scene_free(&s);
}

TEST(a_chain_settles_before_platforms_read_it_in_whatever_order_it_was_added) {
    enum { LENGTH = 31 };
    static const struct {
        const char *name;
        int stride;
    } orders[] = {{"forward", 1}, {"backward", LENGTH - 1}, {"scattered", 12}};
    EACH_CASE(i, orders) {
        scene s = stage_empty();
        amble_id gates[LENGTH], lever = scene_add_switch(&s, false);
        for (int n = 0; n < LENGTH; n++)
            gates[n * orders[i].stride % LENGTH] = add_gate(&s, AMBLE_LOGIC_ANY, false);
        for (int n = 0; n < LENGTH; n++) wire(&s, gates[n], n ? gates[n - 1] : lever);
        amble_id lift = add_lift(&s, gates[LENGTH - 1]);
        for (int flips = 0; flips < 3; flips++) {
            set_switch(&s, lever, flips == 1);
            scene_run(&s, 1);
            assert_same(scene_platform(&s, lift).active, flips == 1);
        }
        scene_free(&s);
    }
}

TEST(a_ring_that_cannot_settle_flips_in_each_tick) {
    scene s = stage_empty();
    amble_id gate = add_gate(&s, AMBLE_LOGIC_NOT, false);
    wire(&s, gate, gate);
    for (uint32_t tick = 1; tick <= 6; tick++) {
        scene_run(&s, 1);
        assert_same(amble_signal(s.world, gate), tick % 2);
        assert_same(scene_count(&s, AMBLE_EVENT_SIGNAL), tick);
    }
    scene_free(&s);
}

TEST(a_ring_of_two_remembers_which_side_was_pressed_last) {
    scene s = stage_empty();
    amble_id sides[2], buttons[2];
    for (int i = 0; i < 2; i++) {
        sides[i] = add_gate(&s, AMBLE_LOGIC_NOT, false);
        buttons[i] = scene_add_switch(&s, false);
        wire(&s, sides[i], buttons[i]);
    }
    wire(&s, sides[0], sides[1]);
    wire(&s, sides[1], sides[0]);
    for (int press = 0; press < 4; press++) {
        set_switch(&s, buttons[press % 2], true);
        scene_run(&s, 1);
        set_switch(&s, buttons[press % 2], false);
        scene_run(&s, 3);
        assert_that(!amble_signal(s.world, sides[press % 2]));
        assert_that(amble_signal(s.world, sides[1 - press % 2]));
    }
    scene_free(&s);
}

TEST(a_gate_reads_a_platform_from_before_it_moved) {
    scene s = stage_empty();
    amble_id driver = add_lift(&s, 0), resting = add_gate(&s, AMBLE_LOGIC_NOT, false);
    wire(&s, resting, driver);
    amble_id driven = add_lift(&s, resting);
    for (uint32_t tick = 0; tick < ticks_for(220); tick++) {
        bool was_on = amble_signal(s.world, driver);
        scene_run(&s, 1);
        assert_same(scene_platform(&s, driven).active, !was_on);
    }
    scene_free(&s);
}

TEST(only_gates_take_wires_and_only_signals_give_them) {
    scene s = stage_on_floor();
    amble_id lever = scene_add_switch(&s, false), gate = add_gate(&s, AMBLE_LOGIC_ANY, false);
    assert_status(amble_connect(s.world, lever, gate, true), AMBLE_ERR_HANDLE);
    assert_status(amble_connect(s.world, gate, s.hero, true), AMBLE_ERR_HANDLE);
    assert_same(amble_sources(s.world, gate, NULL, 0), 0);
    scene_free(&s);
}

TEST(a_plate_drives_a_platform_from_the_tick_after_it_is_stepped_on) {
    scene s = stage_on_floor();
    amble_id plate = add_plate(&s, vec(4, 0, 0)), lift = add_lift(&s, plate);
    scene_press(&s, AMBLE_KEY_RIGHT);
    amble_event pressed = run_until(&s, AMBLE_EVENT_SIGNAL, 60).event;
    assert_that(pressed.subject == plate && pressed.code && amble_signal(s.world, plate));
    assert_between(place_of(&s, s.hero).x, 2.5, 2.5 + 6.5 * tick_seconds());
    assert_that(!scene_platform(&s, lift).active);
    scene_run(&s, 1);
    assert_that(scene_platform(&s, lift).active);
    assert_that(!run_until(&s, AMBLE_EVENT_SIGNAL, 60).event.code);
    assert_between(place_of(&s, s.hero).x, 5.5, 5.5 + 6.5 * tick_seconds());
    scene_free(&s);
}

TEST(a_plate_is_on_while_anybody_stands_on_it_but_not_for_a_jumper) {
    scene s = stage_on_floor();
    amble_id plate = add_plate(&s, vec(0.6, 0, 0)), friend = scene_add_actor(&s, vec(1.2, 0, 0));
    scene_run(&s, 1);
    hit_key(&s, AMBLE_KEY_SPACE);
    assert_that(amble_signal(s.world, plate));
    assert_ok(amble_remove(s.world, friend));
    scene_run(&s, 1);
    assert_that(!amble_signal(s.world, plate));
    run_until(&s, AMBLE_EVENT_LAND, 40);
    assert_that(amble_signal(s.world, plate));
    assert_same(scene_count(&s, AMBLE_EVENT_SIGNAL), 3);
    scene_free(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(gates_follow_their_truth_tables),
        RUN(a_gate_reports_each_change_once_and_a_removed_source_is_off),
        RUN(a_latch_stays_on_until_the_host_turns_it_off),
        RUN(a_flicker_on_the_way_to_settling_sets_no_latch),
        RUN(a_chain_settles_before_platforms_read_it_in_whatever_order_it_was_added),
        RUN(a_ring_that_cannot_settle_flips_in_each_tick),
        RUN(a_ring_of_two_remembers_which_side_was_pressed_last),
        RUN(a_gate_reads_a_platform_from_before_it_moved),
        RUN(only_gates_take_wires_and_only_signals_give_them),
        RUN(a_plate_drives_a_platform_from_the_tick_after_it_is_stepped_on),
        RUN(a_plate_is_on_while_anybody_stands_on_it_but_not_for_a_jumper),
    };
    return run_in_each_setting(tests);
}
