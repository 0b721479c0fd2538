/* From SDL's events to the seats. real_keys_test.sh presses real keys. */
#include "desk.h"

static void change_focus(desk *d, Uint8 change) {
    desk_send(d, (SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = change}});
}

static amble_key only_held_key(const desk *d, uint32_t index) {
    amble_held_key held;
    assert_same(amble_seat_held(desk_world(d), d->front.players.all[index].seat, &held, 1), 1);
    return held.key;
}

TEST(the_dead_zone_is_round) {
    desk *d = desk_open("green.json", "");
    SDL_Joystick *pad = desk_plug_in(d);
    desk_push_stick(d, pad, 0.13, 0.13);
    assert_that(!desk_actor(d, "hero").driven);
    desk_push_stick(d, pad, 0.15, 0.9);
    amble_seat_info seat = desk_seat(d, 0);
    assert_near(seat.stick_x / seat.stick_y, 0.15 / 0.9, 0.001);
    assert_near(hypotf(seat.stick_x, seat.stick_y), 0.891, 0.001);
    assert_that(desk_actor(d, "hero").position.z < 0);
    desk_close(d);
}

TEST(buttons_go_by_position) {
    static const struct {
        const char *name;
        int button;
    } cases[] = {{"PadSouth", SDL_CONTROLLER_BUTTON_A},
                 {"PadWest", SDL_CONTROLLER_BUTTON_X},
                 {"PadLeftShoulder", SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
                 {"PadRight", SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
                 {"PadStart", SDL_CONTROLLER_BUTTON_START}};
    desk *d = desk_open("green.json", "");
    SDL_Joystick *pad = desk_plug_in(d);
    EACH_CASE(i, cases) {
        desk_set_button(d, pad, cases[i].button, true);
        assert_same(only_held_key(d, 0), amble_key_from_name(cases[i].name));
        desk_set_button(d, pad, cases[i].button, false);
    }
    assert_that(!desk_actor(d, "hero").grounded);
    desk_close(d);
}

TEST(a_trembling_trigger_is_one_press) {
    static const struct {
        const char *name;
        double pull;
        bool held;
    } steps[] = {{"nearly", 0.45, false},
                 {"pulled", 0.55, true},
                 {"back a little", 0.45, true},
                 {"let go", 0.3, false}};
    desk *d = desk_open("green.json", "");
    SDL_Joystick *pad = desk_plug_in(d);
    EACH_CASE(i, steps) {
        Sint16 axis = (Sint16)((2 * steps[i].pull - 1) * SDL_MAX_SINT16);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, axis);
        desk_run(d, 1);
        assert_same(desk_seat(d, 0).held_count, steps[i].held);
    }
    desk_close(d);
}

TEST(the_right_stick_turns_the_camera_while_it_is_pushed) {
    desk *d = desk_open("green.json", "");
    SDL_Joystick *pad = desk_plug_in(d);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX, SDL_MIN_SINT16);
    desk_run(d, 15);
    assert_near(desk_seat(d, 0).camera_yaw, 30, 0.01);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX, SDL_MAX_SINT16);
    desk_run(d, 5);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX, 0);
    desk_run(d, 5);
    assert_near(desk_seat(d, 0).camera_yaw, 20, 0.01);
    desk_close(d);
}

TEST(unplugging_releases_only_the_pad) {
    desk *d = desk_open("green.json", "");
    SDL_Joystick *pad = desk_plug_in(d);
    desk_key_down(d, SDL_SCANCODE_W);
    desk_push_stick(d, pad, 1, 0);
    desk_set_button(d, pad, SDL_CONTROLLER_BUTTON_X, true);
    assert_same(desk_seat(d, 0).held_count, 2);
    desk_unplug(d, pad);
    assert_near(desk_seat(d, 0).stick_x, 0, 0);
    assert_same(only_held_key(d, 0), AMBLE_KEY_W);

    desk_push_stick(d, desk_plug_in(d), -1, 0);
    assert_near(desk_seat(d, 0).stick_x, -1, 0.001);
    desk_close(d);
}

TEST(a_resting_pad_does_not_disturb_the_one_in_use) {
    desk *d = desk_open("green.json", "");
    SDL_Joystick *resting = desk_plug_in(d), *used = desk_plug_in(d);
    desk_push_stick(d, used, 1, 0);
    desk_push_stick(d, resting, 0.1, 0);
    desk_unplug(d, resting);
    assert_near(desk_seat(d, 0).stick_x, 1, 0.001);
    desk_close(d);
}

TEST(repeats_and_nameless_keys_are_dropped) {
    desk *d = desk_open("green.json", "");
    desk_send(
        d, (SDL_Event){.key = {SDL_KEYDOWN, .repeat = 1, .keysym = {.scancode = SDL_SCANCODE_D}}});
    desk_key_down(d, SDL_SCANCODE_VOLUMEUP);
    desk_key_down(d, SDL_SCANCODE_AUDIONEXT);
    desk_run(d, 1);
    assert_same(desk_seat(d, 0).held_count, 0);
    desk_close(d);
}

TEST(a_blur_releases_every_seat_and_a_late_repeat_presses_nothing) {
    desk *d = desk_open("pair.json", "");
    desk_key_down(d, SDL_SCANCODE_LALT);
    desk_key_down(d, SDL_SCANCODE_D);
    desk_key_down(d, SDL_SCANCODE_LEFT);
    desk_push_stick(d, desk_plug_in(d), 1, 0);
    change_focus(d, SDL_WINDOWEVENT_FOCUS_LOST);
    desk_key_down(d, SDL_SCANCODE_D);
    desk_run(d, 1);
    assert_same(desk_seat(d, 0).held_count + desk_seat(d, 1).held_count, 0);
    assert_near(desk_seat(d, 1).stick_x, 0, 0);
    change_focus(d, SDL_WINDOWEVENT_FOCUS_GAINED);
    desk_key_down(d, SDL_SCANCODE_E);
    desk_run(d, 1);
    assert_same(only_held_key(d, 0), AMBLE_KEY_E);
    desk_close(d);
}

TEST(keys_go_by_position_whatever_is_printed_on_them) {
    desk *d = desk_open("green.json", "");
    desk_send(d, (SDL_Event){
                     .key = {SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_W, .sym = SDLK_z}}});
    desk_run(d, 1);
    assert_same(only_held_key(d, 0), AMBLE_KEY_W);
    assert_that(desk_actor(d, "hero").velocity.z < 0);
    desk_close(d);
}

TEST(a_flood_after_a_stall_leaves_the_right_keys_held) {
    desk *d = desk_open("green.json", "");
    for (int i = 0; i < 40; i++) {
        desk_key_down(d, i % 2 ? SDL_SCANCODE_A : SDL_SCANCODE_D);
        desk_key_up(d, i % 2 ? SDL_SCANCODE_D : SDL_SCANCODE_A);
    }
    desk_run(d, 1);
    assert_same(only_held_key(d, 0), AMBLE_KEY_A);
    desk_close(d);
}

TEST(two_players_share_the_keyboard) {
    desk *d = desk_open("pair.json", "");
    assert_same(desk_seat(d, 0).number, 2);
    desk_key_down(d, SDL_SCANCODE_A);
    desk_key_down(d, SDL_SCANCODE_RIGHT);
    desk_run(d, 1);
    assert_that(desk_actor(d, "first").velocity.x < 0 && desk_actor(d, "second").velocity.x > 0);
    desk_tap(d, "/");
    assert_that(desk_actor(d, "first").grounded && !desk_actor(d, "second").grounded);
    desk_close(d);
}

TEST(each_player_has_a_pad_and_gets_it_back) {
    desk *d = desk_open("pair.json", "");
    SDL_Joystick *one = desk_plug_in(d), *two = desk_plug_in(d), *spare = desk_plug_in(d);
    desk_push_stick(d, one, 1, 0);
    desk_push_stick(d, two, -1, 0);
    desk_push_stick(d, spare, 0, 1);
    assert_near(desk_seat(d, 1).stick_x, 1, 0.001);
    assert_near(desk_seat(d, 0).stick_x, -1, 0.001);
    desk_unplug(d, two);
    assert_near(desk_seat(d, 0).stick_x, 0, 0);
    desk_push_stick(d, desk_plug_in(d), 0, -1);
    assert_near(desk_seat(d, 0).stick_y, -1, 0.001);
    assert_near(desk_seat(d, 1).stick_x, 1, 0.001);
    desk_close(d);
}

TEST(a_key_held_through_a_door_walks_on_and_is_released_there) {
    desk *d = desk_open("green.json", "");
    const amble_world *green = desk_world(d);
    desk_key_down(d, SDL_SCANCODE_S);
    for (int i = 0; i < 200 && !d->front.leaving; i++) desk_run(d, 1);
    assert_that(d->front.leaving && desk_world(d) == green);
    desk_run(d, 2);
    assert_that(!d->front.leaving && desk_world(d) != green && desk_actor(d, "hero").driven);
    desk_key_up(d, SDL_SCANCODE_S);
    desk_run(d, 1);
    assert_that(!desk_actor(d, "hero").driven);
    desk_close(d);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(the_dead_zone_is_round),
        RUN(buttons_go_by_position),
        RUN(a_trembling_trigger_is_one_press),
        RUN(the_right_stick_turns_the_camera_while_it_is_pushed),
        RUN(unplugging_releases_only_the_pad),
        RUN(a_resting_pad_does_not_disturb_the_one_in_use),
        RUN(repeats_and_nameless_keys_are_dropped),
        RUN(a_blur_releases_every_seat_and_a_late_repeat_presses_nothing),
        RUN(keys_go_by_position_whatever_is_printed_on_them),
        RUN(a_flood_after_a_stall_leaves_the_right_keys_held),
        RUN(two_players_share_the_keyboard),
        RUN(each_player_has_a_pad_and_gets_it_back),
        RUN(a_key_held_through_a_door_walks_on_and_is_released_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
