/* How platforms follow their paths and their signals. */
#include "setting.h"

static const amble_vec3 nodes[] = {{10, 2, 0}, {20, 2, 0}, {20, 6, 100}};

static amble_platform_config config_with(scene *s, uint32_t node_count, uint32_t mode) {
    amble_platform_config config =
        scene_platform_config(s, vec(4, 0.5, 4), nodes, NULL, node_count);
    config.mode = mode;
    return config;
}

static amble_id add_plain(scene *s, uint32_t node_count, uint32_t mode) {
    amble_platform_config config = config_with(s, node_count, mode);
    return scene_add_platform(s, &config);
}

static amble_id add_lever(scene *s, amble_id platform, bool on) {
    amble_id lever = scene_add_switch(s, on);
    assert_ok(amble_connect(s->world, platform, lever, true));
    return lever;
}

static amble_vec3 between(uint32_t from, uint32_t to, double t) {
    return vec_plus(nodes[from], vec_times(vec_minus(nodes[to], nodes[from]), t));
}

static double smoothed(double t) {
    return t * t * (3 - 2 * t);
}

/* At the default speed. */
static uint32_t leg_ticks(void) {
    return ticks_for(100);
}

static void assert_rests(scene *s, amble_id platform, uint32_t node, uint32_t ticks) {
    for (uint32_t tick = 0; tick < ticks; tick++) {
        scene_run(s, 1);
        amble_platform_info info = scene_platform(s, platform);
        assert_vec_near(info.position, nodes[node], 0);
        assert_that(!info.on && !info.travelling);
        assert_same(info.node, node);
    }
}

/* The tick of setting off, which does not move it. */
static void assert_sets_off(scene *s, amble_id platform, uint32_t from, uint32_t to) {
    scene_run(s, 1);
    amble_platform_info info = scene_platform(s, platform);
    assert_vec_near(info.position, nodes[from], 0);
    assert_that(info.on && info.travelling && amble_signal(s->world, platform));
    assert_same(info.node, to);
    assert_near(info.progress, 0, 0);
}

static void assert_travels(scene *s, amble_id platform, uint32_t from, uint32_t to) {
    for (uint32_t tick = 1; tick < leg_ticks(); tick++) {
        amble_vec3 before = scene_platform(s, platform).position;
        scene_run(s, 1);
        amble_platform_info info = scene_platform(s, platform);
        double t = tick * step() / 100;
        assert_near(info.progress, 1000 * t, 1e-3);
        assert_vec_near(info.position, between(from, to, info.node_count == 2 ? smoothed(t) : t),
                        1e-4);
        assert_vec_near(vec_times(info.velocity, tick_seconds()), vec_minus(info.position, before),
                        1e-4);
        assert_that(info.on);
    }
    assert_rests(s, platform, to, 1);
}

static void assert_leg(scene *s, amble_id platform, uint32_t from, uint32_t to) {
    assert_sets_off(s, platform, from, to);
    assert_travels(s, platform, from, to);
}

TEST(an_active_platform_visits_its_nodes) {
    static const struct {
        const char *name;
        uint32_t mode, node_count, visits[6];
    } cases[] = {
        {"a path goes straight back from the last", AMBLE_PLATFORM_PATH, 3, {0, 1, 2, 0, 1, 2}},
        {"from a later start", AMBLE_PLATFORM_PATH, 3, {2, 0, 1, 2, 0, 1}},
        {"two nodes are eased", AMBLE_PLATFORM_PATH, 2, {0, 1, 0, 1, 0, 1}},
        {"pingpong turns round", AMBLE_PLATFORM_PINGPONG, 3, {0, 1, 2, 1, 0, 1}},
        {"pingpong from the far end", AMBLE_PLATFORM_PINGPONG, 3, {2, 1, 0, 1, 2, 1}},
    };
    EACH_CASE(i, cases) {
        scene s = setting_empty_scene();
        const uint32_t *visits = cases[i].visits;
        amble_platform_config config = config_with(&s, cases[i].node_count, cases[i].mode);
        config.start = visits[0];
        config.rest = 30; /* which an active platform does not wait for */
        amble_id platform = scene_add_platform(&s, &config);
        for (uint32_t leg = 0; leg < 5; leg++) {
            assert_leg(&s, platform, visits[leg], visits[leg + 1]);
        }
        scene_free(&s);
    }
}

TEST(a_leg_is_announced_at_both_ends) {
    scene s = setting_empty_scene();
    amble_id platform = add_plain(&s, 3, AMBLE_PLATFORM_PATH);
    amble_id lever = add_lever(&s, platform, true);
    scene_run(&s, leg_ticks() + 1);
    assert_ok(amble_switch_set(s.world, lever, false));
    scene_run(&s, 3 * leg_ticks());
    logged_event start = scene_event(&s, AMBLE_EVENT_PLATFORM_START, 0);
    uint32_t stops = scene_count(&s, AMBLE_EVENT_PLATFORM_STOP);
    assert_same(start.event.subject, platform);
    assert_between(start.tick, 1, 2);
    assert_same(stops, scene_count(&s, AMBLE_EVENT_PLATFORM_START));
    assert_vec_near(scene_event(&s, AMBLE_EVENT_PLATFORM_STOP, stops - 1).event.position, nodes[0],
                    0);
    scene_free(&s);
}

TEST(an_inactive_platform_finishes_its_leg_and_retraces) {
    scene s = setting_empty_scene();
    amble_platform_config config = config_with(&s, 3, AMBLE_PLATFORM_PATH);
    config.rest = 31;
    amble_id platform = scene_add_platform(&s, &config);
    amble_id lever = add_lever(&s, platform, false);
    assert_rests(&s, platform, 0, 10);

    assert_ok(amble_switch_set(s.world, lever, true));
    assert_leg(&s, platform, 0, 1);
    assert_sets_off(&s, platform, 1, 2);
    assert_ok(amble_switch_set(s.world, lever, false));
    assert_travels(&s, platform, 1, 2);
    assert_rests(&s, platform, 2, ticks_for(31));
    assert_leg(&s, platform, 2, 1);
    assert_rests(&s, platform, 1, ticks_for(31));
    assert_leg(&s, platform, 1, 0);
    assert_rests(&s, platform, 0, ticks_for(200));
    scene_free(&s);
}

TEST(a_switch_cuts_a_rest_short_but_not_a_leg_home) {
    scene s = setting_empty_scene();
    amble_platform_config config = config_with(&s, 3, AMBLE_PLATFORM_PATH);
    config.start = 2;
    config.rest = 60;
    amble_id platform = scene_add_platform(&s, &config);
    amble_id lever = add_lever(&s, platform, false);
    assert_sets_off(&s, platform, 2, 1);
    assert_ok(amble_switch_set(s.world, lever, true));
    assert_travels(&s, platform, 2, 1);
    assert_ok(amble_switch_set(s.world, lever, false));
    assert_rests(&s, platform, 1, 3);
    assert_near(scene_platform(&s, platform).wait, 60 - 3 * step(), 0);
    assert_ok(amble_switch_set(s.world, lever, true));
    assert_sets_off(&s, platform, 1, 2);
    scene_free(&s);
}

TEST(an_active_platform_dwells_at_each_node) {
    scene s = setting_empty_scene();
    amble_platform_config config = config_with(&s, 3, AMBLE_PLATFORM_PATH);
    config.dwell = 20;
    amble_id platform = scene_add_platform(&s, &config);
    for (uint32_t tick = 0; tick <= ticks_for(20) && !amble_signal(s.world, platform); tick++) {
        scene_run(&s, 1);
    }
    assert_travels(&s, platform, 0, 1);
    assert_rests(&s, platform, 1, ticks_for(20));
    assert_leg(&s, platform, 1, 2);
    assert_rests(&s, platform, 2, ticks_for(20));
    assert_sets_off(&s, platform, 2, 0);
    scene_free(&s);
}

TEST(a_leg_ends_a_hair_early_for_rounding) {
    static const struct {
        const char *name;
        double tick_rate;
        float speed;
        uint32_t ticks;
    } cases[] = {
        {"just within", 60, 99.9995f, 10}, {"just short", 60, 99.998f, 11},
        {"an inexact step", 144, 10, 240}, {"another", 90, 20, 75},
        {"all at once", 60, 1000, 1},
    };
    EACH_CASE(i, cases) {
        scene s = setting_empty_scene();
        scene_tune(&s, "tick_rate", cases[i].tick_rate);
        amble_platform_config config = config_with(&s, 3, AMBLE_PLATFORM_PATH);
        config.speed = cases[i].speed;
        amble_id platform = scene_add_platform(&s, &config);
        scene_run(&s, cases[i].ticks);
        assert_that(scene_platform(&s, platform).travelling);
        assert_rests(&s, platform, 1, 1);
        scene_free(&s);
    }
}

TEST(a_path_of_one_node_never_moves_and_its_signal_stays_on) {
    scene s = setting_empty_scene();
    amble_id platform = add_plain(&s, 1, AMBLE_PLATFORM_PATH);
    amble_id lever = add_lever(&s, platform, false);
    assert_rests(&s, platform, 0, 5);
    for (uint32_t tick = 0; tick < 2 * leg_ticks(); tick++) {
        assert_ok(amble_switch_set(s.world, lever, tick == 0));
        scene_run(&s, 1);
        assert_that(amble_signal(s.world, platform));
        assert_vec_near(scene_platform(&s, platform).position, nodes[0], 0);
    }
    scene_free(&s);
}

TEST(a_loop_of_one_node_never_moves) {
    scene s = setting_empty_scene();
    amble_id platform = add_plain(&s, 1, AMBLE_PLATFORM_LOOP);
    scene_run_frames(&s, 30);
    assert_vec_near(scene_platform(&s, platform).position, nodes[0], 0);
    assert_same(scene_count(&s, AMBLE_EVENT_PLATFORM_START), 0);
    scene_free(&s);
}

TEST(a_loop_goes_out_while_active_and_back_while_not) {
    static const struct {
        const char *name;
        uint32_t start;
        double frames_on, frames_off, progress;
    } cases[] = {
        {"at its start", 0, 0, 0, 0},
        {"at its far start", 1, 0, 0, 1000},
        {"waiting", 0, 0, 30, 0},
        {"on its way", 0, 30, 0, 300},
        {"parked", 0, 300, 0, 1000},
        {"turned round in mid-way", 0, 45, 15, 300},
        {"back from being parked", 0, 300, 15, 850},
        {"home", 0, 30, 300, 0},
        {"back from its far start", 1, 0, 30, 700},
    };
    EACH_CASE(i, cases) {
        scene s = setting_empty_scene();
        amble_platform_config config = config_with(&s, 3, AMBLE_PLATFORM_LOOP);
        config.start = cases[i].start;
        amble_id platform = scene_add_platform(&s, &config);
        amble_id lever = add_lever(&s, platform, true);
        scene_run_frames(&s, cases[i].frames_on);
        assert_ok(amble_switch_set(s.world, lever, false));
        scene_run_frames(&s, cases[i].frames_off);
        amble_platform_info info = scene_platform(&s, platform);
        assert_near(info.progress, cases[i].progress, 1e-3);
        assert_vec_near(info.position, between(0, 1, cases[i].progress / 1000), 1e-4);
        assert_that(info.on);
        scene_free(&s);
    }
}

TEST(the_yaw_is_eased_like_the_position_and_not_wrapped) {
    const struct {
        const char *name;
        uint32_t mode, node_count;
        double yaw;
    } cases[] = {
        {"three nodes", AMBLE_PLATFORM_PATH, 3, 360 * 0.3},
        {"two nodes", AMBLE_PLATFORM_PATH, 2, 360 * smoothed(0.3)},
        {"a loop, which needs no tick to set off", AMBLE_PLATFORM_LOOP, 2, 3.6 * (30 + step())},
    };
    EACH_CASE(i, cases) {
        scene s = setting_empty_scene();
        const float angles[] = {0, 360, 90};
        amble_platform_config config =
            scene_platform_config(&s, vec(4, 0.5, 4), nodes, angles, cases[i].node_count);
        config.mode = cases[i].mode;
        amble_id platform = scene_add_platform(&s, &config);
        scene_run(&s, ticks_for(30) + 1);
        assert_near(scene_platform(&s, platform).yaw, cases[i].yaw, 1e-3);
        scene_free(&s);
    }
}

static bool is_active_next(scene *s, amble_id platform) {
    scene_run(s, 1);
    return scene_platform(s, platform).active;
}

TEST(one_signal_among_many_is_enough) {
    scene s = setting_empty_scene();
    amble_id platform = add_plain(&s, 2, AMBLE_PLATFORM_LOOP);
    assert_that(is_active_next(&s, platform));
    amble_id levers[100];
    for (size_t i = 0; i < COUNT(levers); i++) levers[i] = add_lever(&s, platform, false);
    assert_same(scene_platform(&s, platform).source_count, COUNT(levers));
    for (size_t i = 0; i < COUNT(levers); i++) {
        assert_that(!is_active_next(&s, platform));
        assert_ok(amble_switch_set(s.world, levers[i], true));
        assert_that(is_active_next(&s, platform));
        assert_ok(amble_connect(s.world, platform, levers[i], false));
    }
    assert_same(scene_platform(&s, platform).source_count, 0);
    scene_free(&s);
}

TEST(connecting_twice_is_connecting_once) {
    scene s = setting_empty_scene();
    amble_id platform = add_plain(&s, 2, AMBLE_PLATFORM_LOOP);
    amble_id lever = add_lever(&s, platform, false);
    const bool wanted[] = {true, false, false};
    for (size_t i = 0; i < COUNT(wanted); i++) {
        assert_ok(amble_connect(s.world, platform, lever, wanted[i]));
        assert_same(scene_platform(&s, platform).source_count, wanted[i]);
    }
    scene_free(&s);
}

TEST(a_removed_source_counts_as_off) {
    scene s = setting_empty_scene();
    amble_id platform = add_plain(&s, 2, AMBLE_PLATFORM_LOOP);
    assert_ok(amble_remove(s.world, add_lever(&s, platform, true)));
    scene_add_switch(&s, true); /* perhaps in the same slot */
    assert_that(!is_active_next(&s, platform));
    scene_free(&s);
}

TEST(a_platform_reads_anothers_signal_from_before_the_tick) {
    static const struct {
        const char *name;
        size_t leader;
    } cases[] = {{"the leader added first", 0}, {"the leader added last", 1}};
    EACH_CASE(i, cases) {
        scene s = setting_empty_scene();
        amble_id platforms[2];
        for (size_t n = 0; n < 2; n++) platforms[n] = add_plain(&s, 3, AMBLE_PLATFORM_PATH);
        amble_id leader = platforms[cases[i].leader];
        amble_id follower = platforms[1 - cases[i].leader];
        assert_ok(amble_connect(s.world, follower, leader, true));
        assert_rests(&s, follower, 0, 1);
        assert_sets_off(&s, follower, 0, 1);
        for (uint32_t tick = 0; tick < 3 * leg_ticks(); tick++) {
            bool was_on = amble_signal(s.world, leader);
            assert_same(is_active_next(&s, follower), was_on);
        }
        scene_free(&s);
    }
}

TEST(a_loop_whose_volume_has_a_name_can_set_off_when_it_is_stepped_on) {
    scene s = scene_on_floor();
    const amble_vec3 ends[] = {{5, -0.2f, 0}, {5, 6, 0}};
    amble_platform_config config = scene_platform_config(&s, vec(4, 0.5, 4), ends, NULL, 2);
    config.mode = AMBLE_PLATFORM_LOOP;
    assert_ok(amble_name_define(s.defs, "aboard", &config.trigger_name));
    assert_status(amble_platform_add(s.world, &config, NULL), AMBLE_ERR_VALUE);
    config.trigger = vec(2, 2, 2);
    amble_id lift = scene_add_platform(&s, &config), aboard = amble_find(s.world, "aboard");
    assert_ok(amble_connect(s.world, lift, aboard, true));
    scene_run(&s, 30);
    assert_that(!scene_platform(&s, lift).active);

    assert_ok(amble_actor_teleport(s.world, s.hero, vec(5, 0.05, 0)));
    scene_run_frames(&s, 130);
    assert_near(scene_hero(&s).position.y, 6.25, 0.01);
    assert_status(amble_remove(s.world, aboard), AMBLE_ERR_HANDLE);
    assert_ok(amble_remove(s.world, lift));
    assert_same(amble_count(s.world, AMBLE_KIND_TRIGGER), 0);
    scene_free(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(a_loop_whose_volume_has_a_name_can_set_off_when_it_is_stepped_on),
        RUN(an_active_platform_visits_its_nodes),
        RUN(a_leg_is_announced_at_both_ends),
        RUN(an_inactive_platform_finishes_its_leg_and_retraces),
        RUN(a_switch_cuts_a_rest_short_but_not_a_leg_home),
        RUN(an_active_platform_dwells_at_each_node),
        RUN(a_leg_ends_a_hair_early_for_rounding),
        RUN(a_path_of_one_node_never_moves_and_its_signal_stays_on),
        RUN(a_loop_of_one_node_never_moves),
        RUN(a_loop_goes_out_while_active_and_back_while_not),
        RUN(the_yaw_is_eased_like_the_position_and_not_wrapped),
        RUN(one_signal_among_many_is_enough),
        RUN(connecting_twice_is_connecting_once),
        RUN(a_removed_source_counts_as_off),
        RUN(a_platform_reads_anothers_signal_from_before_the_tick),
    };
    return run_in_each_setting(tests);
}
