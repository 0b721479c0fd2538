/* A frame as a whole: its views, its effects and its draw calls. */
#include "picture.h"

#include <stdio.h>
#include <string.h>

TEST(each_view_keeps_to_its_own_part) {
    static const view_request views[] = {{.where = {0, 0, 150, 120}},
                                         {.where = {150, 120, 150, 120}}};
    const picture *p =
        picture_take((shot){.pitch = 30, .level = FLOOR, .views = views, .view_count = 2});
    assert_that(is_red(p->at[60][75]));
    assert_same(p->at[60][225].green + p->at[180][75].green, 0);
    for (int y = 0; y < 120; y++) {
        for (int x = 0; x < 150; x++)
            assert_near(p->at[y][x].green, p->at[y + 120][x + 150].green, 8);
    }
}

TEST(a_level_without_shapes_is_drawn) {
    const picture *p = picture_take((shot){.level = "\"boxes\": []"});
    assert_that(is_red(p->at[MIDDLE_Y][MIDDLE_X]));
    assert_that(p->at[0][0].blue > 200);
}

TEST(a_free_camera_replaces_the_seats) {
    /* From the side, where a right angle shows 20 units. */
    static const free_camera camera = {{10, 1, -5}, 90, 0, 90};
    static const view_request view = {.where = {0, 0, PICTURE_WIDTH, PICTURE_HEIGHT},
                                      .camera = &camera};
    patch hero = picture_find(
        picture_take((shot){.pitch = 30, .level = FLOOR, .views = &view, .view_count = 1}), is_red);
    assert_near(hero.bottom - hero.top, PICTURE_HEIGHT / 10.0, 1.5);
    assert_near((hero.left + hero.right) / 2.0, MIDDLE_X - PICTURE_HEIGHT / 4.0, 1.5);
}

TEST(a_line_is_faint_where_it_is_hidden) {
    static const world_line line = {{-3, 1, -3}, {3, 1, -3}, 0xff00ffffu};
    static const view_request view = {
        .where = {0, 0, PICTURE_WIDTH, PICTURE_HEIGHT}, .lines = &line, .line_count = 1};
    const picture *p =
        picture_take((shot){.pitch = 0,
                            .level = FLOOR_AND("\"center\": [2, 1, -1], \"size\": [2, 2, 1]"),
                            .views = &view,
                            .view_count = 1});
    assert_same(p->at[MIDDLE_Y][MIDDLE_X - 70].green, 0);
    assert_between(p->at[MIDDLE_Y][MIDDLE_X + 70].red, 70, 130);
}

static bool is_pale(color c) {
    return c.blue > 150 && c.green > 150;
}

TEST(events_and_modes_have_effects_that_pass) {
    static const struct {
        const char *name, *hero, *script;
        int ticks;
    } cases[] = {
        {"a landing", CARD, "1 0 teleport 0 1.5 0\n", 30},
        {"a slash", CARD ", \"ability\": \"dig\"", "2 0 tap X\n", 8},
        {"a shield", CARD ", \"ability\": \"shield\"", "2 0 down X\n60 0 up X\n", 50},
    };
    EACH_CASE(i, cases) {
        shot setup = {.pitch = 45,
                      .level = FLOOR,
                      .hero = cases[i].hero,
                      .script = cases[i].script,
                      .ticks = cases[i].ticks};
        assert_that(picture_find(picture_take(setup), is_pale).area > 60);
        setup.ticks = 150;
        assert_same(picture_find(picture_take(setup), is_pale).area, 0);
    }
}

TEST(the_same_tick_gives_the_same_picture) {
    shot setup = {
        .pitch = 10, .level = FLOOR, .script = "1 0 teleport 0 1.5 0\n", .ticks = 30, .fine = true};
    const picture *first = picture_take(setup), *second = picture_take(setup);
    assert_that(memcmp(first->at, second->at, sizeof first->at) == 0);
}

TEST(a_renderer_that_forgets_a_game_draws_the_next_as_a_new_one_would) {
    static const shot other = {
        .pitch = 40,
        .level = "\"meshes\": [{\"outline\": [[-2, 0, -2], [2, 0, -2], [0, 0, 2]]}]",
        .hero = "",
        .script = "1 0 teleport 0 1.5 0\n",
        .ticks = 30};
    shot setup = {
        .pitch = 40,
        .level = "\"meshes\": [{\"outline\": [[-9, 0, 9], [9, 0, 9], [0, 0, -30]]}], " FLOOR_AND(
            "\"center\": [2, 1, -1], \"size\": [1, 2, 1]")};
    const picture *fresh = picture_take(setup);
    setup.before = &other;
    assert_same(picture_difference(fresh, picture_take(setup)), 0);
}

TEST(a_crowd_takes_no_more_draw_calls_than_one_actor) {
    enum { SIDE = 100, BOXES = 1000 };
    static char actors[SIDE * SIDE * 64], level[BOXES * 64];
    char *end = actors;
    for (int i = 1; i < SIDE * SIDE; i++) {
        end += sprintf(end, ", {\"position\": [%d, 0, %d]%s}", 2 * (i % SIDE), -2 * (i / SIDE),
                       i % 2 ? CARD : "");
    }
    end =
        level +
        sprintf(level,
                "\"boxes\": [{\"center\": [100, -0.5, -100], \"size\": [210, 1, 210], " GREEN "}");
    for (int i = 0; i < BOXES; i++) {
        end += sprintf(end, ", {\"center\": [%d, 0, %d], \"size\": [0.5, 1, 0.5]}",
                       6 * (i % 32) + 1, -6 * (i / 32) - 1);
    }
    sprintf(end, "]");
    static const free_camera above = {{100, 150, 30}, 0, 55, 75};
    static const view_request view = {.where = {0, 0, PICTURE_WIDTH, PICTURE_HEIGHT},
                                      .camera = &above};
    const picture *one = picture_take((shot){.pitch = 45, .level = FLOOR});
    const picture *crowd = picture_take(
        (shot){.pitch = 45, .level = level, .others = actors, .views = &view, .view_count = 1});
    assert_that(picture_find(crowd, is_red).area > 5000);
    assert_between(one->draw_calls, 4, 12);
    assert_between(crowd->draw_calls, 4, one->draw_calls);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(each_view_keeps_to_its_own_part),
        RUN(a_level_without_shapes_is_drawn),
        RUN(a_free_camera_replaces_the_seats),
        RUN(a_line_is_faint_where_it_is_hidden),
        RUN(events_and_modes_have_effects_that_pass),
        RUN(the_same_tick_gives_the_same_picture),
        RUN(a_renderer_that_forgets_a_game_draws_the_next_as_a_new_one_would),
        RUN(a_crowd_takes_no_more_draw_calls_than_one_actor),
    };
    return cmocka_run_group_tests(tests, picture_open_display, picture_close_display);
}
