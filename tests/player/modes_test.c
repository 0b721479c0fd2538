/* Flying, digging, the shield and the submarine, as a button or the host begins and ends them. */
#include "kit.h"

static const struct {
    const char *name;
    uint32_t ability, mode, state;
    double speed;
} modes[] = {
    {"fly", AMBLE_ABILITY_FLY, AMBLE_MODE_FLYING, AMBLE_STATE_FLY, 6.5 / 2},
    {"dig", AMBLE_ABILITY_DIG, AMBLE_MODE_DIGGING, AMBLE_STATE_DIG, 6.5 / 1.5},
    {"shield", AMBLE_ABILITY_SHIELD, AMBLE_MODE_SHIELD, AMBLE_STATE_SHIELD, 6.5 / 1.5},
};

TEST(a_hold_keeps_its_mode_on_until_the_release) {
    EACH_CASE(i, modes) {
        scene s = scene_with_ability(modes[i].ability);
        hold_ability(&s);
        assert_same(scene_hero(&s).flags, AMBLE_GATE_CAN_PAUSE | modes[i].mode);
        assert_same(scene_event(&s, AMBLE_EVENT_MODE_START, 0).tick, 1 + ticks_for(20));
        scene_press(&s, RIGHT);
        scene_tap(&s, JUMP);
        scene_run_frames(&s, 60);
        assert_same(scene_hero(&s).state, modes[i].state);
        assert_vec_near(scene_hero(&s).velocity, on_screen(modes[i].speed, 0), 1e-4);
        assert_same(scene_count(&s, AMBLE_EVENT_JUMP) + scene_count(&s, AMBLE_EVENT_MODE_END), 0);

        hold(&s, (hands)NOTHING, 1);
        assert_same(scene_hero(&s).flags, AMBLE_GATE_CAN_PAUSE);
        assert_same(scene_event(&s, AMBLE_EVENT_MODE_END, 0).event.code, modes[i].mode);
        scene_free(&s);
    }
}

TEST(no_timer_or_button_ends_a_mode_that_the_host_set) {
    for (int while_held = 0; while_held < 2; while_held++) {
        EACH_CASE(i, modes) {
            scene s = scene_with_ability(modes[i].ability);
            if (while_held) hold_ability(&s);
            scene_set_flags(&s, modes[i].mode, true);
            hold_ability(&s);
            scene_release(&s, ABILITY);
            scene_tap(&s, ABILITY);
            scene_run_frames(&s, 300);
            assert_same(scene_hero(&s).flags, AMBLE_GATE_CAN_PAUSE | modes[i].mode);
            assert_same(scene_count(&s, AMBLE_EVENT_MODE_START), while_held);
            assert_same(scene_count(&s, AMBLE_EVENT_MODE_END), 0);
            assert_same(scene_count(&s, AMBLE_EVENT_SLASH), 0);
            scene_free(&s);
        }
    }
}

TEST(a_mode_that_the_host_ends_stays_off_while_the_button_is_held) {
    EACH_CASE(i, modes) {
        scene s = scene_with_ability(modes[i].ability);
        hold_ability(&s);
        scene_set_flags(&s, modes[i].mode, false);
        scene_run_frames(&s, 60);
        assert_same(scene_hero(&s).flags, AMBLE_GATE_CAN_PAUSE);
        assert_same(scene_count(&s, AMBLE_EVENT_MODE_START), 1);
        scene_free(&s);
    }
}

TEST(flight_leaves_the_ground_at_once_and_eases_up_whatever_the_gates) {
    const uint32_t gates[] = {0, AMBLE_GATE_PAUSE, AMBLE_GATE_MESSAGE, AMBLE_GATE_LOCK_KEYS};
    for (size_t i = 0; i < COUNT(gates); i++) {
        check_case("gate %u", gates[i]);
        scene s = scene_with_ability(AMBLE_ABILITY_FLY);
        add_bystander(&s);
        hold_ability(&s);
        scene_set_flags(&s, gates[i], true);
        for (uint32_t tick = 1; tick < ticks_for(90); tick++) {
            amble_actor_info hero = scene_hero(&s);
            assert_that(!hero.grounded && hero.velocity.y == 0);
            assert_near(hero.position.y, 1 - left_after_easing(0.05, tick), 0.01);
            scene_run(&s, 1);
        }
        scene_free(&s);
    }
}

TEST(flight_ends_after_its_time_which_a_frozen_world_does_not_use_up) {
    scene s = scene_with_ability(AMBLE_ABILITY_FLY);
    hold_ability(&s);
    scene_run(&s, ticks_for(15));
    assert_near(scene_hero(&s).flight_left, 225, 0.01);
    float height = scene_hero(&s).position.y;
    scene_tap(&s, AMBLE_KEY_ESCAPE);
    scene_run_frames(&s, 300);
    assert_near(scene_hero(&s).position.y, height, 0);

    scene_tap(&s, AMBLE_KEY_ESCAPE);
    scene_run(&s, ticks_for(225) - 1);
    assert_that(has_flag(&s, AMBLE_MODE_FLYING));
    scene_run(&s, 1);
    assert_that(!has_flag(&s, AMBLE_MODE_FLYING) && scene_hero(&s).flight_left == 0);
    scene_run_frames(&s, 60);
    assert_that(scene_hero(&s).grounded);
    assert_ability_events(&s, "press hold +flying -flying");
    scene_free(&s);
}

TEST(flight_can_start_in_a_fall_but_needs_a_landing_before_the_next) {
    scene s = scene_with_ability(AMBLE_ABILITY_FLY);
    assert_ok(amble_actor_teleport(s.world, s.hero, vec(0, 30, 0)));
    scene_press(&s, ABILITY);
    scene_run(&s, ticks_for(20));
    float take_off = scene_hero(&s).position.y;
    scene_run_frames(&s, 180);
    assert_near(scene_hero(&s).position.y, take_off + 1, 0.01);

    hold(&s, (hands)NOTHING, 1);
    hold_ability(&s);
    assert_that(!has_flag(&s, AMBLE_MODE_FLYING));
    hold(&s, (hands)NOTHING, ticks_for(120));
    hold_ability(&s);
    assert_that(has_flag(&s, AMBLE_MODE_FLYING));
    scene_free(&s);
}

TEST(a_dig_starts_only_from_diggable_ground) {
    scene on_rock = setting_scene(), in_air = scene_with_ability(AMBLE_ABILITY_DIG);
    assert_ok(amble_actor_set_ability(on_rock.world, on_rock.hero, AMBLE_ABILITY_DIG));
    hold_ability(&on_rock);
    assert_ability_events(&on_rock, "press hold");
    scene_tap(&in_air, JUMP);
    hold_ability(&in_air);
    assert_ability_events(&in_air, "press hold");
    scene_free(&on_rock);
    scene_free(&in_air);
}

static double way_to_the_right(const scene *s) {
    return vec_turned(scene_hero(s).position, -setting_yaw()).x;
}

/* From 2 to 6 on the hero's right. */
static void add_hedge(scene *s, bool burrowable) {
    amble_solid_config hedge =
        box_config(s, vec_plus(on_screen(4, 0), vec(0, 1, 0)), vec(4, 2, 40));
    hedge.yaw = setting_yaw();
    hedge.burrowable = burrowable;
    add_solid(s, &hedge);
}

TEST(only_a_digger_passes_and_only_under_what_is_marked) {
    for (int burrowable = 0; burrowable < 2; burrowable++) {
        EACH_CASE(i, modes) {
            scene s = scene_with_ability(modes[i].ability);
            add_hedge(&s, burrowable);
            hold_ability(&s);
            scene_press(&s, RIGHT);
            scene_run_frames(&s, 120);
            bool passes = burrowable && modes[i].ability == AMBLE_ABILITY_DIG;
            assert_near(way_to_the_right(&s), passes ? 2 * modes[i].speed : 1.5, 0.06);
            scene_free(&s);
        }
    }
}

TEST(a_digger_surfaces_only_once_it_is_clear) {
    scene s = scene_with_ability(AMBLE_ABILITY_DIG);
    add_hedge(&s, true);
    hold_ability(&s);
    scene_press(&s, RIGHT);
    scene_run_frames(&s, 54);
    hold(&s, (hands)KEYS(JUMP), ticks_for(30));
    scene_tap(&s, ABILITY);
    scene_run(&s, 1);
    assert_ability_events(&s, "press hold +digging release press tap release");

    hold_key(&s, RIGHT, ticks_for(60));
    amble_vec3 surfaced = scene_event(&s, AMBLE_EVENT_MODE_END, 0).event.position;
    assert_between(vec_turned(surfaced, -setting_yaw()).x, 6.49, 6.51 + 2 * 6.5 * tick_seconds());
    assert_near(surfaced.y, 0, 0.01);
    assert_same(scene_count(&s, AMBLE_EVENT_JUMP), 0);
    scene_free(&s);
}

static amble_id add_hazard(scene *s, uint32_t hazard) {
    amble_trigger_config config;
    amble_trigger_defaults(&config, sizeof config);
    config.center = on_screen(3, 0);
    config.hazard = hazard;
    amble_id id = 0;
    assert_ok(amble_trigger_add(s->world, &config, &id));
    return id;
}

TEST(a_shield_protects_from_the_hazards_that_are_marked_for_it) {
    for (uint32_t hazard = AMBLE_HAZARD_ALWAYS; hazard <= AMBLE_HAZARD_UNSHIELDED; hazard++) {
        EACH_CASE(i, modes) {
            if (modes[i].ability == AMBLE_ABILITY_FLY) continue;
            scene s = scene_with_ability(modes[i].ability);
            amble_id thorns = add_hazard(&s, hazard);
            hold_ability(&s);
            scene_press(&s, RIGHT);
            scene_run_frames(&s, 60);
            bool spared = hazard == AMBLE_HAZARD_UNSHIELDED && modes[i].mode == AMBLE_MODE_SHIELD;
            assert_same(scene_count(&s, AMBLE_EVENT_HURT) == 0, spared);
            assert_same(scene_count(&s, AMBLE_EVENT_MODE_END), !spared);
            if (!spared) assert_same(scene_event(&s, AMBLE_EVENT_HURT, 0).event.other, thorns);
            scene_free(&s);
        }
    }
}

TEST(a_shield_protects_from_an_electric_platform_until_it_drops) {
    scene s = scene_with_ability(AMBLE_ABILITY_SHIELD);
    const amble_vec3 nodes[] = {{10, 1, 0}, {10, 1, 1}};
    amble_platform_config config = scene_platform_config(&s, vec(4, 0.5, 4), nodes, NULL, 2);
    config.kind = AMBLE_DECK_ELECTRIC;
    config.mode = AMBLE_PLATFORM_LOOP;
    amble_id platform = scene_add_platform(&s, &config);
    assert_ok(amble_actor_teleport(s.world, s.hero, vec(10, 1.25, 0)));
    hold_key(&s, ABILITY, ticks_for(290));
    assert_that(scene_platform(&s, platform).shocking);
    assert_same(scene_count(&s, AMBLE_EVENT_HURT), 0);
    hold(&s, (hands)NOTHING, 1);
    assert_same(scene_event(&s, AMBLE_EVENT_HURT, 0).event.other, platform);
    scene_free(&s);
}

TEST(a_submarine_dives_and_surfaces_on_a_tap_whatever_its_ability) {
    for (uint32_t ability = AMBLE_ABILITY_NONE; ability <= AMBLE_ABILITY_SHIELD; ability++) {
        check_case("%s", amble_ability_name(ability));
        scene s = scene_with_ability(ability);
        scene_set_flags(&s, AMBLE_MODE_SUBMARINE, true);
        scene_tap(&s, ABILITY);
        scene_run_frames(&s, 30);
        hold_ability(&s);
        hold(&s, (hands)NOTHING, 1);
        scene_tap(&s, ABILITY);
        scene_run(&s, 1);
        assert_ability_events(
            &s, "press tap release +digging press hold release press tap release -digging");
        scene_free(&s);
    }
}

TEST(a_submarine_does_not_surface_under_something) {
    scene s = scene_with_ability(AMBLE_ABILITY_NONE);
    add_hedge(&s, true);
    scene_set_flags(&s, AMBLE_MODE_SUBMARINE, true);
    scene_tap(&s, ABILITY);
    hold_key(&s, RIGHT, ticks_for(120));
    scene_tap(&s, ABILITY);
    scene_run_frames(&s, 150);
    assert_that(way_to_the_right(&s) > 7 && has_flag(&s, AMBLE_MODE_DIGGING));
    scene_free(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(a_hold_keeps_its_mode_on_until_the_release),
        RUN(no_timer_or_button_ends_a_mode_that_the_host_set),
        RUN(a_mode_that_the_host_ends_stays_off_while_the_button_is_held),
        RUN(flight_leaves_the_ground_at_once_and_eases_up_whatever_the_gates),
        RUN(flight_ends_after_its_time_which_a_frozen_world_does_not_use_up),
        RUN(flight_can_start_in_a_fall_but_needs_a_landing_before_the_next),
        RUN(a_dig_starts_only_from_diggable_ground),
        RUN(only_a_digger_passes_and_only_under_what_is_marked),
        RUN(a_digger_surfaces_only_once_it_is_clear),
        RUN(a_shield_protects_from_the_hazards_that_are_marked_for_it),
        RUN(a_shield_protects_from_an_electric_platform_until_it_drops),
        RUN(a_submarine_dives_and_surfaces_on_a_tap_whatever_its_ability),
        RUN(a_submarine_does_not_surface_under_something),
    };
    return run_in_each_setting(tests);
}
