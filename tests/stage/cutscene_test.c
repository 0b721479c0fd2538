/* When cutscenes run, and whom they hold meanwhile. */
#include "staging.h"

static const line half_second = {.kind = AMBLE_STEP_WAIT, .number = 30};

TEST(a_cutscene_runs_when_its_signal_comes_on_and_again_only_if_it_repeats) {
    for (uint32_t repeats = 0; repeats < 2; repeats++) {
        scene s = stage_empty();
        amble_cutscene_config config = cutscene_of(&s, &half_second, 1);
        config.repeats = repeats;
        amble_id play = add_cutscene(&s, config), lever = scene_add_switch(&s, false);
        wire(&s, play, lever);
        for (uint32_t round = 0; round < 2; round++) {
            set_switch(&s, lever, false);
            scene_run(&s, 5);
            assert_same(amble_signal(s.world, play), round);
            set_switch(&s, lever, true);
            scene_run(&s, 1);
            bool runs = repeats || !round;
            assert_same(amble_cutscene_running(s.world, play), runs);
            assert_same(amble_signal(s.world, play), !runs);
            scene_run_frames(&s, 90);
        }
        assert_same(scene_count(&s, AMBLE_EVENT_CUTSCENE_START), 1 + repeats);
        assert_same(scene_count(&s, AMBLE_EVENT_CUTSCENE_END), 1 + repeats);
        scene_free(&s);
    }
}

TEST(one_that_repeats_without_signals_goes_round) {
    scene s = stage_empty();
    amble_cutscene_config config = cutscene_of(&s, &half_second, 1);
    config.repeats = true;
    add_cutscene(&s, config);
    for (uint32_t round = 1; round <= 3; round++)
        assert_same(run_until(&s, AMBLE_EVENT_CUTSCENE_END, 40).tick, round * (ticks_for(30) + 1));
    scene_free(&s);
}

TEST(one_starts_another_in_the_next_tick_in_either_order) {
    for (int first = 0; first < 2; first++) {
        scene s = stage_empty();
        amble_id plays[] = {add_play(&s, half_second), add_play(&s, half_second)};
        wire(&s, plays[1 - first], plays[first]);
        uint32_t ended = run_until(&s, AMBLE_EVENT_CUTSCENE_END, 40).tick;
        logged_event start = run_until(&s, AMBLE_EVENT_CUTSCENE_START, 10);
        assert_that(start.event.subject == plays[1 - first] && start.tick == ended + 1);
        scene_free(&s);
    }
}

TEST(a_long_run_of_instant_steps_loses_none) {
    line cues[40];
    for (uint32_t i = 0; i < COUNT(cues); i++) cues[i] = (line){.kind = AMBLE_STEP_CUE, .value = i};
    scene s = stage_empty();
    add_cutscene(&s, cutscene_of(&s, cues, COUNT(cues)));
    run_until(&s, AMBLE_EVENT_CUTSCENE_END, 15);
    assert_same(scene_count(&s, AMBLE_EVENT_CUE), COUNT(cues));
    for (uint32_t i = 0; i < COUNT(cues); i++)
        assert_same(scene_event(&s, AMBLE_EVENT_CUE, i).event.code, i);
    scene_free(&s);
}

TEST(players_are_held_only_if_it_says_so_and_walk_on_afterwards) {
    for (int holds = 0; holds < 2; holds++) {
        scene s = stage_on_floor();
        amble_cutscene_config config = cutscene_of(&s, &half_second, 1);
        config.holds_players = holds != 0;
        add_cutscene(&s, config);
        scene_press(&s, AMBLE_KEY_RIGHT);
        scene_tap(&s, AMBLE_KEY_SPACE);
        scene_run_frames(&s, 30);
        assert_same((scene_hero(&s).flags & AMBLE_GATE_SCRIPTED) != 0, holds);
        assert_near(place_of(&s, s.hero).x, holds ? 0 : 3.25, 0.01);
        scene_run(&s, 1);
        assert_that(scene_hero(&s).driven);
        assert_same(scene_count(&s, AMBLE_EVENT_JUMP), !holds);
        scene_free(&s);
    }
}

TEST(players_and_cameras_are_held_until_the_last_of_two_has_ended) {
    scene s = stage_on_floor();
    add_play(&s, half_second);
    amble_id longer = add_play(&s, {.kind = AMBLE_STEP_LOOK, .point = {20, 0, 0}},
                               {.kind = AMBLE_STEP_WAIT, .number = 600});
    scene_press(&s, AMBLE_KEY_LEFT);
    scene_run_frames(&s, 120);
    assert_that(!scene_hero(&s).driven);
    assert_vec_near(scene_seat(&s).camera_pivot, vec(20, 0, 0), 0.01);

    assert_ok(amble_remove(s.world, longer));
    scene_run_frames(&s, 60);
    assert_near(place_of(&s, s.hero).x, -6.5, 0.01);
    assert_near(scene_seat(&s).camera_pivot.x, -6.5, 1.5);
    scene_free(&s);
}

TEST(the_hosts_own_scripting_outlasts_a_cutscene) {
    scene s = stage_on_floor();
    scene_set_flags(&s, AMBLE_GATE_SCRIPTED, true);
    add_play(&s, {.kind = AMBLE_STEP_WALK, .point = {1, 0, 0}});
    run_until(&s, AMBLE_EVENT_CUTSCENE_END, 30);
    assert_that(scene_hero(&s).flags & AMBLE_GATE_SCRIPTED);
    scene_free(&s);
}

TEST(a_pause_stops_a_cutscene) {
    scene s = stage_on_floor();
    amble_id play = add_play(&s, half_second);
    scene_run(&s, 1);
    hit_key(&s, AMBLE_KEY_ESCAPE);
    scene_run_frames(&s, 120);
    hit_key(&s, AMBLE_KEY_ESCAPE);
    scene_run(&s, ticks_for(30) - 2);
    assert_that(amble_cutscene_running(s.world, play));
    run_until(&s, AMBLE_EVENT_CUTSCENE_END, 1);
    scene_free(&s);
}

TEST(its_cast_does_not_stroll_off) {
    scene s = stage_on_floor();
    amble_actor_config config = actor_at(&s, "elder", vec(5, 0, 0));
    config.wander = 4;
    amble_id elder = add_actor(&s, config);
    config.name = 0;
    config.position = vec(25, 0, 0);
    amble_id extra = add_actor(&s, config);
    add_play(&s, {.kind = AMBLE_STEP_WAIT, .number = 600},
             {.kind = AMBLE_STEP_JUMP, .subject = "elder"});
    run_until(&s, AMBLE_EVENT_CUTSCENE_END, 610);
    assert_vec_near(vec_level(place_of(&s, elder)), vec(5, 0, 0), 0);
    assert_that(vec_length(vec_minus(place_of(&s, extra), config.position)) > 0.01);
    scene_free(&s);
}

TEST(a_snapshot_in_mid_scene_plays_on_the_same) {
    scene worlds[2];
    for (int i = 0; i < 2; i++) {
        worlds[i] = stage_on_floor();
        add_play(&worlds[i], {.kind = AMBLE_STEP_LOOK, .point = {9, 0, 0}},
                 {.kind = AMBLE_STEP_WALK, .point = {5, 0, 2}}, half_second,
                 {.kind = AMBLE_STEP_SAY, .text = "Here."});
    }
    scene_run_frames(&worlds[0], 15);
    scene_copy_state(&worlds[0], &worlds[1]);
    for (int i = 0; i < 2; i++) scene_run_frames(&worlds[i], 90);
    assert_reads(&worlds[1], "Here.");
    assert_same(amble_world_hash(worlds[0].world), amble_world_hash(worlds[1].world));
    for (int i = 0; i < 2; i++) scene_free(&worlds[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(a_cutscene_runs_when_its_signal_comes_on_and_again_only_if_it_repeats),
        RUN(one_that_repeats_without_signals_goes_round),
        RUN(one_starts_another_in_the_next_tick_in_either_order),
        RUN(a_long_run_of_instant_steps_loses_none),
        RUN(players_are_held_only_if_it_says_so_and_walk_on_afterwards),
        RUN(players_and_cameras_are_held_until_the_last_of_two_has_ended),
        RUN(the_hosts_own_scripting_outlasts_a_cutscene),
        RUN(a_pause_stops_a_cutscene),
        RUN(its_cast_does_not_stroll_off),
        RUN(a_snapshot_in_mid_scene_plays_on_the_same),
    };
    return run_in_each_setting(tests);
}
