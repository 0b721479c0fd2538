/* Hazards, and where and when an actor comes back. */
#include "staging.h"

#include <math.h>

/* From x = 4 to 6. */
static amble_id add_thorns(scene *s, uint32_t kind) {
    return add_hazard(s, vec(5, 0.5, 0), vec(2, 1, 40), kind);
}

TEST(a_hazard_returns_an_actor_to_its_near_side_at_rest) {
    scene s = stage_on_floor();
    amble_id thorns = add_thorns(&s, AMBLE_HAZARD_ALWAYS);
    scene_press(&s, AMBLE_KEY_RIGHT);
    logged_event hurt = run_until(&s, AMBLE_EVENT_HURT, 60);
    assert_that(hurt.event.subject == s.hero && hurt.event.other == thorns);
    assert_between(hurt.event.position.x, 3.5, 3.5 + 6.5 * tick_seconds());
    assert_same(scene_event(&s, AMBLE_EVENT_RESPAWN, 0).tick, hurt.tick);
    amble_actor_info hero = scene_hero(&s);
    assert_that(hero.grounded && !hero.respawning);
    assert_between(hero.position.x, 2.5, 3.4);
    assert_near(hero.position.z, 0, 0.01);
    assert_vec_near(hero.velocity, vec(0, 0, 0), 0);
    scene_release(&s, AMBLE_KEY_RIGHT);
    scene_run_frames(&s, 60);
    assert_same(scene_count(&s, AMBLE_EVENT_HURT), 1);
    scene_free(&s);
}

TEST(an_actor_is_gone_for_the_delay_and_deaf_meanwhile) {
    scene s = stage_on_floor();
    scene_tune(&s, "respawn_delay", 45);
    add_thorns(&s, AMBLE_HAZARD_ALWAYS);
    amble_id around = add_trigger(&s, trigger_at(vec(0, 0, 0), vec(20, 4, 4)));
    scene_press(&s, AMBLE_KEY_RIGHT);
    uint32_t hurt = run_until(&s, AMBLE_EVENT_HURT, 60).tick;
    scene_release(&s, AMBLE_KEY_RIGHT);
    for (uint32_t tick = 0; tick < ticks_for(45); tick++) {
        assert_that(scene_hero(&s).respawning && !amble_signal(s.world, around));
        hit_key(&s, AMBLE_KEY_SPACE);
    }
    assert_same(scene_event(&s, AMBLE_EVENT_RESPAWN, 0).tick, hurt + ticks_for(45));
    scene_run(&s, 5);
    assert_that(!scene_hero(&s).respawning && amble_signal(s.world, around));
    assert_same(scene_count(&s, AMBLE_EVENT_JUMP), 0);
    scene_free(&s);
}

TEST(a_shield_protects_only_from_hazards_that_are_marked_for_it) {
    static const struct {
        const char *name;
        bool shield, marked, unmarked, hurt;
    } rows[] = {{"shield, marked", true, true, false, false},
                {"no shield, marked", false, true, false, true},
                {"shield, unmarked", true, false, true, true},
                {"shield, both", true, true, true, true}};
    EACH_CASE(i, rows) {
        scene s = stage_on_floor();
        if (rows[i].marked) add_thorns(&s, AMBLE_HAZARD_UNSHIELDED);
        if (rows[i].unmarked) add_thorns(&s, AMBLE_HAZARD_ALWAYS);
        scene_set_flags(&s, AMBLE_MODE_SHIELD, rows[i].shield);
        hold_key(&s, AMBLE_KEY_RIGHT, 120);
        assert_same(scene_count(&s, AMBLE_EVENT_HURT) > 0, rows[i].hurt);
        assert_same(place_of(&s, s.hero).x < 4, rows[i].hurt);
        scene_free(&s);
    }
}

TEST(a_shield_dropped_near_the_far_side_returns_its_bearer_to_the_near_one) {
    scene s = stage_on_floor();
    add_hazard(&s, vec(6, 0.5, 0), vec(8, 1, 40), AMBLE_HAZARD_UNSHIELDED);
    scene_set_flags(&s, AMBLE_MODE_SHIELD, true);
    hold_key(&s, AMBLE_KEY_RIGHT, 120);
    scene_run_frames(&s, 15);
    assert_between(place_of(&s, s.hero).x, 8, 10);
    scene_add_box(&s, vec(0, 0, 50), vec(1, 1, 1), 0); /* everybody finds their footing anew */
    scene_run(&s, 1);
    scene_set_flags(&s, AMBLE_MODE_SHIELD, false);
    run_until(&s, AMBLE_EVENT_RESPAWN, 1);
    assert_between(place_of(&s, s.hero).x, 0.5, 1.5);
    scene_free(&s);
}

TEST(a_hazard_that_is_off_or_masked_hurts_nobody) {
    scene s = stage_on_floor();
    amble_trigger_config config = trigger_at(vec(0, 0.5, 0), vec(6, 1, 6));
    config.hazard = AMBLE_HAZARD_ALWAYS;
    config.mask = 2;
    add_trigger(&s, config);
    config.mask = 1;
    config.enabled = false;
    amble_id fire = add_trigger(&s, config);
    scene_run(&s, 10);
    assert_same(scene_count(&s, AMBLE_EVENT_HURT), 0);

    assert_ok(amble_trigger_set_enabled(s.world, fire, true));
    scene_run(&s, 10);
    assert_same(scene_count(&s, AMBLE_EVENT_HURT), 1);
    amble_vec3 place = place_of(&s, s.hero);
    assert_between(fmax(fabs((double)place.x), fabs((double)place.z)), 3.5, 4.5);
    scene_free(&s);
}

TEST(the_safe_place_is_neither_on_a_platform_nor_on_the_lip) {
    scene s = stage_empty();
    add_ground(&s, -10, 2, 10);
    amble_platform_config config =
        scene_platform_config(&s, vec(6, 1, 4), (const amble_vec3[]){{5, -0.5f, 0}}, NULL, 1);
    amble_id deck = scene_add_platform(&s, &config);
    add_hazard(&s, vec(0, -3, 0), vec(100, 2, 100), AMBLE_HAZARD_ALWAYS);
    scene_add_hero(&s, vec(0, 0, 0));
    hold_key(&s, AMBLE_KEY_RIGHT, 45);
    scene_run_frames(&s, 60);
    assert_same(scene_hero(&s).riding, deck);
    scene_press(&s, AMBLE_KEY_RIGHT);
    run_until(&s, AMBLE_EVENT_RESPAWN, 120);
    assert_vec_near(place_of(&s, s.hero), vec(1.1, 0, 0), 0.5);
    scene_free(&s);
}

TEST(a_hazard_on_a_beam_cannot_be_passed_by_being_hurt) {
    scene s = stage_empty();
    add_ground(&s, -10, 0, 10);
    add_ground(&s, 0, 6, 0.6);
    add_ground(&s, 6, 16, 10);
    add_hazard(&s, vec(5, 0.5, 0), vec(1, 1, 1), AMBLE_HAZARD_ALWAYS);
    scene_add_hero(&s, vec(-1, 0, 0));
    scene_press(&s, AMBLE_KEY_RIGHT);
    run_until(&s, AMBLE_EVENT_RESPAWN, 90);
    assert_between(place_of(&s, s.hero).x, -1.5, 4);
    scene_free(&s);
}

TEST(one_who_has_nowhere_but_a_hazard_to_return_to_waits) {
    scene s = stage_empty();
    add_ground(&s, -2, 2, 4);
    amble_id fire = add_hazard(&s, vec(0, 2, 0), vec(10, 10, 10), AMBLE_HAZARD_ALWAYS);
    scene_add_hero(&s, vec(0, 2, 0));
    scene_run_frames(&s, 60);
    assert_same(scene_count(&s, AMBLE_EVENT_HURT), 1);
    assert_that(scene_hero(&s).respawning);
    assert_ok(amble_remove(s.world, fire));
    run_until(&s, AMBLE_EVENT_RESPAWN, 30);
    scene_free(&s);
}

TEST(a_teleport_resets_the_safe_place) {
    scene s = stage_on_floor();
    add_hazard(&s, vec(50, 0.5, 0), vec(2, 1, 2), AMBLE_HAZARD_ALWAYS);
    teleport(&s, s.hero, vec(50, 0, 0));
    run_until(&s, AMBLE_EVENT_RESPAWN, 1);
    assert_between(vec_length(vec_minus(place_of(&s, s.hero), vec(50, 0, 0))), 1.5, 2.5);
    scene_free(&s);
}

TEST(a_hazard_does_nothing_to_a_platform_but_hurts_its_rider) {
    scene s = stage_empty();
    add_ground(&s, -10, -2, 10);
    amble_platform_config config = scene_platform_config(
        &s, vec(4, 1, 4), (const amble_vec3[]){{0, -0.5f, 0}, {12, -0.5f, 0}}, NULL, 2);
    config.mode = AMBLE_PLATFORM_LOOP;
    amble_id deck = scene_add_platform(&s, &config), lever = scene_add_switch(&s, false);
    wire(&s, deck, lever);
    add_hazard(&s, vec(6, 0, 0), vec(1, 4, 10), AMBLE_HAZARD_ALWAYS);
    scene_add_hero(&s, vec(-3, 0, 0));
    hold_key(&s, AMBLE_KEY_RIGHT, 24);
    set_switch(&s, lever, true);
    scene_run_frames(&s, 120);
    assert_same(scene_count(&s, AMBLE_EVENT_HURT), 1);
    assert_between(place_of(&s, s.hero).x, -3.5, -2.4);
    assert_vec_near(place_of(&s, deck), vec(12, -0.5, 0), 0);
    scene_free(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(a_hazard_returns_an_actor_to_its_near_side_at_rest),
        RUN(an_actor_is_gone_for_the_delay_and_deaf_meanwhile),
        RUN(a_shield_protects_only_from_hazards_that_are_marked_for_it),
        RUN(a_shield_dropped_near_the_far_side_returns_its_bearer_to_the_near_one),
        RUN(a_hazard_that_is_off_or_masked_hurts_nobody),
        RUN(the_safe_place_is_neither_on_a_platform_nor_on_the_lip),
        RUN(a_hazard_on_a_beam_cannot_be_passed_by_being_hurt),
        RUN(one_who_has_nowhere_but_a_hazard_to_return_to_waits),
        RUN(a_teleport_resets_the_safe_place),
        RUN(a_hazard_does_nothing_to_a_platform_but_hurts_its_rider),
    };
    return run_in_each_setting(tests);
}
