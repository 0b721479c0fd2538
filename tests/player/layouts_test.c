/* Where a sheet's pictures are, for each way of laying them out. */
#include "kit.h"

#include <math.h>
#include <stdio.h>

static amble_picture picture_of(const amble_animation *animation, uint32_t direction, double time) {
    scene s = scene_empty(NULL);
    amble_def set = 0;
    amble_picture picture;
    assert_ok(amble_animations_define(s.defs, animation, 1, &set));
    assert_ok(amble_animations_picture(s.defs, set, animation->state, direction, (float)time,
                                       &picture, sizeof picture));
    scene_free(&s);
    return picture;
}

/* A layout, and the run for each direction from right, clockwise; a ' is mirrored. */
static const struct layout {
    const char *name;
    uint32_t directions, first;
    bool counter_clockwise, mirror;
    uint32_t order[8];
    const char *runs;
} layouts[] = {
    {"eight", 8, .runs = "0 1 2 3 4 5 6 7 "},
    {"eight, counter-clockwise", 8, .counter_clockwise = true, .runs = "0 7 6 5 4 3 2 1 "},
    {"eight from down", 8, AMBLE_DIRECTION_DOWN, .runs = "6 7 0 1 2 3 4 5 "},
    {"eight from up, counter-clockwise", 8, AMBLE_DIRECTION_UP, true, .runs = "6 5 4 3 2 1 0 7 "},
    {"four", 4, .runs = "0 0 1 2 2 2 3 0 "},
    {"four from down, counter-clockwise", 4, AMBLE_DIRECTION_DOWN, true,
     .runs = "1 1 0 3 3 3 2 1 "},
    {"four in an order", 4, .order = {2, 4, 0, 6}, .runs = "2 2 0 1 1 1 3 2 "},
    {"four diagonals", 4, 1, .runs = "0 0 0 1 1 2 3 3 "},
    {"six in an order", 6, .order = {1, 2, 3, 5, 6, 7}, .runs = "0 0 1 2 2 3 4 5 "},
    {"seven in an order", 7, .order = {1, 0, 2, 4, 5, 6, 7}, .runs = "1 0 2 0'3 4 5 6 "},
    {"five", 5, .runs = "2 3 4 3'2'1'0 1 "},
    {"five, counter-clockwise", 5, .counter_clockwise = true, .runs = "2 1 0 1'2'3'4 3 "},
    {"five by the left", 5, AMBLE_DIRECTION_DOWN, .runs = "2'1'0 1 2 3 4 3'"},
    {"three", 3, .runs = "1 1 2 1'1'1'0 1 "},
    {"two", 2, .runs = "0 0 0 1 1 1 0 0 "},
    {"two from the left", 2, AMBLE_DIRECTION_LEFT, .runs = "1 1 1 0 0 0 1 1 "},
    {"a front and a back", 2, AMBLE_DIRECTION_DOWN, .runs = "0 0 0 0 0 1 1 1 "},
    {"two diagonals of one side", 2, .order = {1, 7}, .runs = "0 0 0 0'0'1'1 1 "},
    {"one", 1, .runs = "0 0 0 0 0 0 0 0 "},
    {"one, mirrored", 1, .mirror = true, .runs = "0 0 0 0'0'0'0 0 "},
    {"one that looks left", 1, AMBLE_DIRECTION_LEFT, .mirror = true, .runs = "0'0'0'0 0 0 0'0'"},
};

static amble_animation animation_in(const struct layout *layout) {
    amble_animation animation =
        animation_of(AMBLE_STATE_STAND, layout->directions, layout->directions);
    animation.first_direction = layout->first;
    animation.counter_clockwise = layout->counter_clockwise;
    animation.mirror = layout->mirror;
    animation.order = layout->order[0] ? layout->order : NULL;
    return animation;
}

static void assert_run(const char *runs, size_t direction, uint32_t frame, bool mirrored) {
    const char *run = runs + 2 * direction;
    if (frame == (uint32_t)(run[0] - '0') && mirrored == (run[1] == '\'')) return;
    fail_with("direction %zu shows %u%s, not %.2s", direction, frame, mirrored ? "'" : "", run);
}

TEST(each_layout_has_a_run_for_each_direction) {
    EACH_CASE(i, layouts) {
        amble_animation animation = animation_in(&layouts[i]);
        for (uint32_t direction = 0; direction < 8; direction++) {
            amble_picture picture = picture_of(&animation, direction, 0);
            assert_run(layouts[i].runs, direction, picture.frame, picture.mirrored);
        }
    }
}

TEST(an_actor_and_its_view_show_the_same_runs) {
    static const hands ways[] = {KEYS(RIGHT), KEYS(RIGHT, DOWN), KEYS(DOWN), KEYS(LEFT, DOWN),
                                 KEYS(LEFT),  KEYS(LEFT, UP),    KEYS(UP),   KEYS(RIGHT, UP)};
    EACH_CASE(i, layouts) {
        amble_animation animation = animation_in(&layouts[i]);
        scene s = scene_with_animations(&animation, 1);
        for (size_t direction = 0; direction < 8; direction++) {
            hold_key(&s, RIGHT, 1);
            hold(&s, ways[direction], 1);
            assert_run(layouts[i].runs, direction, scene_hero(&s).frame, scene_hero(&s).mirrored);
            amble_view_thing thing = thing_in_view(&s, s.hero, 1);
            assert_run(layouts[i].runs, direction, thing.frame, thing.mirrored);
        }
        scene_free(&s);
    }
}

TEST(a_sprite_of_two_sides_keeps_its_side_going_up_and_down) {
    amble_animation animation = animation_of(AMBLE_STATE_STAND, 2, 2);
    scene s = scene_with_animations(&animation, 1);
    const amble_key keys[] = {LEFT, UP, DOWN, RIGHT, DOWN, UP};
    for (size_t i = 0; i < COUNT(keys); i++) {
        hold_key(&s, keys[i], 1);
        assert_same(scene_hero(&s).frame, i < 3);
    }
    scene_free(&s);
}

TEST(a_grid_has_a_first_frame_and_strides) {
    static const struct {
        const char *name;
        uint32_t first, direction_stride, picture_stride, frame;
    } cases[] = {
        /* Four runs of three; the third picture of the fourth run. */
        {"a strip", 0, 0, 1, 11},
        {"further on in the sheet", 100, 0, 1, 111},
        {"rows of a wider sheet", 5, 12, 1, 43},
        {"columns", 0, 0, 4, 11},
        {"columns of a wider sheet", 4, 0, 16, 39},
        {"every other cell", 1, 20, 2, 65},
    };
    EACH_CASE(i, cases) {
        amble_animation animation = animation_of(AMBLE_STATE_WALK, 12, 4);
        animation.first_frame = cases[i].first;
        animation.direction_stride = cases[i].direction_stride;
        animation.picture_stride = cases[i].picture_stride;
        assert_same(picture_of(&animation, AMBLE_DIRECTION_UP, 16).frame, cases[i].frame);
    }
}

TEST(a_picture_falls_back_to_stand_and_refuses_bad_questions) {
    scene s = scene_empty(NULL);
    amble_animation both[] = {animation_of(AMBLE_STATE_WALK, 8, 8),
                              animation_of(AMBLE_STATE_STAND, 8, 8)};
    both[1].first_frame = 8;
    amble_def set = 0;
    assert_ok(amble_animations_define(s.defs, both, 2, &set));
    amble_picture picture;
    uint32_t size = sizeof picture, fly = AMBLE_STATE_FLY;
    assert_ok(amble_animations_picture(s.defs, set, fly, 3, 1e9f, &picture, size));
    assert_same(picture.frame, 11);
    assert_status(amble_animations_picture(s.defs, set, fly, 8, 0, &picture, size),
                  AMBLE_ERR_VALUE);
    assert_status(amble_animations_picture(s.defs, set, fly, 0, NAN, &picture, size),
                  AMBLE_ERR_VALUE);
    assert_status(amble_animations_picture(s.defs, set, fly, 0, 0, NULL, size), AMBLE_ERR_VALUE);
    assert_status(amble_animations_picture(s.defs, 0, fly, 0, 0, &picture, size), AMBLE_ERR_HANDLE);
    scene_free(&s);
}

static void assert_refused(amble_animation animation, const char *member) {
    scene s = scene_empty(NULL);
    amble_def set = 0;
    char field[64];
    snprintf(field, sizeof field, "animations[0].%s", member);
    check_case("%s", field);
    assert_status(amble_animations_define(s.defs, &animation, 1, &set), AMBLE_ERR_VALUE);
    assert_string_equal(amble_defs_error(s.defs)->field, field);
    scene_free(&s);
}

TEST(a_bad_layout_is_refused_by_name) {
    assert_refused(animation_of(AMBLE_STATE_STAND, 12, 6), "directions");
    assert_refused(animation_of(AMBLE_STATE_STAND, 12, 5), "frames");
    const amble_animation good = animation_of(AMBLE_STATE_STAND, 8, 4);
    amble_animation bad[] = {good, good, good, good, good, good};
    bad[0].paper = true;
    bad[1].first_direction = 8;
    bad[2].order = (const uint32_t[]){0, 2, 4, 2};
    bad[3].durations = (const float[]){1, 0};
    bad[4].marks = (const uint32_t[]){2};
    bad[4].mark_count = 1;
    bad[5].play = AMBLE_PLAY_PINGPONG + 1;
    const char *fields[] = {"directions", "first_direction", "order", "durations", "marks", "play"};
    for (size_t i = 0; i < COUNT(bad); i++) assert_refused(bad[i], fields[i]);
}

TEST(a_state_cannot_have_two_animations) {
    scene s = scene_empty(NULL);
    const amble_animation twice[] = {paper_animation(), paper_animation()};
    amble_def set = 0;
    assert_status(amble_animations_define(s.defs, twice, 2, &set), AMBLE_ERR_EXISTS);
    assert_string_equal(amble_defs_error(s.defs)->field, "animations[1].state");
    scene_free(&s);
}

TEST(paper_shows_its_back_going_up_and_is_mirrored_for_the_other_side) {
    static const struct {
        hands held;
        uint32_t frame;
        bool faces_left;
    } moves[] = {{KEYS(UP), 1, false},  {KEYS(LEFT), 0, true},       {KEYS(UP), 1, true},
                 {KEYS(DOWN), 0, true}, {KEYS(RIGHT, UP), 1, false}, {NOTHING, 1, false}};
    for (uint32_t drawn_left = 0; drawn_left < 2; drawn_left++) {
        amble_animation animation = paper_animation();
        animation.first_direction = drawn_left * AMBLE_DIRECTION_LEFT;
        scene s = scene_with_animations(&animation, 1);
        for (size_t i = 0; i < COUNT(moves); i++) {
            check_case("drawn left: %u, move %zu", drawn_left, i);
            hold(&s, moves[i].held, ticks_for(12));
            amble_view_thing thing = thing_in_view(&s, s.hero, 1);
            assert_same(thing.frame, moves[i].frame);
            assert_same(thing.mirrored, moves[i].faces_left != drawn_left);
            assert_same(scene_hero(&s).mirrored, thing.mirrored);
            assert_near(thing.card_angle, 0, 0);
        }
        scene_free(&s);
    }
}

TEST(paper_turns_over_smoothly_and_swaps_sides_edge_on) {
    amble_animation animation = paper_animation();
    scene s = scene_with_animations(&animation, 1);
    double turned = 0;
    /* Over to the left, and then back from a little past half way, and over again. */
    for (uint32_t tick = 0; tick < ticks_for(24); tick++) {
        bool to_the_right = tick >= ticks_for(6) && tick < ticks_for(9);
        double turn = (to_the_right ? -20 : 20) * step();
        hold_key(&s, to_the_right ? RIGHT : LEFT, 1);
        for (int third = 0; third <= 3; third++) {
            double card = fmin(turned + turn * third / 3, 180);
            check_case("tick %u and %d thirds", tick, third);
            if (fabs(card - 90) < 0.01) continue;
            amble_view_thing thing = thing_in_view(&s, s.hero, third / 3.0);
            assert_same(thing.mirrored, card > 90);
            assert_near(thing.card_angle, card > 90 ? card - 180 : card, 0.01);
        }
        turned = fmin(turned + turn, 180);
    }
    scene_free(&s);
}

TEST(paper_does_not_flicker_while_its_own_camera_turns) {
    amble_animation animation = paper_animation();
    scene s = scene_with_animations(&animation, 1);
    bind_camera_keys(&s);
    scene_press(&s, AMBLE_KEY_Q);
    for (uint32_t tick = 0; tick < ticks_for(180); tick++) {
        check_case("tick %u", tick);
        scene_run(&s, 1);
        amble_view_thing thing = thing_in_view(&s, s.hero, 1);
        assert_same(thing.frame, scene_hero(&s).back_view);
        assert_same(thing.mirrored, !scene_hero(&s).facing_right);
    }
    scene_free(&s);
}

TEST(another_seat_sees_paper_from_its_own_side) {
    amble_animation animation = paper_animation();
    scene s = scene_with_animations(&animation, 1);
    hold(&s, (hands)KEYS(RIGHT, DOWN), 1);
    s.seat = scene_add_seat(&s, 0);
    assert_ok(amble_camera_set_yaw(s.world, s.seat, setting_yaw() + 180));
    amble_view_thing thing = thing_in_view(&s, s.hero, 1);
    assert_that(thing.frame == 1 && thing.mirrored);
    scene_free(&s);
}

TEST(paper_that_is_added_facing_away_shows_its_back_and_does_not_turn_over) {
    amble_animation animation = paper_animation();
    scene s = scene_with_animations(&animation, 1);
    amble_actor_config config;
    assert_ok(amble_actor_get_config(s.world, s.hero, &config, sizeof config));
    config.position = vec(5, 0, 5);
    config.heading = on_screen(-1, 1);
    amble_id other = 0;
    assert_ok(amble_actor_add(s.world, &config, &other));
    scene_run(&s, 1);
    amble_view_thing thing = thing_in_view(&s, other, 1);
    assert_that(thing.frame == 1 && thing.mirrored && thing.card_angle == 0);
    scene_free(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(each_layout_has_a_run_for_each_direction),
        RUN(an_actor_and_its_view_show_the_same_runs),
        RUN(a_sprite_of_two_sides_keeps_its_side_going_up_and_down),
        RUN(a_grid_has_a_first_frame_and_strides),
        RUN(a_picture_falls_back_to_stand_and_refuses_bad_questions),
        RUN(a_bad_layout_is_refused_by_name),
        RUN(a_state_cannot_have_two_animations),
        RUN(paper_shows_its_back_going_up_and_is_mirrored_for_the_other_side),
        RUN(paper_turns_over_smoothly_and_swaps_sides_edge_on),
        RUN(paper_does_not_flicker_while_its_own_camera_turns),
        RUN(another_seat_sees_paper_from_its_own_side),
        RUN(paper_that_is_added_facing_away_shows_its_back_and_does_not_turn_over),
    };
    return run_in_each_setting(tests);
}
