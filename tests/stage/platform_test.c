/* Platforms beyond a plain path: turning round, mesh decks, volumes, the hum and the packed form.
 */
#include "staging.h"

#include <math.h>

static const amble_vec3 nodes[] = {{0, 3, 0}, {8, 3, 0}, {16, 3, 0}, {24, 3, 0}};

static amble_platform_config on_line(scene *s, uint32_t node_count) {
    return scene_platform_config(s, vec(4, 0.5, 4), nodes, NULL, node_count);
}

static void assert_stops_at(scene *s, amble_id platform, uint32_t node) {
    run_until(s, AMBLE_EVENT_PLATFORM_STOP, 200);
    assert_vec_near(place_of(s, platform), nodes[node], 0);
}

TEST(pingpong_turns_round_at_the_ends_and_dwells_at_each_node) {
    static const struct {
        const char *name;
        uint32_t start, stops[7];
    } rows[] = {{"from the first", 0, {1, 2, 3, 2, 1, 0, 1}},
                {"from the middle", 2, {3, 2, 1, 0, 1, 2, 3}},
                {"from the last", 3, {2, 1, 0, 1, 2, 3, 2}}};
    EACH_CASE(i, rows) {
        scene s = stage_empty();
        amble_platform_config config = on_line(&s, 4);
        config.mode = AMBLE_PLATFORM_PINGPONG;
        config.start = rows[i].start;
        config.dwell = 30;
        amble_id platform = scene_add_platform(&s, &config);
        for (size_t n = 0; n < COUNT(rows[i].stops); n++) {
            assert_stops_at(&s, platform, rows[i].stops[n]);
            uint32_t stopped = amble_world_tick(s.world);
            assert_same(run_until(&s, AMBLE_EVENT_PLATFORM_START, 40).tick - stopped,
                        ticks_for(30) + 1);
        }
        scene_free(&s);
    }
}

TEST(an_inactive_pingpong_platform_goes_home_and_stays) {
    scene s = stage_empty();
    amble_platform_config config = on_line(&s, 4);
    config.mode = AMBLE_PLATFORM_PINGPONG;
    amble_id platform = scene_add_platform(&s, &config), lever = scene_add_switch(&s, true);
    wire(&s, platform, lever);
    assert_stops_at(&s, platform, 1);
    assert_stops_at(&s, platform, 2);
    set_switch(&s, lever, false);
    assert_stops_at(&s, platform, 1);
    assert_stops_at(&s, platform, 0);
    scene_run_frames(&s, 120);
    assert_same(scene_count(&s, AMBLE_EVENT_PLATFORM_START), 4);
    set_switch(&s, lever, true);
    assert_stops_at(&s, platform, 1);
    scene_free(&s);
}

TEST(a_gliding_platform_keeps_its_pace_and_stops_only_at_its_ends) {
    scene s = stage_empty();
    amble_platform_config config = on_line(&s, 4);
    config.mode = AMBLE_PLATFORM_PINGPONG;
    config.speed = 70; /* so that no leg takes a whole number of ticks */
    config.dwell = config.rest = 30;
    config.glides = true;
    amble_id platform = scene_add_platform(&s, &config), lever = scene_add_switch(&s, true);
    wire(&s, platform, lever);
    scene_run(&s, 2);
    float stride = place_of(&s, platform).x;
    assert_that(stride > 0);
    while (place_of(&s, platform).x + stride < nodes[3].x) {
        float x = place_of(&s, platform).x;
        scene_run(&s, 1);
        assert_near(place_of(&s, platform).x - x, stride, 1e-4);
    }
    assert_stops_at(&s, platform, 3);
    assert_stops_at(&s, platform, 0);
    scene_run_frames(&s, 50);
    set_switch(&s, lever, false);
    assert_stops_at(&s, platform, 0);
    assert_same(scene_count(&s, AMBLE_EVENT_PLATFORM_STOP), 3);
    scene_free(&s);
}

TEST(a_gliding_platform_goes_round_without_a_stop_unless_it_dwells) {
    for (uint32_t dwell = 0; dwell <= 10; dwell += 10) {
        scene s = stage_empty();
        amble_platform_config config = on_line(&s, 4);
        config.speed = 50;
        config.dwell = (float)dwell;
        config.glides = true;
        scene_add_platform(&s, &config);
        scene_run_frames(&s, 130);
        assert_same(scene_count(&s, AMBLE_EVENT_PLATFORM_STOP), dwell ? 1 : 0);
        scene_free(&s);
    }
}

TEST(a_turning_mesh_deck_carries_its_rider_round_but_not_its_heading) {
    static const amble_vec3 corners[] = {{-4, 0, -4}, {-4, 0, 4}, {4, 0, 4}, {4, 0, -4}};
    scene s = stage_empty();
    amble_platform_config config =
        scene_platform_config(&s, vec(1, 1, 1), nodes, (const float[]){0, 450}, 2);
    assert_ok(amble_mesh_define(s.defs, corners, 4, (const uint32_t[]){0, 1, 2, 0, 2, 3}, 2,
                                &config.shape));
    amble_id deck = scene_add_platform(&s, &config);
    scene_add_hero(&s, vec(3, 3, 0));
    for (uint32_t tick = 0; tick <= ticks_for(100); tick++) {
        scene_run(&s, 1);
        double t = fmin(tick * step() / 100, 1), eased = t * t * (3 - 2 * t);
        amble_actor_info hero = scene_hero(&s);
        assert_same(hero.riding, deck);
        assert_vec_near(hero.position,
                        vec_plus(vec(8 * eased, 3, 0), vec_turned(vec(3, 0, 0), 450 * eased)),
                        0.01);
        assert_vec_near(hero.heading, vec(1, 0, 0), 0);
        assert_same(hero.state, AMBLE_STATE_STAND);
    }
    scene_free(&s);
}

TEST(a_volume_is_enabled_only_while_its_platform_travels) {
    scene s = stage_empty();
    amble_platform_config config = on_line(&s, 2);
    config.trigger = vec(3, 2, 3);
    config.dwell = 60;
    amble_id platform = scene_add_platform(&s, &config), lever = scene_add_switch(&s, false);
    wire(&s, platform, lever);
    scene_add_hero(&s, vec(0, 3.25, 0));
    scene_run(&s, 5);
    assert_that(!scene_platform(&s, platform).trigger_enabled);
    assert_same(amble_actor_contacts(s.world, s.hero, NULL, 0), 0);

    set_switch(&s, lever, true);
    logged_event enter = run_until(&s, AMBLE_EVENT_ENTER, 1);
    assert_that(enter.event.subject == s.hero && enter.event.other == platform);
    assert_that(scene_platform(&s, platform).trigger_enabled);
    logged_event exit = run_until(&s, AMBLE_EVENT_EXIT, 110);
    assert_same(exit.event.other, platform);
    assert_same(exit.tick, scene_event(&s, AMBLE_EVENT_PLATFORM_STOP, 0).tick);
    assert_same(amble_count(s.world, AMBLE_KIND_TRIGGER), 0);
    scene_free(&s);
}

TEST(a_volume_turns_with_its_platform_and_goes_with_its_removal) {
    scene s = stage_on_floor();
    amble_platform_config config = scene_platform_config(
        &s, vec(1, 0.5, 1), (const amble_vec3[]){{0, 1, 6}, {0, 1, 6}}, (const float[]){0, 90}, 2);
    config.mode = AMBLE_PLATFORM_LOOP;
    config.trigger = vec(14, 1, 1);
    amble_id arm = scene_add_platform(&s, &config);
    assert_same(run_until(&s, AMBLE_EVENT_ENTER, 100).event.other, arm);
    /* The arm's side meets the capsule when 6 cos(yaw) is its half width and the radius. */
    assert_between(scene_platform(&s, arm).yaw, 80.4, 80.41 + 0.9 * step());
    assert_ok(amble_remove(s.world, arm));
    assert_same(run_until(&s, AMBLE_EVENT_EXIT, 1).event.other, arm);
    scene_free(&s);
}

TEST(a_lilypad_is_silent_and_its_volume_is_always_enabled) {
    scene s = stage_empty();
    amble_platform_config config = on_line(&s, 2);
    config.kind = AMBLE_DECK_LILYPAD;
    amble_id pad = scene_add_platform(&s, &config), lever = scene_add_switch(&s, false);
    wire(&s, pad, lever);
    scene_add_hero(&s, vec(0, 5, 0));
    assert_same(run_until(&s, AMBLE_EVENT_ENTER, 30).event.other, pad);
    assert_vec_near(scene_platform(&s, pad).trigger, vec(5, 1, 5), 0);
    set_switch(&s, lever, true);
    scene_run_frames(&s, 150);
    assert_that(scene_platform(&s, pad).travelling && !view_of(&s, pad).humming);
    assert_same(scene_count(&s, AMBLE_EVENT_PLATFORM_START), 0);
    assert_same(scene_count(&s, AMBLE_EVENT_PLATFORM_STOP), 0);
    assert_same(scene_count(&s, AMBLE_EVENT_EXIT), 0);
    scene_free(&s);
}

TEST(a_pause_stops_a_platform_but_not_its_hum) {
    scene s = stage_on_floor();
    amble_platform_config config = on_line(&s, 2);
    amble_id platform = scene_add_platform(&s, &config);
    assert_that(!view_of(&s, platform).humming);
    scene_run_frames(&s, 30);
    amble_vec3 before = place_of(&s, platform);
    hit_key(&s, AMBLE_KEY_ESCAPE);
    scene_run_frames(&s, 120);
    assert_vec_near(place_of(&s, platform), before, 0);
    assert_that(view_of(&s, platform).humming);
    hit_key(&s, AMBLE_KEY_ESCAPE);
    assert_stops_at(&s, platform, 1);
    assert_that(!view_of(&s, platform).humming);
    assert_same(scene_count(&s, AMBLE_EVENT_PLATFORM_START), 1);
    assert_same(scene_count(&s, AMBLE_EVENT_PLATFORM_STOP), 1);
    scene_free(&s);
}

TEST(the_packed_form_is_read_field_by_field) {
    static const struct {
        const char *name;
        uint32_t count;
        amble_vec3 dialogues[3];
        uint32_t start, mode;
        float speed, rest, scale, charge;
    } rows[] = {
        {"no dialogues", 0, {{0, 0, 0}}, 0, AMBLE_PLATFORM_PATH, 10, 0, 1, 260},
        {"one", 1, {{2.9f, 4, 0}}, 2, AMBLE_PLATFORM_PATH, 4, 0, 1, 260},
        {"loop", 2, {{1, 4, 0}, {1, 45, 0}}, 1, AMBLE_PLATFORM_LOOP, 4, 45, 1, 260},
        {"mode 2", 2, {{-0.5f, 4, 0}, {2, 45, 0}}, 0, AMBLE_PLATFORM_PATH, 4, 45, 1, 260},
        {"all", 3, {{0, 4, 0}, {0, 0, 0}, {15, 90, 0}}, 0, AMBLE_PLATFORM_PATH, 4, 0, 1.5f, 90},
        {"ignored", 3, {{0, 4, 0}, {0, 0, 0}, {0.1f, 0, 0}}, 0, AMBLE_PLATFORM_PATH, 4, 0, 1, 260},
    };
    EACH_CASE(i, rows) {
        scene s = stage_empty();
        amble_platform_config config;
        amble_platform_defaults(&config, sizeof config);
        assert_ok(amble_platform_unpack(s.defs, nodes, 4, rows[i].dialogues, rows[i].count,
                                        vec(4, 0.5, 2), &config));
        assert_same(config.mode, rows[i].mode);
        assert_near(config.speed, rows[i].speed, 0);
        assert_near(config.rest, rows[i].rest, 0);
        assert_near(config.charge, rows[i].charge, 0);
        amble_shape_info deck;
        assert_ok(amble_shape_get(s.defs, config.shape, &deck, sizeof deck));
        assert_vec_near(deck.max, vec_times(vec(2, 0.25, 1), rows[i].scale), 1e-6);
        assert_same(amble_path_nodes(s.defs, config.path, NULL, 0), 4);
        assert_vec_near(place_of(&s, scene_add_platform(&s, &config)), nodes[rows[i].start], 0);
        scene_free(&s);
    }
}

TEST(a_bad_packed_form_names_its_field_and_changes_nothing) {
    static const struct {
        const char *name;
        uint32_t node_count;
        float start, width;
    } rows[] = {{"vectordata", 0, 0, 4}, {"dialogues[0]", 2, -1, 4}, {"size", 2, 0, -4}};
    EACH_CASE(i, rows) {
        scene s = stage_empty();
        amble_platform_config config;
        amble_platform_defaults(&config, sizeof config);
        amble_platform_config before = config;
        amble_vec3 dialogue = vec(rows[i].start, 5, 0);
        assert_status(amble_platform_unpack(s.defs, nodes, rows[i].node_count, &dialogue, 1,
                                            vec(rows[i].width, 1, 1), &config),
                      AMBLE_ERR_VALUE);
        assert_string_equal(amble_defs_error(s.defs)->field, rows[i].name);
        assert_memory_equal(&config, &before, sizeof config);
        scene_free(&s);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(pingpong_turns_round_at_the_ends_and_dwells_at_each_node),
        RUN(an_inactive_pingpong_platform_goes_home_and_stays),
        RUN(a_gliding_platform_keeps_its_pace_and_stops_only_at_its_ends),
        RUN(a_gliding_platform_goes_round_without_a_stop_unless_it_dwells),
        RUN(a_turning_mesh_deck_carries_its_rider_round_but_not_its_heading),
        RUN(a_volume_is_enabled_only_while_its_platform_travels),
        RUN(a_volume_turns_with_its_platform_and_goes_with_its_removal),
        RUN(a_lilypad_is_silent_and_its_volume_is_always_enabled),
        RUN(a_pause_stops_a_platform_but_not_its_hum),
        RUN(the_packed_form_is_read_field_by_field),
        RUN(a_bad_packed_form_names_its_field_and_changes_nothing),
    };
    return run_in_each_setting(tests);
}
