/* Townsfolk who stroll about by themselves. */
#include "staging.h"

#include <math.h>

static amble_id add_wanderer(scene *s, amble_vec3 position, float range) {
    amble_actor_config config = actor_at(s, NULL, position);
    config.wander = range;
    return add_actor(s, config);
}

static void run_until_it_strolls(scene *s, amble_id wanderer) {
    for (uint32_t left = ticks_for(900); left && !scene_actor(s, wanderer).driven; left--)
        scene_run(s, 1);
    assert_that(scene_actor(s, wanderer).driven);
}

static void assert_unharmed(const scene *s) {
    assert_same(scene_count(s, AMBLE_EVENT_HURT), 0);
    assert_same(scene_count(s, AMBLE_EVENT_FELL), 0);
}

TEST(a_wanderer_strolls_slowly_within_its_range_and_rests_in_between) {
    scene s = stage_empty();
    scene_add_floor(&s);
    amble_vec3 start = vec(5, 0, 5);
    amble_id wanderer = add_wanderer(&s, start, 3);
    uint32_t ticks = ticks_for(3600), walked = 0;
    double furthest = 0;
    for (uint32_t tick = 0; tick < ticks; tick++) {
        scene_run(&s, 1);
        amble_actor_info info = scene_actor(&s, wanderer);
        assert_between(vec_length(info.velocity), 0, 0.3 * 6.5 + 1e-3);
        assert_that(!info.walking_to);
        furthest = fmax(furthest, vec_length(vec_minus(info.position, start)));
        walked += info.driven;
    }
    assert_between(furthest, 2, 3.01);
    assert_between((double)walked / ticks, 0.15, 0.6);
    assert_same(scene_count(&s, AMBLE_EVENT_ARRIVED) + scene_count(&s, AMBLE_EVENT_BLOCKED), 0);
    scene_free(&s);
}

TEST(townsfolk_keep_off_drops_and_hazards_even_in_a_crowd) {
    for (int count = 1; count <= 6; count += 5) {
        check_case("%d of them", count);
        scene s = stage_empty();
        scene_tune(&s, "wander_rest", 10);
        add_ground(&s, -4, 4, 3);
        add_hazard(&s, vec(3.5, 0, 0), vec(1, 1, 3), AMBLE_HAZARD_ALWAYS);
        for (int i = 0; i < count; i++) add_wanderer(&s, vec(-3.2 + 1.05 * i, 0, 0), 10);
        scene_run_frames(&s, 3600);
        assert_unharmed(&s);
        assert_that(scene_count(&s, AMBLE_EVENT_FOOTSTEP) > 100);
        scene_free(&s);
    }
}

TEST(a_stroll_is_given_up_when_its_way_becomes_unsafe) {
    for (int by_hazard = 0; by_hazard < 2; by_hazard++) {
        check_case(by_hazard ? "a fire is lit" : "the ground is taken away");
        scene s = stage_empty();
        scene_add_floor(&s);
        add_ground(&s, -1.5, 1.5, 3);
        amble_id wanderer = add_wanderer(&s, vec(0, 0, 0), 60);
        run_until_it_strolls(&s, wanderer);
        amble_vec3 ahead = vec_times(scene_actor(&s, wanderer).heading, 3);
        if (by_hazard) add_hazard(&s, ahead, vec(1, 1, 1), AMBLE_HAZARD_ALWAYS);
        if (!by_hazard) assert_ok(amble_solid_set_enabled(s.world, s.floor, false));
        scene_run_frames(&s, 300);
        assert_unharmed(&s);
        scene_free(&s);
    }
}

TEST(a_wanderer_does_not_shove_a_player_along) {
    scene s = stage_empty();
    scene_add_floor(&s);
    amble_id wanderer = add_wanderer(&s, vec(0, 0, 0), 60);
    run_until_it_strolls(&s, wanderer);
    amble_vec3 ahead = vec_times(scene_actor(&s, wanderer).heading, 2);
    scene_add_hero(&s, ahead);
    scene_run_frames(&s, 90);
    assert_vec_near(place_of(&s, s.hero), ahead, 0.15);
    scene_free(&s);
}

TEST(a_wanderer_stays_while_it_is_talked_to_and_then_strolls_on) {
    scene s = stage_on_floor();
    amble_id wanderer = add_wanderer(&s, vec(30, 0, 0), 20);
    make_usable(&s, wanderer, AMBLE_USE_PLAIN, "Fine day.");
    run_until_it_strolls(&s, wanderer);
    amble_vec3 place = place_of(&s, wanderer);
    teleport(&s, s.hero, vec_minus(place, vec(1.5, 0, 0)));
    hit_key(&s, AMBLE_KEY_SPACE);
    scene_run_frames(&s, 600);
    assert_reads(&s, "Fine day.");
    assert_vec_near(place_of(&s, wanderer), place, 0.1);
    assert_vec_near(scene_actor(&s, wanderer).heading, vec(-1, 0, 0), 1e-3);
    hit_key(&s, AMBLE_KEY_SPACE);
    run_until_it_strolls(&s, wanderer);
    scene_free(&s);
}

TEST(a_wanderer_stops_when_it_is_turned_and_stays_under_a_gate) {
    scene s = stage_empty();
    scene_add_floor(&s);
    amble_id wanderer = add_wanderer(&s, vec(0, 0, 0), 20);
    run_until_it_strolls(&s, wanderer);
    amble_vec3 place = place_of(&s, wanderer);
    assert_ok(amble_actor_face(s.world, wanderer, vec(0, 0, 1)));
    scene_run_frames(&s, 30);
    assert_ok(amble_actor_set_flags(s.world, wanderer, AMBLE_GATE_SCRIPTED, true));
    scene_run_frames(&s, 600);
    assert_vec_near(scene_actor(&s, wanderer).heading, vec(0, 0, 1), 0);
    assert_vec_near(place_of(&s, wanderer), place, 0.1);
    scene_free(&s);
}

TEST(a_wanderer_does_not_slide_about_in_a_forced_state) {
    scene s = stage_empty();
    scene_add_floor(&s);
    amble_id wanderer = add_wanderer(&s, vec(0, 0, 0), 20);
    run_until_it_strolls(&s, wanderer);
    amble_vec3 place = place_of(&s, wanderer);
    assert_ok(amble_actor_force_state(s.world, wanderer, name_of(&s, "cheer")));
    scene_run_frames(&s, 600);
    assert_vec_near(place_of(&s, wanderer), place, 0);
    assert_ok(amble_actor_force_state(s.world, wanderer, AMBLE_STATE_NONE));
    run_until_it_strolls(&s, wanderer);
    scene_free(&s);
}

TEST(a_wanderer_that_a_cutscene_teleports_stays_near_its_new_place) {
    scene s = stage_on_floor();
    amble_actor_config config = actor_at(&s, "elder", vec(10, 0, 0));
    config.wander = 3;
    amble_id elder = add_actor(&s, config);
    run_until_it_strolls(&s, elder);
    add_play(&s, {.kind = AMBLE_STEP_TELEPORT, .subject = "elder", .point = {40, 0, 0}});
    for (int look = 0; look < 60; look++) {
        scene_run_frames(&s, 30);
        assert_vec_near(place_of(&s, elder), vec(40, 0, 0), 3.01);
    }
    scene_free(&s);
}

TEST(strolls_go_on_the_same_from_a_snapshot) {
    scene worlds[2];
    for (int i = 0; i < 2; i++) {
        worlds[i] = stage_on_floor();
        for (int n = 1; n <= 3; n++) add_wanderer(&worlds[i], vec(2 * n, 0, 0), 4);
    }
    scene_run_frames(&worlds[0], 240);
    scene_copy_state(&worlds[0], &worlds[1]);
    for (int i = 0; i < 2; i++) scene_run_frames(&worlds[i], 600);
    assert_same(amble_world_hash(worlds[0].world), amble_world_hash(worlds[1].world));
    for (int i = 0; i < 2; i++) scene_free(&worlds[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(a_wanderer_strolls_slowly_within_its_range_and_rests_in_between),
        RUN(townsfolk_keep_off_drops_and_hazards_even_in_a_crowd),
        RUN(a_stroll_is_given_up_when_its_way_becomes_unsafe),
        RUN(a_wanderer_does_not_shove_a_player_along),
        RUN(a_wanderer_stays_while_it_is_talked_to_and_then_strolls_on),
        RUN(a_wanderer_stops_when_it_is_turned_and_stays_under_a_gate),
        RUN(a_wanderer_does_not_slide_about_in_a_forced_state),
        RUN(a_wanderer_that_a_cutscene_teleports_stays_near_its_new_place),
        RUN(strolls_go_on_the_same_from_a_snapshot),
    };
    return run_in_each_setting(tests);
}
