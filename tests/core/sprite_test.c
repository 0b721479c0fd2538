/* From what an actor does to its state, its direction and its frame. */
#include "hands.h"
#include "setting.h"

#include <math.h>

enum { STAND = AMBLE_STATE_STAND, WALK = AMBLE_STATE_WALK, STAND_LENGTH = 2, WALK_LENGTH = 6 };
static const float stand_rate = 0.125f;
static const float walk_rate = 0.4375f; /* overshoots the length, so a wrap differs from a reset */

/* A hero with strips for `stand`, `walk` and the host's state "sit". */
static scene animated_scene(void) {
    scene s = setting_empty_scene();
    scene_add_floor(&s);
    amble_def sit = 0;
    assert_ok(amble_name_define(s.defs, "sit", &sit));
    const amble_animation strips[] = {
        strip_of(WALK, 8 * WALK_LENGTH, walk_rate),
        strip_of(STAND, 8 * STAND_LENGTH, stand_rate),
        strip_of(sit, 8, 0),
    };
    amble_actor_config config;
    amble_actor_defaults(s.world, &config, sizeof config);
    assert_ok(amble_animations_define(s.defs, strips, COUNT(strips), &config.animations));
    assert_ok(amble_actor_add(s.world, &config, &s.hero));
    s.seat = scene_add_seat(&s, s.hero);
    return s;
}

TEST(the_state_is_the_first_that_applies_and_a_missing_strip_falls_back) {
    enum { DIG = AMBLE_MODE_DIGGING | AMBLE_MODE_SHIELD, FLY = AMBLE_MODE_FLYING | DIG };
    static const struct {
        const char *name;
        uint32_t modes;
        hands held;
        double height;
        const char *state, *strip;
    } cases[] = {
        {"idle", 0, NOTHING, 0, "stand", "stand"},
        {"driven", 0, KEYS(LEFT), 0, "walk", "walk"},
        {"driven very slowly", 0, STICK(0.001, 0), 0, "walk", "walk"},
        {"rising", 0, KEYS(JUMP), 0, "jump", "stand"},
        {"rising and driven", 0, KEYS(JUMP, LEFT), 0, "jump", "walk"},
        {"falling", 0, NOTHING, 5, "fall", "stand"},
        {"shield before fall", AMBLE_MODE_SHIELD, KEYS(LEFT), 5, "shield", "walk"},
        {"dig before shield", DIG, NOTHING, 0, "dig", "stand"},
        {"fly before dig", FLY, NOTHING, 0, "fly", "stand"},
        {"dash before fly", AMBLE_MODE_DASHING | FLY, NOTHING, 0, "dash", "walk"},
        {"the submarine has none", AMBLE_MODE_SUBMARINE, NOTHING, 0, "stand", "stand"},
    };
    EACH_CASE(i, cases) {
        scene s = animated_scene();
        assert_ok(amble_actor_teleport(s.world, s.hero, vec(0, cases[i].height, 0)));
        if (cases[i].modes) scene_set_flags(&s, cases[i].modes, true);
        hold(&s, cases[i].held, 2);
        assert_same(scene_hero(&s).state, amble_state_from_name(cases[i].state));
        assert_same(scene_hero(&s).animation, amble_state_from_name(cases[i].strip));
        assert_string_equal(amble_state_name(s.defs, scene_hero(&s).state), cases[i].state);
        scene_free(&s);
    }
}

TEST(coasting_is_walking_above_a_speed) {
    static const struct {
        const char *name;
        double speed;
        uint32_t state;
    } cases[] = {{"just over", 0.101, WALK}, {"just under", 0.099, STAND}};
    EACH_CASE(i, cases) {
        scene s = animated_scene();
        scene_tune(&s, "friction", 0);
        double before_easing = cases[i].speed / left_after_easing(0.025, 1);
        assert_ok(amble_actor_set_velocity(s.world, s.hero, on_screen(0, before_easing)));
        scene_run(&s, 1);
        assert_same(scene_hero(&s).state, cases[i].state);
        scene_free(&s);
    }
}

TEST(being_carried_is_not_walking) {
    scene s = animated_scene();
    const amble_vec3 nodes[] = {{0, 4.75f, 0}, {10, 8, 0}};
    amble_platform_config config = scene_platform_config(&s, vec(4, 0.5, 4), nodes, NULL, 2);
    scene_add_platform(&s, &config);
    assert_ok(amble_actor_teleport(s.world, s.hero, vec(0, 5, 0)));
    for (uint32_t tick = 0; tick < ticks_for(150); tick++) {
        scene_run(&s, 1);
        assert_same(scene_hero(&s).state, STAND);
    }
    assert_that(scene_hero(&s).position.x > 3);
    scene_free(&s);
}

static void push_clockwise(scene *s, double degrees) {
    hold(s, (hands)STICK(cos(to_radians(degrees)), -sin(to_radians(degrees))), 1);
}

TEST(the_direction_changes_only_well_past_a_boundary) {
    static const struct {
        const char *name;
        double from, to; /* degrees clockwise, from a direction's centre */
        uint32_t turn;   /* in eighths, clockwise */
    } cases[] = {
        {"short of the boundary", 0, 22, 0},
        {"just past it", 0, 27, 0},
        {"well past it", 0, 28, 1},
        {"just past it, the other way", 0, -27, 0},
        {"well past it, the other way", 0, -28, 7},
        {"wavering back", 28, 18, 1},
        {"really back", 28, 17, 0},
        {"a long turn, rounded down", 0, 112, 2},
        {"a long turn, rounded up", 0, 113, 3},
        {"right round", 0, 180, 4},
    };
    EACH_CASE(i, cases) {
        for (uint32_t start = 0; start < 8; start++) {
            scene s = animated_scene();
            push_clockwise(&s, 45 * start);
            assert_same(scene_hero(&s).direction, start);
            push_clockwise(&s, 45 * start + cases[i].from);
            push_clockwise(&s, 45 * start + cases[i].to);
            assert_same(scene_hero(&s).direction, (start + cases[i].turn) % 8);
            hold(&s, (hands)NOTHING, ticks_for(15));
            assert_same(scene_hero(&s).direction, (start + cases[i].turn) % 8);
            scene_free(&s);
        }
    }
}

TEST(the_direction_follows_the_actors_own_camera) {
    scene s = animated_scene();
    amble_id bystander = scene_add_actor(&s, vec(10, 0, 0));
    assert_ok(amble_camera_set_yaw(s.world, s.seat, setting_yaw() + 90));
    assert_ok(amble_camera_set_yaw(s.world, 0, setting_yaw() - 45));
    scene_run(&s, 1);
    assert_same(scene_hero(&s).direction, 2);
    assert_same(scene_actor(&s, bystander).direction, 7);
    assert_same(scene_actor(&s, bystander).animation, AMBLE_STATE_NONE);
    assert_same(scene_actor(&s, bystander).frame, 0);
    scene_free(&s);
}

/* Steps through two cycles or more from `phase`, and returns the phase after them. */
static double assert_plays(scene *s, uint32_t strip, uint32_t direction, double phase) {
    uint32_t length = strip == WALK ? WALK_LENGTH : STAND_LENGTH;
    for (uint32_t tick = 0; tick < ticks_for(37); tick++) {
        scene_run(s, 1);
        phase += (strip == WALK ? walk_rate : stand_rate) * step();
        if (phase >= length) phase = 0;
        assert_same(scene_hero(s).animation, strip);
        assert_same(scene_hero(s).frame, direction * length + (uint32_t)phase);
    }
    return phase;
}

TEST(the_phase_restarts_with_the_strip_and_at_its_end_but_not_on_turning) {
    scene s = animated_scene();
    assert_plays(&s, STAND, 0, 0);
    hold_key(&s, UP, 1);
    assert_same(scene_hero(&s).frame, 6 * WALK_LENGTH);
    double phase = assert_plays(&s, WALK, 6, 0);
    scene_press(&s, RIGHT);
    phase = assert_plays(&s, WALK, 7, phase);

    /* The state changes to jump and fall, but the strip does not. */
    scene_press(&s, JUMP);
    assert_plays(&s, WALK, 7, phase);
    scene_free(&s);
}

TEST(a_message_keeps_the_state_while_phase_and_direction_run_on) {
    scene s = animated_scene();
    hold_key(&s, RIGHT, 1);
    scene_set_flags(&s, AMBLE_GATE_MESSAGE, true);
    assert_ok(amble_camera_set_yaw(s.world, s.seat, setting_yaw() + 180));
    assert_plays(&s, WALK, 4, 0);
    assert_same(scene_hero(&s).state, WALK);
    scene_set_flags(&s, AMBLE_GATE_MESSAGE, false);
    hold(&s, (hands)NOTHING, 1);
    assert_same(scene_hero(&s).state, STAND);
    assert_plays(&s, STAND, 4, 0);
    scene_free(&s);
}

TEST(a_frozen_world_holds_the_phase) {
    scene s = animated_scene();
    hold_key(&s, RIGHT, 1);
    scene_set_flags(&s, AMBLE_GATE_PAUSE, true);
    scene_run_frames(&s, 9);
    scene_set_flags(&s, AMBLE_GATE_PAUSE, false);
    assert_plays(&s, WALK, 0, 0);
    scene_free(&s);
}

TEST(the_host_can_show_a_state_of_its_own_which_decides_nothing) {
    scene s = animated_scene();
    amble_def sit = 0;
    assert_ok(amble_name_define(s.defs, "sit", &sit));
    assert_ok(amble_actor_force_state(s.world, s.hero, sit));
    hold_key(&s, DOWN, 5);
    assert_string_equal(amble_state_name(s.defs, scene_hero(&s).state), "sit");
    assert_same(scene_hero(&s).animation, sit);
    assert_same(scene_hero(&s).frame, 2);
    assert_vec_near(scene_hero(&s).velocity, on_screen(0, -6.5), 1e-4);

    assert_ok(amble_actor_force_state(s.world, s.hero, AMBLE_STATE_NONE));
    scene_run(&s, 1);
    assert_same(scene_hero(&s).state, WALK);
    scene_free(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(the_state_is_the_first_that_applies_and_a_missing_strip_falls_back),
        RUN(coasting_is_walking_above_a_speed),
        RUN(being_carried_is_not_walking),
        RUN(the_direction_changes_only_well_past_a_boundary),
        RUN(the_direction_follows_the_actors_own_camera),
        RUN(the_phase_restarts_with_the_strip_and_at_its_end_but_not_on_turning),
        RUN(a_message_keeps_the_state_while_phase_and_direction_run_on),
        RUN(a_frozen_world_holds_the_phase),
        RUN(the_host_can_show_a_state_of_its_own_which_decides_nothing),
    };
    return run_in_each_setting(tests);
}
