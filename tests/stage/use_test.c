/* What the jump button uses, and what a slash flips. */
#include "staging.h"

static amble_id add_villager(scene *s, amble_vec3 position) {
    amble_actor_config config = actor_at(s, NULL, position);
    config.immovable = true;
    amble_id villager = add_actor(s, config);
    make_usable(s, villager, AMBLE_USE_PLAIN, NULL);
    return villager;
}

static amble_id add_placed(scene *s, amble_vec3 position, bool latch) {
    amble_switch_config config = switch_named(s, NULL);
    config.placed = true;
    config.position = position;
    config.latch = latch;
    return add_switch(s, config);
}

static amble_id add_lever(scene *s, amble_vec3 position, bool latch) {
    amble_id lever = add_placed(s, position, latch);
    make_usable(s, lever, AMBLE_USE_PLAIN, NULL);
    return lever;
}

/* That the prompt is for `thing`, and that the button then uses it, or jumps if it is 0. */
static void assert_uses(scene *s, amble_id thing) {
    scene_clear_log(s);
    assert_same(amble_actor_usable(s->world, s->hero), thing);
    hit_key(s, AMBLE_KEY_SPACE);
    assert_same(scene_count(s, AMBLE_EVENT_JUMP), !thing);
    assert_same(scene_count(s, AMBLE_EVENT_USE), thing != 0);
    if (!thing) return;
    amble_event use = scene_event(s, AMBLE_EVENT_USE, 0).event;
    assert_that(use.subject == s->hero && use.other == thing);
}

TEST(a_thing_must_be_in_front_and_within_reach) {
    static const struct {
        const char *name;
        amble_vec3 position;
        float reach;
        bool used;
    } rows[] = {{"at arm's length", {1.99f, 0, 0}, 1, true},
                {"beyond it", {2.02f, 0, 0}, 1, false},
                {"with a longer reach", {3.9f, 0, 0}, 3, true},
                {"half right", {1, 0, 1}, 1, true},
                {"beside", {0, 0, 1.2f}, 1, false},
                {"behind", {-1.2f, 0, 0}, 1, false},
                {"a floor up", {1.2f, 3.2f, 0}, 1, false},
                {"a floor down", {1.2f, -3.2f, 0}, 1, false}};
    EACH_CASE(i, rows) {
        scene s = stage_on_floor();
        scene_tune(&s, "reach", rows[i].reach);
        amble_id villager = add_villager(&s, rows[i].position);
        assert_uses(&s, rows[i].used ? villager : 0);
        scene_free(&s);
    }
}

TEST(the_nearest_that_is_enabled_wins_in_either_order) {
    for (int near_first = 0; near_first < 2; near_first++) {
        scene s = stage_on_floor();
        amble_id levers[2];
        for (int i = 0; i < 2; i++) {
            int index = near_first ? i : 1 - i;
            levers[index] = add_lever(&s, index ? vec(1.5, 0, 0) : vec(1, 0, 0.6), false);
        }
        assert_uses(&s, levers[0]);
        amble_use_config use;
        assert_ok(amble_use_get(s.world, levers[0], &use, sizeof use));
        use.enabled = false;
        assert_ok(amble_use_set(s.world, levers[0], &use));
        assert_uses(&s, levers[1]);
        assert_ok(amble_remove(s.world, levers[1]));
        assert_uses(&s, 0);
        scene_free(&s);
    }
}

TEST(a_wall_hides_a_thing_but_a_counter_does_not) {
    static const struct {
        const char *name;
        double height;
        bool used;
    } rows[] = {{"a wall", 3, false}, {"a counter", 0.9, true}};
    EACH_CASE(i, rows) {
        scene s = stage_on_floor();
        scene_add_box(&s, vec(0.8, rows[i].height / 2, 0), vec(0.2, rows[i].height, 6), 0);
        amble_id villager = add_villager(&s, vec(1.6, 0, 0));
        assert_uses(&s, rows[i].used ? villager : 0);
        scene_free(&s);
    }
}

TEST(solids_and_triggers_can_be_used_while_they_are_enabled) {
    scene s = stage_on_floor();
    amble_id spot = add_trigger(&s, trigger_at(vec(-0.5, 1, 0), vec(2, 2, 2)));
    make_usable(&s, spot, AMBLE_USE_PLAIN, NULL);
    assert_uses(&s, spot);
    assert_ok(amble_trigger_set_enabled(s.world, spot, false));
    amble_id chest = scene_add_box(&s, vec(1.5, 0.3, 0), vec(1, 0.6, 1), 30);
    make_usable(&s, chest, AMBLE_USE_PLAIN, NULL);
    assert_uses(&s, chest);
    assert_ok(amble_solid_set_enabled(s.world, chest, false));
    assert_uses(&s, 0);
    scene_free(&s);
}

TEST(a_thing_can_be_used_in_the_first_tick_and_right_after_a_teleport) {
    scene s = stage_empty();
    scene_add_floor(&s);
    scene_add_hero(&s, vec(0, 0, 0));
    amble_id near = add_lever(&s, vec(1, 0, 0), false), far = add_lever(&s, vec(21, 0, 0), false);
    assert_uses(&s, near);
    teleport(&s, s.hero, vec(20, 0, 0));
    assert_uses(&s, far);
    teleport(&s, s.hero, vec(20, 0.5, 0));
    assert_same(amble_actor_usable(s.world, s.hero), 0);
    scene_free(&s);
}

TEST(nothing_is_used_in_the_air_under_a_gate_or_in_a_mode) {
    static const uint32_t flags[] = {
        AMBLE_GATE_PAUSE,     AMBLE_GATE_MINIPAUSE, AMBLE_GATE_EVENT,
        AMBLE_GATE_LOCK_KEYS, AMBLE_GATE_MESSAGE,   AMBLE_GATE_SCRIPTED,
        AMBLE_MODE_SHIELD,    AMBLE_MODE_DIGGING,   0};
    for (size_t i = 0; i < COUNT(flags); i++) {
        check_case("%s", flags[i] ? amble_flag_name(flags[i]) : "in the air");
        scene s = stage_on_floor();
        add_lever(&s, vec(1, 0, 0), false);
        scene_set_flags(&s, flags[i], true);
        if (!flags[i]) assert_ok(amble_actor_jump(s.world, s.hero));
        scene_run(&s, 1);
        assert_same(amble_actor_usable(s.world, s.hero), 0);
        hit_key(&s, AMBLE_KEY_SPACE);
        assert_same(scene_count(&s, AMBLE_EVENT_USE), 0);
        scene_free(&s);
    }
}

TEST(a_use_stops_a_coasting_actor) {
    scene s = stage_on_floor();
    scene_tune(&s, "friction", 0);
    amble_id lever = add_lever(&s, vec(2, 0, 0), false);
    hold_key(&s, AMBLE_KEY_RIGHT, 6);
    assert_uses(&s, lever);
    assert_vec_near(scene_hero(&s).velocity, vec(0, 0, 0), 0);
    assert_same(scene_hero(&s).state, AMBLE_STATE_STAND);
    scene_free(&s);
}

TEST(a_lever_flips_with_each_use_and_a_latched_one_stays_on) {
    for (int latch = 0; latch < 2; latch++) {
        scene s = stage_on_floor();
        amble_id lever = add_lever(&s, vec(1, 0, 0), latch);
        for (int use = 0; use < 3; use++) {
            assert_uses(&s, lever);
            assert_same(amble_signal(s.world, lever), latch || use % 2 == 0);
            assert_same(scene_count(&s, AMBLE_EVENT_SIGNAL), !latch || use == 0);
        }
        scene_free(&s);
    }
}

TEST(a_slash_flips_each_switch_in_front_once) {
    scene s = stage_on_floor();
    assert_ok(amble_actor_set_ability(s.world, s.hero, AMBLE_ABILITY_DIG));
    scene_add_box(&s, vec(0.8, 1, -0.8), vec(0.1, 2, 0.8), 0);
    amble_id hit[] = {add_placed(&s, vec(1.5, 0, 0), false), add_lever(&s, vec(1, 0, 1), false)};
    add_placed(&s, vec(-1, 0, 0), false);
    add_placed(&s, vec(2, 0, 0), false);
    add_placed(&s, vec(1.3, 0, -1.1), false); /* behind the wall */
    scene_add_switch(&s, false);
    for (uint32_t slash = 1; slash <= 2; slash++) {
        hit_key(&s, AMBLE_KEY_X);
        scene_run_frames(&s, 30);
        assert_same(scene_count(&s, AMBLE_EVENT_SIGNAL), 2 * slash);
        for (size_t i = 0; i < COUNT(hit); i++)
            assert_same(amble_signal(s.world, hit[i]), slash % 2);
    }
    scene_free(&s);
}

TEST(a_prompt_is_kept_and_what_cannot_be_used_is_refused) {
    scene s = stage_on_floor();
    amble_id box = scene_add_box(&s, vec(5, 0, 0), vec(1, 1, 1), 0);
    amble_use_config use, kept;
    assert_status(amble_use_get(s.world, box, &use, sizeof use), AMBLE_ERR_HANDLE);
    amble_use_defaults(&use, sizeof use);
    use.prompt = name_of(&s, "Open");
    assert_ok(amble_use_set(s.world, box, &use));
    assert_ok(amble_use_get(s.world, box, &kept, sizeof kept));
    assert_string_equal(amble_name_text(s.defs, kept.prompt), "Open");

    amble_platform_config deck =
        scene_platform_config(&s, vec(1, 1, 1), &(amble_vec3){9, 0, 0}, NULL, 1);
    assert_status(amble_use_set(s.world, scene_add_platform(&s, &deck), &use), AMBLE_ERR_HANDLE);
    assert_status(amble_use_set(s.world, scene_add_switch(&s, false), &use), AMBLE_ERR_HANDLE);
    use.effect = AMBLE_USE_BOARD;
    assert_status(amble_use_set(s.world, box, &use), AMBLE_ERR_VALUE);
    scene_free(&s);
}

TEST(a_snapshot_brings_its_usable_things_to_a_world_that_had_none) {
    scene from = scene_on_floor(), to = scene_on_floor();
    amble_id lever = add_lever(&from, (amble_vec3){1, 0, 0}, false);
    assert_same(add_placed(&to, (amble_vec3){1, 0, 0}, false), lever);
    amble_use_config use;
    assert_status(amble_use_get(to.world, lever, &use, sizeof use), AMBLE_ERR_HANDLE);
    scene_copy_state(&from, &to);
    assert_ok(amble_use_get(to.world, lever, &use, sizeof use));
    scene_free(&from);
    scene_free(&to);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(a_thing_must_be_in_front_and_within_reach),
        RUN(the_nearest_that_is_enabled_wins_in_either_order),
        RUN(a_wall_hides_a_thing_but_a_counter_does_not),
        RUN(solids_and_triggers_can_be_used_while_they_are_enabled),
        RUN(a_thing_can_be_used_in_the_first_tick_and_right_after_a_teleport),
        RUN(nothing_is_used_in_the_air_under_a_gate_or_in_a_mode),
        RUN(a_use_stops_a_coasting_actor),
        RUN(a_lever_flips_with_each_use_and_a_latched_one_stays_on),
        RUN(a_slash_flips_each_switch_in_front_once),
        RUN(a_prompt_is_kept_and_what_cannot_be_used_is_refused),
        RUN(a_snapshot_brings_its_usable_things_to_a_world_that_had_none),
    };
    return run_in_each_setting(tests);
}
