/* Scripted actors, and walks to a point. */
#include "staging.h"

static void send(scene *s, amble_vec3 point, float pace) {
    assert_ok(amble_actor_walk_to(s->world, s->hero, point, pace));
}

static void assert_ends(const scene *s, uint32_t arrived, uint32_t blocked) {
    assert_same(scene_count(s, AMBLE_EVENT_ARRIVED), arrived);
    assert_same(scene_count(s, AMBLE_EVENT_BLOCKED), blocked);
    assert_that(!scene_hero(s).walking_to);
}

TEST(a_scripted_actor_ignores_its_seat_and_obeys_under_any_gate_but_pause) {
    static const uint32_t gates[] = {AMBLE_GATE_CAN_PAUSE, AMBLE_GATE_MINIPAUSE, AMBLE_GATE_EVENT,
                                     AMBLE_GATE_MESSAGE,   AMBLE_GATE_LOCK_KEYS, AMBLE_GATE_PAUSE};
    for (size_t i = 0; i < COUNT(gates); i++) {
        check_case("%s", amble_flag_name(gates[i]));
        bool obeys = gates[i] != AMBLE_GATE_PAUSE;
        scene s = stage_on_floor();
        scene_add_seat(&s, scene_add_actor(&s, vec(-9, 0, -9))); /* or a pause would freeze all */
        scene_set_flags(&s, AMBLE_GATE_SCRIPTED | gates[i], true);
        scene_tap(&s, AMBLE_KEY_SPACE);
        scene_tap(&s, AMBLE_KEY_X);
        assert_ok(amble_actor_set_intent(s.world, s.hero, vec(0, 0, 0.5)));
        hold_key(&s, AMBLE_KEY_LEFT, 60);
        assert_vec_near(place_of(&s, s.hero), vec(0, 0, obeys ? 3.25 : 0), 0.01);
        assert_same(scene_hero(&s).state, obeys ? AMBLE_STATE_WALK : AMBLE_STATE_STAND);
        assert_same(scene_count(&s, AMBLE_EVENT_JUMP), 0);
        assert_same(scene_count(&s, AMBLE_EVENT_ABILITY_PRESS), 0);
        assert_ok(amble_actor_jump(s.world, s.hero));
        send(&s, vec(3, 0, 3), 1);
        scene_run_frames(&s, 60);
        assert_same(scene_count(&s, AMBLE_EVENT_JUMP), obeys);
        assert_same(scene_count(&s, AMBLE_EVENT_ARRIVED), obeys);
        assert_same(scene_hero(&s).walking_to, !obeys);
        scene_free(&s);
    }
}

TEST(a_walk_takes_its_time_and_ends_on_the_point_at_rest) {
    static const struct {
        const char *name;
        amble_vec3 point;
        float pace;
    } rows[] = {{"full pace", {3, 0, -4}, 1},
                {"half pace, to a point in the air", {-3, 9, 4}, 0.5f},
                {"a creep", {0.03f, 0, 0}, 0.002f},
                {"where it stands", {0, 0, 0}, 1}};
    EACH_CASE(i, rows) {
        scene s = stage_on_floor();
        scene_tune(&s, "friction", 0);
        amble_vec3 goal = vec_level(rows[i].point);
        double frames = 60 * vec_length(goal) / (6.5 * rows[i].pace);
        send(&s, rows[i].point, rows[i].pace);
        scene_press(&s, AMBLE_KEY_DOWN);
        logged_event arrived = run_until(&s, AMBLE_EVENT_ARRIVED, frames + 10);
        assert_same(arrived.event.subject, s.hero);
        assert_between((arrived.tick - 1) * step(), 0.96 * frames, frames + step());
        scene_release(&s, AMBLE_KEY_DOWN);
        scene_run_frames(&s, 60);
        assert_vec_near(place_of(&s, s.hero), goal, 0.002);
        assert_ends(&s, 1, 0);
        scene_free(&s);
    }
}

TEST(keys_that_were_held_count_again_after_a_walk) {
    scene s = stage_on_floor();
    scene_press(&s, AMBLE_KEY_LEFT);
    send(&s, vec(2, 0, 0), 1);
    run_until(&s, AMBLE_EVENT_ARRIVED, 30);
    scene_run(&s, 1);
    assert_vec_near(scene_hero(&s).velocity, vec(-6.5, 0, 0), 1e-5);
    scene_free(&s);
}

TEST(a_walk_replaces_an_earlier_intent) {
    scene s = stage_on_floor();
    amble_id guard = scene_add_actor(&s, vec(0, 0, 5));
    assert_ok(amble_actor_set_intent(s.world, guard, vec(-1, 0, 0)));
    assert_ok(amble_actor_walk_to(s.world, guard, vec(2, 0, 5), 1));
    scene_run_frames(&s, 60);
    assert_vec_near(place_of(&s, guard), vec(2, 0, 5), 0.01);
    scene_free(&s);
}

TEST(a_walk_climbs_steps_and_slopes) {
    scene s = stage_on_floor();
    scene_add_box(&s, vec(12, 0.15, 0), vec(20, 0.3, 20), 0);
    scene_add_ramp(&s, vec(4, 0.3, 0), 10, 40, 0);
    send(&s, vec(8, 0, 1), 0.3f);
    run_until(&s, AMBLE_EVENT_ARRIVED, 300);
    assert_vec_near(vec_level(place_of(&s, s.hero)), vec(8, 0, 1), 0.002);
    scene_free(&s);
}

TEST(a_walk_that_gains_no_ground_for_30_frames_is_blocked) {
    for (int by_actor = 0; by_actor < 2; by_actor++) {
        check_case(by_actor ? "a shopkeeper" : "a wall");
        scene s = stage_on_floor();
        amble_actor_config keeper = actor_at(&s, NULL, vec(4.25, 0, 0));
        keeper.immovable = true;
        if (by_actor) add_actor(&s, keeper);
        if (!by_actor) scene_add_box(&s, vec(4.25, 1, 0), vec(1, 2, 20), 0);
        send(&s, vec(9, 0, 0), 1);
        uint32_t tick = run_until(&s, AMBLE_EVENT_BLOCKED, 120).tick;
        assert_between((tick - 1) * step(), 59, by_actor ? 75 : 60 + 2 * step());
        scene_run_frames(&s, 60);
        assert_ends(&s, 0, 1);
        scene_free(&s);
    }
}

TEST(a_walk_into_a_hazard_is_blocked_at_the_first_hurt) {
    for (int delay = 0; delay <= 60; delay += 60) {
        scene s = stage_on_floor();
        scene_tune(&s, "respawn_delay", delay);
        add_hazard(&s, vec(4, 0, 0), vec(2, 2, 20), AMBLE_HAZARD_ALWAYS);
        send(&s, vec(9, 0, 0), 1);
        scene_run_frames(&s, 150);
        assert_same(scene_count(&s, AMBLE_EVENT_HURT), 1);
        assert_ends(&s, 0, 1);
        scene_free(&s);
    }
}

TEST(a_teleport_or_an_intent_calls_a_walk_off) {
    for (int by_teleport = 0; by_teleport < 2; by_teleport++) {
        scene s = stage_on_floor();
        send(&s, vec(5, 0, 0), 1);
        scene_run_frames(&s, 15);
        if (by_teleport) teleport(&s, s.hero, vec(1, 0, 0));
        if (!by_teleport) assert_ok(amble_actor_set_intent(s.world, s.hero, vec(0, 0, 0)));
        hold_key(&s, AMBLE_KEY_LEFT, 90);
        assert_that(place_of(&s, s.hero).x < -7);
        assert_ends(&s, 0, 0);
        scene_free(&s);
    }
}

TEST(a_pace_out_of_range_is_refused) {
    scene s = stage_on_floor();
    assert_status(amble_actor_walk_to(s.world, s.hero, vec(1, 0, 0), 0), AMBLE_ERR_VALUE);
    assert_status(amble_actor_walk_to(s.world, s.hero, vec(1, 0, 0), 1.1f), AMBLE_ERR_VALUE);
    assert_string_equal(amble_world_error(s.world)->field, "pace");
    assert_that(!scene_hero(&s).walking_to);
    scene_free(&s);
}

TEST(facing_turns_an_actor_and_its_picture_on_the_spot) {
    scene s = setting_scene();
    assert_ok(amble_actor_face(s.world, s.hero, vec_plus(on_screen(-2, 2), vec(0, 5, 0))));
    assert_ok(amble_actor_face(s.world, s.hero, vec(0, 1, 0)));
    scene_run(&s, 1);
    amble_actor_info hero = scene_hero(&s);
    assert_vec_near(hero.heading, vec_unit(on_screen(-1, 1)), 1e-5);
    assert_that(!hero.facing_right && hero.back_view);
    assert_same(hero.direction, 5);
    assert_vec_near(hero.position, vec(0, 0, 0), 0.01);
    scene_free(&s);
}

TEST(a_jump_that_the_host_asks_for_uses_nothing) {
    scene s = stage_on_floor();
    make_usable(&s, scene_add_actor(&s, vec(1.5, 0, 0)), AMBLE_USE_PLAIN, "Hi");
    assert_ok(amble_actor_jump(s.world, s.hero));
    run_until(&s, AMBLE_EVENT_JUMP, 1);
    assert_reads(&s, NULL);
    scene_free(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(a_scripted_actor_ignores_its_seat_and_obeys_under_any_gate_but_pause),
        RUN(a_walk_takes_its_time_and_ends_on_the_point_at_rest),
        RUN(keys_that_were_held_count_again_after_a_walk),
        RUN(a_walk_replaces_an_earlier_intent),
        RUN(a_walk_climbs_steps_and_slopes),
        RUN(a_walk_that_gains_no_ground_for_30_frames_is_blocked),
        RUN(a_walk_into_a_hazard_is_blocked_at_the_first_hurt),
        RUN(a_teleport_or_an_intent_calls_a_walk_off),
        RUN(a_pace_out_of_range_is_refused),
        RUN(facing_turns_an_actor_and_its_picture_on_the_spot),
        RUN(a_jump_that_the_host_asks_for_uses_nothing),
    };
    return run_in_each_setting(tests);
}
