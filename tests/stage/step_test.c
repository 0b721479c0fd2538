/* What each kind of step in a cutscene does. */
#include "staging.h"

static amble_id add_elder(scene *s, amble_vec3 position) {
    return add_actor(s, actor_at(s, "elder", position));
}

TEST(a_wait_lasts_its_frames_between_two_cues) {
    scene s = stage_empty();
    amble_id play =
        add_play(&s, {.kind = AMBLE_STEP_CUE, .value = 4}, {.kind = AMBLE_STEP_WAIT, .number = 30},
                 {.kind = AMBLE_STEP_WAIT, .number = 0}, {.kind = AMBLE_STEP_WAIT, .number = 15},
                 {.kind = AMBLE_STEP_CUE, .value = 5});
    run_until(&s, AMBLE_EVENT_CUTSCENE_END, 60);
    for (uint32_t i = 0; i < 2; i++) {
        logged_event cue = scene_event(&s, AMBLE_EVENT_CUE, i);
        assert_that(cue.event.subject == play && cue.event.code == 4 + i);
        assert_same(cue.tick, 1 + i * ticks_for(45));
    }
    scene_free(&s);
}

TEST(a_walk_is_waited_for_unless_it_is_meanwhile) {
    scene s = stage_on_floor();
    amble_id elder = add_elder(&s, vec(0, 0, 5));
    add_spawn(&s, "mark", vec(6.5, 0, 0), vec(0, 0, 0));
    add_play(&s,
             {.kind = AMBLE_STEP_WALK,
              .subject = "elder",
              .point = {6.5f, 0, 5},
              .number = 0.5f,
              .meanwhile = true},
             {.kind = AMBLE_STEP_WALK, .other = "mark"});
    assert_same(run_until(&s, AMBLE_EVENT_CUTSCENE_END, 70).tick, 1 + ticks_for(60) + 1);
    assert_vec_near(place_of(&s, s.hero), vec(6.5, 0, 0), 0.002);
    assert_near(place_of(&s, elder).x, 3.25 + 3.25 * tick_seconds(), 0.01);
    assert_same(run_until(&s, AMBLE_EVENT_ARRIVED, 70).event.subject, elder);
    scene_free(&s);
}

TEST(a_walk_to_an_actor_stops_short_and_a_blocked_one_lets_the_scene_go_on) {
    scene s = stage_on_floor();
    amble_id elder = add_elder(&s, vec(6, 0, 0));
    scene_add_box(&s, vec(8, 1, 0), vec(1, 2, 20), 0);
    add_play(&s, {.kind = AMBLE_STEP_WALK, .other = "elder"},
             {.kind = AMBLE_STEP_WALK, .subject = "elder", .point = {12, 0, 0}});
    run_until(&s, AMBLE_EVENT_CUTSCENE_END, 120);
    assert_between(place_of(&s, s.hero).x, 4, 4.95);
    assert_same(scene_count(&s, AMBLE_EVENT_ENTER), 0);
    assert_same(scene_event(&s, AMBLE_EVENT_BLOCKED, 0).event.subject, elder);
    scene_free(&s);
}

TEST(actors_are_turned_made_to_jump_and_shown_in_a_state) {
    scene s = stage_on_floor();
    amble_id elder = add_elder(&s, vec(0, 0, -5));
    add_play(&s, {.kind = AMBLE_STEP_FACE, .other = "elder"},
             {.kind = AMBLE_STEP_FACE, .subject = "elder", .point = {-9, 9, -5}},
             {.kind = AMBLE_STEP_JUMP},
             {.kind = AMBLE_STEP_STATE, .subject = "elder", .text = "cheer"},
             {.kind = AMBLE_STEP_WAIT, .number = 30},
             {.kind = AMBLE_STEP_STATE, .subject = "elder", .value = AMBLE_STATE_NONE});
    assert_same(run_until(&s, AMBLE_EVENT_JUMP, 1).event.subject, s.hero);
    assert_vec_near(scene_hero(&s).heading, vec(0, 0, -1), 1e-6);
    assert_vec_near(scene_actor(&s, elder).heading, vec(-1, 0, 0), 1e-6);
    assert_string_equal(amble_state_name(s.defs, scene_actor(&s, elder).state), "cheer");
    run_until(&s, AMBLE_EVENT_CUTSCENE_END, 40);
    assert_same(scene_actor(&s, elder).state, AMBLE_STATE_STAND);
    scene_free(&s);
}

TEST(a_text_is_waited_for_until_every_player_has_read_it) {
    scene s = stage_on_floor();
    amble_id elder = add_elder(&s, vec(5, 0, 0));
    amble_id other_seat = scene_add_seat(&s, scene_add_actor(&s, vec(0, 0, 5)));
    amble_id play = add_play(&s, {.kind = AMBLE_STEP_SAY, .subject = "elder", .text = "One\fTwo"});
    scene_run_frames(&s, 60);
    assert_reads(&s, "One");
    assert_same(scene_event(&s, AMBLE_EVENT_PAGE, 0).event.other, elder);
    for (int player = 0; player < 2; player++) {
        assert_that(amble_cutscene_running(s.world, play));
        hit_key(&s, AMBLE_KEY_SPACE);
        hit_key(&s, AMBLE_KEY_SPACE);
        scene_run(&s, 1);
        s.seat = other_seat;
    }
    assert_that(!amble_cutscene_running(s.world, play));
    assert_same(scene_count(&s, AMBLE_EVENT_JUMP), 0);
    scene_free(&s);
}

TEST(a_text_replaces_the_scenes_own_but_waits_for_any_other_to_be_read) {
    scene s = stage_on_floor();
    assert_ok(amble_actor_tell(s.world, s.hero, 0, name_of(&s, "Click.")));
    add_play(&s, {.kind = AMBLE_STEP_SAY, .text = "Look!", .meanwhile = true},
             {.kind = AMBLE_STEP_WAIT, .number = 30}, {.kind = AMBLE_STEP_SAY, .text = "There!"});
    scene_run_frames(&s, 60);
    assert_reads(&s, "Click.");
    hit_key(&s, AMBLE_KEY_SPACE);
    scene_run(&s, 1);
    assert_reads(&s, "Look!");
    scene_run_frames(&s, 30);
    assert_reads(&s, "There!");
    scene_free(&s);
}

TEST(cameras_look_at_things_and_points_and_come_back) {
    scene s = stage_on_floor();
    add_elder(&s, vec(20, 0, 0));
    const line wait = {.kind = AMBLE_STEP_WAIT, .number = 120};
    add_play(&s, {.kind = AMBLE_STEP_LOOK, .other = "elder"}, wait, {.kind = AMBLE_STEP_LOOK_BACK},
             wait, {.kind = AMBLE_STEP_LOOK, .point = {0, 5, -20}}, wait);
    static const amble_vec3 pivots[] = {{20, 0, 0}, {0, 0, 0}, {0, 5, -20}, {0, 0, 0}};
    for (size_t i = 0; i < COUNT(pivots); i++) {
        scene_run_frames(&s, 120);
        assert_vec_near(scene_seat(&s).camera_pivot, pivots[i], 0.01);
    }
    scene_free(&s);
}

TEST(switches_are_set_and_things_enabled) {
    scene s = stage_on_floor();
    amble_id lever = add_switch(&s, switch_named(&s, "lever"));
    amble_solid_config ledge = box_at(&s, vec(0, 1, 0), vec(4, 2, 4));
    ledge.name = name_of(&s, "ledge");
    add_solid(&s, ledge);
    teleport(&s, s.hero, vec(0, 2, 0));
    amble_trigger_config area = trigger_at(vec(0, 0, 0), vec(9, 9, 9));
    area.name = name_of(&s, "area");
    area.enabled = false;
    amble_id trigger = add_trigger(&s, area);
    scene_run(&s, 1);
    add_play(&s, {.kind = AMBLE_STEP_SWITCH, .other = "lever", .value = 1},
             {.kind = AMBLE_STEP_ENABLE, .other = "ledge", .value = 0},
             {.kind = AMBLE_STEP_ENABLE, .other = "area", .value = 1},
             {.kind = AMBLE_STEP_WAIT, .number = 30},
             {.kind = AMBLE_STEP_SWITCH, .other = "lever", .value = 0});
    assert_same(run_until(&s, AMBLE_EVENT_SIGNAL, 1).event.subject, lever);
    assert_that(amble_signal(s.world, lever) && amble_signal(s.world, trigger));
    run_until(&s, AMBLE_EVENT_CUTSCENE_END, 40);
    assert_that(!amble_signal(s.world, lever));
    assert_near(place_of(&s, s.hero).y, 0, 0.01);
    scene_free(&s);
}

TEST(a_teleport_goes_to_a_spawn_or_a_point_and_enters_nothing) {
    scene s = stage_on_floor();
    amble_id elder = add_elder(&s, vec(5, 0, 0));
    add_spawn(&s, "stage", vec(30, 0, 0), vec(0, 0, 1));
    add_trigger(&s, trigger_at(vec(30, 0, 0), vec(9, 9, 9)));
    add_play(&s, {.kind = AMBLE_STEP_TELEPORT, .other = "stage"},
             {.kind = AMBLE_STEP_TELEPORT, .subject = "elder", .point = {30, 0, 3}});
    scene_run(&s, 3);
    assert_vec_near(place_of(&s, s.hero), vec(30, 0, 0), 0.01);
    assert_vec_near(scene_hero(&s).heading, vec(0, 0, 1), 0);
    assert_vec_near(place_of(&s, elder), vec(30, 0, 3), 0.01);
    assert_same(scene_count(&s, AMBLE_EVENT_ENTER), 0);
    scene_free(&s);
}

TEST(a_step_whose_thing_is_missing_is_passed_over) {
    static const line lines[] = {
        {.kind = AMBLE_STEP_WALK, .subject = "nobody", .point = {5, 0, 0}},
        {.kind = AMBLE_STEP_WALK, .other = "nothing", .point = {5, 0, 0}},
        {.kind = AMBLE_STEP_FACE, .other = "nothing", .point = {0, 0, 5}},
        {.kind = AMBLE_STEP_JUMP, .subject = "nobody"},
        {.kind = AMBLE_STEP_STATE, .subject = "nobody", .value = AMBLE_STATE_FLY},
        {.kind = AMBLE_STEP_SAY, .subject = "nobody", .text = "Boo"},
        {.kind = AMBLE_STEP_LOOK, .other = "nothing", .point = {5, 0, 0}},
        {.kind = AMBLE_STEP_SWITCH, .other = "nothing", .value = 1},
        {.kind = AMBLE_STEP_TELEPORT, .other = "nothing", .point = {5, 0, 0}},
        {.kind = AMBLE_STEP_ENABLE, .other = "nothing"},
    };
    scene s = stage_on_floor();
    add_cutscene(&s, cutscene_of(&s, lines, COUNT(lines)));
    run_until(&s, AMBLE_EVENT_CUTSCENE_END, 1);
    scene_run(&s, 5);
    assert_same(s.log_count, 2);
    assert_vec_near(place_of(&s, s.hero), vec(0, 0, 0), 0.01);
    assert_vec_near(scene_hero(&s).heading, vec(1, 0, 0), 0);
    scene_free(&s);
}

TEST(a_bad_step_is_refused_by_its_place_in_the_list) {
    static const struct {
        const char *name;
        uint32_t kind;
        float number;
    } rows[] = {{"steps[1].kind", AMBLE_STEP_CUE + 1, 0},
                {"steps[1].number", AMBLE_STEP_WAIT, -1},
                {"steps[1].number", AMBLE_STEP_WALK, 2},
                {"steps[1].value", AMBLE_STEP_SAY, 0},
                {"steps[1].other", AMBLE_STEP_SWITCH, 0}};
    scene s = stage_empty();
    EACH_CASE(i, rows) {
        amble_step steps[2];
        amble_step_defaults(&steps[0], sizeof steps[0]);
        steps[1] = steps[0];
        steps[1].kind = rows[i].kind;
        steps[1].number = rows[i].number;
        amble_def def;
        assert_that(amble_steps_define(s.defs, steps, 2, &def) != AMBLE_OK);
        assert_string_equal(amble_defs_error(s.defs)->field, rows[i].name);
    }
    scene_free(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(a_wait_lasts_its_frames_between_two_cues),
        RUN(a_walk_is_waited_for_unless_it_is_meanwhile),
        RUN(a_walk_to_an_actor_stops_short_and_a_blocked_one_lets_the_scene_go_on),
        RUN(actors_are_turned_made_to_jump_and_shown_in_a_state),
        RUN(a_text_is_waited_for_until_every_player_has_read_it),
        RUN(a_text_replaces_the_scenes_own_but_waits_for_any_other_to_be_read),
        RUN(cameras_look_at_things_and_points_and_come_back),
        RUN(switches_are_set_and_things_enabled),
        RUN(a_teleport_goes_to_a_spawn_or_a_point_and_enters_nothing),
        RUN(a_step_whose_thing_is_missing_is_passed_over),
        RUN(a_bad_step_is_refused_by_its_place_in_the_list),
    };
    return run_in_each_setting(tests);
}
