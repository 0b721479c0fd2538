/* The holder's tools. */
#include "desk.h"

#include <string.h>

static amble_tuning tuning_of(const desk *d) {
    amble_tuning tuning;
    assert_ok(amble_world_get_tuning(desk_world(d), &tuning, sizeof tuning));
    return tuning;
}

TEST(they_are_the_holder_and_leave_the_game_its_keys) {
    desk *d = desk_open("green.json", "");
    desk_tap(d, "F1 Space");
    assert_same(amble_id_kind(desk_seat(d, 0).holder), AMBLE_KIND_HANDLER);
    assert_that(!desk_actor(d, "hero").grounded);
    desk_tap(d, "F3 F1");
    assert_that(!desk_seat(d, 0).holder && !amble_world_frozen(desk_world(d)));
    desk_close(d);
}

TEST(a_single_step_moves_for_one_tick) {
    desk *d = desk_open("green.json", "");
    desk_tap(d, "F1 F3");
    desk_key_down(d, SDL_SCANCODE_D);
    desk_run(d, 10);
    assert_near(desk_actor(d, "hero").position.x, 0, 0);
    desk_tap(d, "F4 F4 F4");
    desk_run(d, 10);
    assert_near(desk_actor(d, "hero").position.x, 3 * 6.5 / 60, 0.0001);
    desk_tap(d, "Escape");
    assert_that(!d->front.menu.owner && !amble_world_frozen(desk_world(d)));
    desk_close(d);
}

TEST(the_lists_flip_take_over_and_teleport) {
    desk *d = desk_open("green.json", "");
    desk_tap(d, "F1 Enter");
    assert_same(d->front.tools.subject.overlay, AMBLE_DEBUG_ALL & ~AMBLE_DEBUG_CAPSULES);
    desk_tap(d, "Tab Enter");
    assert_that(amble_signal(desk_world(d), amble_find(desk_world(d), "lever")));
    desk_tap(d, "Tab K Enter Tab Enter");
    assert_same(desk_seat(d, 0).focus, amble_find(desk_world(d), "guide"));
    assert_vec_near(desk_actor(d, "guide").position, ((amble_vec3){-20, 0, -20}), 0.01);
    desk_close(d);
}

TEST(every_member_of_the_tuning_changes_and_goes_back) {
    desk *d = desk_open("green.json", "");
    desk_tap(d, "F1 Tab Tab Tab Tab");
    amble_tuning usual = tuning_of(d);
    for (uint32_t i = 0; amble_tuning_field_at(i); i++) {
        const amble_tuning_field *field = amble_tuning_field_at(i);
        check_case("%s", field->name);
        desk_tap(d, "L");
        amble_tuning raised = tuning_of(d);
        assert_string_equal(d->front.tools.note, "");
        assert_that(memcmp((char *)&raised + field->offset, (char *)&usual + field->offset, 4) !=
                    0);
        desk_tap(d, "Enter K");
        amble_tuning restored = tuning_of(d);
        assert_memory_equal(&restored, &usual, sizeof usual);
    }
    desk_close(d);
}

TEST(the_free_camera_takes_the_walking_keys_and_teleports_to_its_cross) {
    desk *d = desk_open("green.json", "");
    desk_tap(d, "F1 F2");
    float start = d->front.tools.flight.now.eye.x;
    desk_key_down(d, SDL_SCANCODE_A);
    desk_run(d, 60);
    desk_key_up(d, SDL_SCANCODE_A);
    assert_near(d->front.tools.flight.now.eye.x - start, -12, 0.01);
    assert_near(desk_actor(d, "hero").position.x, 0, 0);
    desk_tap(d, "G");
    assert_near(desk_actor(d, "hero").position.x, -12, 0.01);
    assert_that(desk_actor(d, "hero").grounded);
    desk_close(d);
}

TEST(a_click_takes_over_the_actor_under_it_in_either_projection) {
    for (amble_bool orthographic = 0; orthographic < 2; orthographic++) {
        desk *d = desk_open("green.json", "");
        amble_world *world = desk_world(d);
        amble_view_config config;
        amble_view_defaults(&config, sizeof config);
        config.seat = d->front.players.all[0].seat;
        amble_camera_config camera;
        amble_camera_defaults(&camera, sizeof camera);
        camera.yaw = 70;
        camera.orthographic = orthographic;
        assert_ok(amble_camera_set(world, config.seat, &camera));
        desk_tap(d, "F1");
        pane *p = &d->front.tools_pane;
        p->area = d->front.screen;
        assert_ok(amble_view_get(world, &config, &p->view, sizeof p->view, NULL,
                                 sizeof(amble_view_thing), 0));
        point at;
        assert_that(pane_project(p, (amble_vec3){0, 1, -3}, &at));
        desk_click(d, at);
        assert_same(desk_seat(d, 0).focus, amble_find(world, "guide"));
        desk_close(d);
    }
}

TEST(they_follow_through_a_door) {
    desk *d = desk_open("green.json", "");
    desk_tap(d, "F1");
    desk_key_down(d, SDL_SCANCODE_S);
    desk_run(d, 120);
    assert_string_equal(amble_level_id(amble_game_level(d->game)), "cellar.json");
    desk_tap(d, "F3");
    assert_that(amble_world_frozen(desk_world(d)));
    desk_close(d);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(they_are_the_holder_and_leave_the_game_its_keys),
        RUN(a_single_step_moves_for_one_tick),
        RUN(the_lists_flip_take_over_and_teleport),
        RUN(every_member_of_the_tuning_changes_and_goes_back),
        RUN(the_free_camera_takes_the_walking_keys_and_teleports_to_its_cross),
        RUN(a_click_takes_over_the_actor_under_it_in_either_projection),
        RUN(they_follow_through_a_door),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
