/* A dash: it runs by itself, turns slowly, and ends at a wall or a button. */
#include "hands.h"
#include "setting.h"

static scene dashing_scene(void) {
    scene s = setting_scene();
    scene_set_flags(&s, AMBLE_MODE_DASHING, true);
    return s;
}

static void assert_dash_ended(const scene *s, bool ended) {
    amble_actor_info hero = scene_hero(s);
    assert_same(scene_count(s, AMBLE_EVENT_DASH_END), ended);
    assert_same((hero.flags & AMBLE_MODE_DASHING) == 0, ended);
    assert_near(vec_length(hero.velocity), ended ? 0 : 12.5, 1e-4);
}

TEST(a_dash_runs_on_along_the_heading) {
    scene s = setting_scene();
    hold_key(&s, UP, 1);
    amble_vec3 start = scene_hero(&s).position;
    scene_set_flags(&s, AMBLE_MODE_DASHING, true);
    scene_clear_log(&s);
    hold(&s, (hands)NOTHING, ticks_for(300));
    amble_actor_info hero = scene_hero(&s);
    assert_vec_near(vec_minus(hero.position, start), on_screen(0, 5 * 12.5), 0.01);
    assert_that(!hero.back_view && !hero.driven);
    assert_near(hero.idle_time, 0, 0);
    assert_same(scene_count(&s, AMBLE_EVENT_FOOTSTEP), 0);
    assert_dash_ended(&s, false);
    scene_free(&s);
}

TEST(a_dash_turns_slowly) {
    static const struct {
        const char *name;
        hands held;
        uint32_t gate;
        double right, up; /* the intent */
        bool facing_right;
    } cases[] = {
        {"up", KEYS(UP), 0, 0, 1, true},
        {"back and down", KEYS(LEFT, DOWN), 0, -1, -1, false},
        {"by a light stick", STICK(0, -0.2), 0, 0, -0.2, true},
        {"not under lock_keys", KEYS(LEFT, UP), AMBLE_GATE_LOCK_KEYS, 0, 0, true},
    };
    EACH_CASE(i, cases) {
        scene s = dashing_scene();
        if (cases[i].gate) scene_set_flags(&s, cases[i].gate, true);
        hold(&s, cases[i].held, 0);
        amble_vec3 aim = on_screen(1, 0);
        amble_vec3 course = aim;
        for (uint32_t tick = 0; tick < ticks_for(90); tick++) {
            aim = vec_plus(vec_unit(aim), on_screen(cases[i].right, cases[i].up));
            course = vec_plus(course, vec_times(vec_minus(vec_unit(aim), course), 0.025 * step()));
            scene_run(&s, 1);
            assert_vec_near(scene_hero(&s).heading, vec_unit(course), 1e-4);
            assert_vec_near(scene_hero(&s).velocity, vec_times(vec_unit(course), 12.5), 1e-3);
        }
        assert_same(scene_hero(&s).facing_right, cases[i].facing_right);
        assert_that(!scene_hero(&s).back_view);
        scene_free(&s);
    }
}

TEST(a_second_dash_forgets_the_firsts_course) {
    scene s = dashing_scene();
    hold_key(&s, UP, 10);
    scene_set_flags(&s, AMBLE_MODE_DASHING, false);
    hold_key(&s, LEFT, 1);
    scene_set_flags(&s, AMBLE_MODE_DASHING, true);
    hold(&s, (hands)NOTHING, 5);
    assert_vec_near(scene_hero(&s).velocity, on_screen(-12.5, 0), 1e-3);
    scene_free(&s);
}

TEST(a_wall_near_head_on_ends_a_dash) {
    static const struct {
        const char *name;
        double angle, height;
        bool ends;
    } cases[] = {
        {"head-on", 0, 5, true},
        {"just within", 29, 5, true},
        {"just beyond", 31, 5, false},
        {"a step", 0, 0.3, false},
    };
    EACH_CASE(i, cases) {
        scene s = dashing_scene();
        add_wall(&s, 2, cases[i].angle, cases[i].height);
        scene_run_frames(&s, 60);
        assert_dash_ended(&s, cases[i].ends);
        scene_free(&s);
    }
}

TEST(a_press_of_either_button_ends_a_dash) {
    static const struct {
        const char *name;
        bool pressed_before, ends;
    } cases[] = {
        {"Space", false, true}, {"X", false, true}, {"C", false, false}, {"X", true, false}};
    EACH_CASE(i, cases) {
        scene s = setting_scene();
        amble_key key = amble_key_from_name(cases[i].name);
        if (cases[i].pressed_before) scene_press(&s, key);
        scene_run(&s, 1);
        scene_set_flags(&s, AMBLE_MODE_DASHING, true);
        scene_run(&s, 3);
        scene_tap(&s, key);
        scene_run(&s, 1);
        assert_dash_ended(&s, cases[i].ends);
        scene_run(&s, 10);
        assert_same(scene_count(&s, AMBLE_EVENT_JUMP), 0);
        scene_free(&s);
    }
}

TEST(a_dash_waits_while_the_actor_is_not_free) {
    scene s = dashing_scene();
    scene_run(&s, 3);
    scene_set_flags(&s, AMBLE_GATE_MINIPAUSE, true);
    scene_run(&s, 1);
    assert_vec_near(scene_hero(&s).velocity, on_screen(12.5 - 40 * tick_seconds(), 0), 1e-3);
    scene_set_flags(&s, AMBLE_GATE_MINIPAUSE, false);
    scene_run(&s, 1);
    assert_dash_ended(&s, false);
    scene_free(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(a_dash_runs_on_along_the_heading),        RUN(a_dash_turns_slowly),
        RUN(a_second_dash_forgets_the_firsts_course), RUN(a_wall_near_head_on_ends_a_dash),
        RUN(a_press_of_either_button_ends_a_dash),    RUN(a_dash_waits_while_the_actor_is_not_free),
    };
    return run_in_each_setting(tests);
}
