/* When the jump button works. */
#include "hands.h"
#include "setting.h"

static uint32_t jumps(const scene *s) {
    return scene_count(s, AMBLE_EVENT_JUMP);
}

/* Steps until the hero is grounded, or is not, and returns how many ticks that took. */
static uint32_t run_until_grounded(scene *s, bool grounded) {
    for (uint32_t ticks = 1; ticks < 1000; ticks++) {
        scene_run(s, 1);
        if (scene_hero(s).grounded == grounded) return ticks;
    }
    fail_with("the hero never %s the ground", grounded ? "reached" : "left");
}

static scene falling_scene(void) {
    scene s = setting_scene();
    assert_ok(amble_actor_teleport(s.world, s.hero, vec(0, 4, 0)));
    return s;
}

/* A fall that will end in the tick that comes `ticks` after the next one. */
static scene scene_before_landing(uint32_t ticks) {
    scene rehearsal = falling_scene();
    uint32_t landing = run_until_grounded(&rehearsal, true);
    scene_free(&rehearsal);
    scene s = falling_scene();
    scene_run(&s, landing - ticks - 1);
    return s;
}

TEST(a_jump_leaves_the_ground_at_once) {
    static const struct {
        const char *name;
        double speed;
        bool by_host;
    } cases[] = {{"by key", 10, false}, {"by the host", 10, true}, {"tuned", 14, false}};
    EACH_CASE(i, cases) {
        scene s = setting_scene();
        scene_tune(&s, "jump_speed", cases[i].speed);
        if (cases[i].by_host) {
            assert_ok(amble_actor_jump(s.world, s.hero));
        } else {
            scene_press(&s, JUMP);
        }
        scene_run(&s, 1);
        assert_that(!scene_hero(&s).grounded);
        assert_near(scene_hero(&s).velocity.y, cases[i].speed - 40 * tick_seconds(), 1e-4);
        assert_same(scene_event(&s, AMBLE_EVENT_JUMP, 0).event.subject, s.hero);

        /* Holding the button does not jump again. */
        scene_run_frames(&s, 120);
        assert_same(jumps(&s), 1);
        assert_same(scene_count(&s, AMBLE_EVENT_LAND), 1);
        scene_free(&s);
    }
}

TEST(the_tick_of_a_jump_has_no_braking_and_no_footstep) {
    scene s = setting_scene();
    hold_key(&s, RIGHT, 1);
    hold_key(&s, JUMP, 1);
    assert_near(vec_length(vec_level(scene_hero(&s).velocity)), 6.5 * left_after_easing(0.025, 1),
                1e-4);

    scene_run_frames(&s, 60);
    scene_clear_log(&s);
    hold(&s, (hands)KEYS(RIGHT, JUMP), 1);
    assert_same(jumps(&s), 1);
    assert_same(scene_count(&s, AMBLE_EVENT_FOOTSTEP), 0);
    scene_free(&s);
}

TEST(no_mode_allows_a_jump) {
    static const struct {
        const char *name;
    } modes[] = {{"dashing"}, {"flying"}, {"digging"}, {"shield"}, {"submarine"}};
    EACH_CASE(i, modes) {
        scene s = setting_scene();
        scene_run(&s, 1);
        scene_set_flags(&s, amble_flag_from_name(modes[i].name), true);
        hold_key(&s, JUMP, ticks_for(20));
        assert_same(jumps(&s), 0);

        /* Nor does a press wait for the mode to end. */
        scene_set_flags(&s, amble_flag_from_name(modes[i].name), true);
        hold_key(&s, JUMP, 1);
        scene_set_flags(&s, amble_flag_from_name(modes[i].name), false);
        scene_run(&s, 2);
        assert_same(jumps(&s), 0);
        scene_free(&s);
    }
}

TEST(a_jump_gives_no_grace_for_a_second) {
    scene s = setting_scene();
    hold_key(&s, JUMP, 1);
    hold_key(&s, JUMP, ticks_for(90));
    assert_same(jumps(&s), 1);
    scene_free(&s);
}

typedef struct leeway {
    const char *name;
    double frames;        /* as tuned */
    uint32_t extra_ticks; /* beyond the last that is within it */
    bool jumps;
} leeway;

static uint32_t ticks_of(const leeway *row) {
    return (uint32_t)(row->frames / step()) + row->extra_ticks;
}

TEST(a_jump_works_just_after_walking_off) {
    static const leeway cases[] = {
        {"the last tick", 3, 0, true},        {"one tick late", 3, 1, false},
        {"the last tick, tuned", 9, 0, true}, {"one tick late, tuned", 9, 1, false},
        {"without any grace", 0, 1, false},
    };
    EACH_CASE(i, cases) {
        scene s = setting_empty_scene();
        if (cases[i].frames != 3) scene_tune(&s, "jump_grace", cases[i].frames);
        scene_add_box(&s, vec(0, -0.5, 0), vec(2, 1, 2), setting_yaw());
        scene_add_hero(&s, vec(0, 0, 0));
        scene_press(&s, RIGHT);
        run_until_grounded(&s, false);
        scene_run(&s, ticks_of(&cases[i]) - 1);
        scene_press(&s, JUMP);
        scene_run(&s, 1);
        assert_same(jumps(&s), cases[i].jumps);
        if (cases[i].jumps) assert_near(scene_hero(&s).velocity.y, 10 - 40 * tick_seconds(), 1e-4);
        scene_free(&s);
    }
}

TEST(a_jump_pressed_just_before_landing_waits_for_it) {
    static const leeway cases[] = {
        {"the first tick", 5, 0, true},
        {"one tick early", 5, 1, false},
        {"the first tick, tuned", 12, 0, true},
        {"one tick early, tuned", 12, 1, false},
    };
    EACH_CASE(i, cases) {
        scene s = scene_before_landing(ticks_of(&cases[i]));
        if (cases[i].frames != 5) scene_tune(&s, "jump_buffer", cases[i].frames);
        scene_tap(&s, JUMP);
        scene_run(&s, ticks_of(&cases[i]));
        assert_same(jumps(&s), 0);
        scene_run(&s, 2);
        assert_same(jumps(&s), cases[i].jumps);
        scene_run_frames(&s, 90);
        assert_same(jumps(&s), cases[i].jumps);
        scene_free(&s);
    }
}

TEST(a_waiting_jump_is_dropped_by_a_tick_that_reads_no_buttons) {
    static const struct {
        const char *name;
        bool jumps;
    } cases[] = {
        {"lock_keys", false}, {"event", false},    {"minipause", false},
        {"message", false},   {"can_pause", true},
    };
    EACH_CASE(i, cases) {
        scene s = scene_before_landing(3);
        scene_tune(&s, "jump_buffer", 15);
        hold_key(&s, JUMP, 1);
        scene_set_flags(&s, amble_flag_from_name(cases[i].name), true);
        scene_run(&s, 1);
        scene_set_flags(&s, amble_flag_from_name(cases[i].name), false);
        scene_run_frames(&s, 30);
        assert_same(jumps(&s), cases[i].jumps);
        scene_free(&s);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(a_jump_leaves_the_ground_at_once),
        RUN(the_tick_of_a_jump_has_no_braking_and_no_footstep),
        RUN(no_mode_allows_a_jump),
        RUN(a_jump_gives_no_grace_for_a_second),
        RUN(a_jump_works_just_after_walking_off),
        RUN(a_jump_pressed_just_before_landing_waits_for_it),
        RUN(a_waiting_jump_is_dropped_by_a_tick_that_reads_no_buttons),
    };
    return run_in_each_setting(tests);
}
