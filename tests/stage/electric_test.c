/* Electric platforms: charging, warning and shocking. */
#include "staging.h"

static const amble_vec3 nodes[] = {{0, -0.25f, 0}, {0, -0.25f, 1}};

static amble_id add_electric(scene *s, uint32_t mode, float charge) {
    amble_platform_config config = scene_platform_config(s, vec(4, 0.5, 4), nodes, NULL, 2);
    config.kind = AMBLE_DECK_ELECTRIC;
    config.mode = mode;
    if (charge > 0) config.charge = charge;
    return scene_add_platform(s, &config);
}

/* The hero starts on a bank on the left, and walks onto the deck. */
static amble_id board_electric(scene *s) {
    add_ground(s, -12, -2, 10);
    scene_add_hero(s, vec(-3.25, 0, 0));
    amble_id deck = add_electric(s, AMBLE_PLATFORM_LOOP, 0);
    hold_key(s, AMBLE_KEY_RIGHT, 30);
    scene_run_frames(s, 30);
    assert_same(scene_hero(s).riding, deck);
    return deck;
}

TEST(it_charges_for_260_frames_warns_for_the_last_100_and_shocks_for_60) {
    scene s = stage_empty();
    amble_id deck = add_electric(&s, AMBLE_PLATFORM_LOOP, 0);
    uint32_t warns = ticks_for(160), shocks = ticks_for(260), round = shocks + ticks_for(60);
    for (uint32_t tick = 1; tick < 2 * round; tick++) {
        scene_run(&s, 1);
        uint32_t time = tick % round;
        amble_platform_info info = scene_platform(&s, deck);
        assert_same(info.warning, time >= warns && time < shocks);
        assert_same(info.shocking, time >= shocks);
        assert_near(info.charge, time < shocks ? time * step() / 260 : 1, 1e-5);
        amble_view_thing seen = view_of(&s, deck);
        assert_that(seen.electric && seen.on && seen.warning == info.warning &&
                    seen.shocking == info.shocking);
    }
    assert_same(scene_count(&s, AMBLE_EVENT_PLATFORM_WARN), 2);
    assert_same(scene_count(&s, AMBLE_EVENT_PLATFORM_SHOCK), 2);
    for (uint32_t i = 0; i < 2; i++) {
        assert_same(scene_event(&s, AMBLE_EVENT_PLATFORM_WARN, i).tick, i * round + warns);
        assert_same(scene_event(&s, AMBLE_EVENT_PLATFORM_SHOCK, i).tick, i * round + shocks);
    }
    scene_free(&s);
}

TEST(a_charge_shorter_than_the_warning_warns_from_its_start) {
    scene s = stage_empty();
    add_electric(&s, AMBLE_PLATFORM_LOOP, 60);
    assert_same(run_until(&s, AMBLE_EVENT_PLATFORM_SHOCK, 70).tick, ticks_for(60));
    assert_same(scene_event(&s, AMBLE_EVENT_PLATFORM_WARN, 0).tick, 1);
    scene_free(&s);
}

TEST(it_charges_only_while_its_signal_is_on_and_keeps_its_charge_over_the_nodes) {
    scene s = stage_empty();
    amble_id deck = add_electric(&s, AMBLE_PLATFORM_PATH, 0), lever = scene_add_switch(&s, false);
    wire(&s, deck, lever);
    scene_run(&s, 100);
    assert_near(scene_platform(&s, deck).charge, 0, 0);
    set_switch(&s, lever, true);
    /* Its signal is off for a tick at each of the two nodes on the way. */
    assert_same(run_until(&s, AMBLE_EVENT_PLATFORM_SHOCK, 300).tick, 100 + ticks_for(260) + 2);
    scene_free(&s);
}

TEST(one_that_has_parked_at_home_does_not_warn_for_ever) {
    scene s = stage_empty();
    amble_id deck = add_electric(&s, AMBLE_PLATFORM_PATH, 0), lever = scene_add_switch(&s, true);
    wire(&s, deck, lever);
    run_until(&s, AMBLE_EVENT_PLATFORM_WARN, 200);
    set_switch(&s, lever, false);
    scene_run_frames(&s, 120);
    assert_that(!scene_platform(&s, deck).warning);
    assert_near(scene_platform(&s, deck).charge, 0, 0);
    scene_free(&s);
}

TEST(a_rider_is_shocked_once_and_returns_to_the_bank) {
    scene s = stage_empty();
    amble_id deck = board_electric(&s);
    logged_event hurt = run_until(&s, AMBLE_EVENT_HURT, 260);
    assert_same(hurt.tick, ticks_for(260));
    assert_that(hurt.event.subject == s.hero && hurt.event.other == deck);
    scene_run_frames(&s, 90);
    assert_same(scene_count(&s, AMBLE_EVENT_HURT), 1);
    assert_same(scene_hero(&s).riding, 0);
    assert_between(place_of(&s, s.hero).x, -3.5, -2.4);
    scene_free(&s);
}

TEST(a_shield_protects_a_rider_for_as_long_as_it_is_held) {
    scene s = stage_empty();
    amble_id deck = board_electric(&s);
    assert_ok(amble_actor_set_ability(s.world, s.hero, AMBLE_ABILITY_SHIELD));
    hold_key(&s, AMBLE_KEY_X, 240);
    assert_that(scene_platform(&s, deck).shocking);
    assert_same(scene_count(&s, AMBLE_EVENT_HURT), 0);
    assert_same(run_until(&s, AMBLE_EVENT_HURT, 1).event.other, deck);
    scene_free(&s);
}

TEST(a_jumper_is_not_shocked_until_it_lands) {
    scene s = stage_empty();
    board_electric(&s);
    scene_run_frames(&s, 190);
    hit_key(&s, AMBLE_KEY_SPACE);
    uint32_t hurt = run_until(&s, AMBLE_EVENT_HURT, 40).tick;
    assert_same(hurt, scene_event(&s, AMBLE_EVENT_LAND, 0).tick);
    assert_that(hurt > scene_event(&s, AMBLE_EVENT_PLATFORM_SHOCK, 0).tick);
    scene_free(&s);
}

TEST(one_who_knows_no_other_ground_waits_for_the_shock_to_pass) {
    scene s = stage_empty();
    amble_id deck = add_electric(&s, AMBLE_PLATFORM_LOOP, 0);
    scene_add_hero(&s, vec(0, 0, 0));
    scene_run_frames(&s, 360);
    assert_same(scene_count(&s, AMBLE_EVENT_HURT), 1);
    assert_same(scene_count(&s, AMBLE_EVENT_RESPAWN), 1);
    assert_same(scene_hero(&s).riding, deck);
    scene_free(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(it_charges_for_260_frames_warns_for_the_last_100_and_shocks_for_60),
        RUN(a_charge_shorter_than_the_warning_warns_from_its_start),
        RUN(it_charges_only_while_its_signal_is_on_and_keeps_its_charge_over_the_nodes),
        RUN(one_that_has_parked_at_home_does_not_warn_for_ever),
        RUN(a_rider_is_shocked_once_and_returns_to_the_bank),
        RUN(a_shield_protects_a_rider_for_as_long_as_it_is_held),
        RUN(a_jumper_is_not_shocked_until_it_lands),
        RUN(one_who_knows_no_other_ground_waits_for_the_shock_to_pass),
    };
    return run_in_each_setting(tests);
}
