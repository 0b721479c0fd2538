/* Gamepads are SDL's virtual ones. Keys are made-up events; real_keys_test.sh presses real ones. */
#include "controls.h"
#include "scene.h"

#include <SDL.h>

typedef struct desk {
    scene game;
    controls input;
} desk;

static desk desk_open(void) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    assert_same(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
    scene game = scene_on_floor();
    return (desk){game, {.world = game.world, .seat = game.seat}};
}

static void desk_close(desk *d) {
    SDL_Quit();
    scene_free(&d->game);
}

static void tick(desk *d) {
    SDL_Event event;
    while (SDL_PollEvent(&event)) controls_handle(&d->input, &event);
    scene_run(&d->game, 1);
}

static SDL_Joystick *plug_in(desk *d) {
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(index);
    assert_that(pad != NULL);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_MIN_SINT16);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_MIN_SINT16);
    tick(d);
    return pad;
}

static void unplug(desk *d, SDL_Joystick *pad) {
    SDL_JoystickID id = SDL_JoystickInstanceID(pad);
    for (int index = SDL_NumJoysticks() - 1; index >= 0; index--) {
        if (SDL_JoystickGetDeviceInstanceID(index) == id) SDL_JoystickDetachVirtual(index);
    }
    tick(d);
}

static void push_stick(desk *d, SDL_Joystick *pad, double right, double up) {
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, (Sint16)(right * SDL_MAX_SINT16));
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, (Sint16)(-up * SDL_MAX_SINT16));
    tick(d);
}

static void press_button(desk *d, SDL_Joystick *pad, int button) {
    SDL_JoystickSetVirtualButton(pad, button, SDL_PRESSED);
    tick(d);
}

static void press_key(desk *d, SDL_Scancode scancode, bool repeat) {
    SDL_Event event = {
        .key = {.type = SDL_KEYDOWN, .repeat = repeat, .keysym = {.scancode = scancode}}};
    controls_handle(&d->input, &event);
}

static void change_focus(desk *d, Uint8 change) {
    controls_handle(&d->input, &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = change}});
}

static amble_key only_held_key(const desk *d) {
    amble_held_key held;
    assert_same(amble_seat_held(d->game.world, d->game.seat, &held, 1), 1);
    return held.key;
}

TEST(the_dead_zone_is_round) {
    desk d = desk_open();
    SDL_Joystick *pad = plug_in(&d);
    push_stick(&d, pad, 0.13, 0.13);
    assert_that(!scene_hero(&d.game).driven);
    push_stick(&d, pad, 0.15, 0.9);
    amble_seat_info seat = scene_seat(&d.game);
    assert_near(seat.stick_x / seat.stick_y, 0.15 / 0.9, 0.001);
    assert_near(SDL_sqrt(seat.stick_x * seat.stick_x + seat.stick_y * seat.stick_y), 0.891, 0.001);
    assert_that(scene_hero(&d.game).position.z < 0);
    desk_close(&d);
}

TEST(buttons_go_by_position) {
    static const struct {
        const char *name;
        int button;
    } cases[] = {{"PadSouth", SDL_CONTROLLER_BUTTON_A},
                 {"PadWest", SDL_CONTROLLER_BUTTON_X},
                 {"PadStart", SDL_CONTROLLER_BUTTON_START},
                 {"PadLeftShoulder", SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
                 {"PadRight", SDL_CONTROLLER_BUTTON_DPAD_RIGHT}};
    desk d = desk_open();
    SDL_Joystick *pad = plug_in(&d);
    EACH_CASE(i, cases) {
        press_button(&d, pad, cases[i].button);
        assert_same(only_held_key(&d), amble_key_from_name(cases[i].name));
        SDL_JoystickSetVirtualButton(pad, cases[i].button, SDL_RELEASED);
    }
    assert_same(scene_count(&d.game, AMBLE_EVENT_JUMP), 1);
    desk_close(&d);
}

TEST(unplugging_releases_only_the_pad) {
    desk d = desk_open();
    SDL_Joystick *pad = plug_in(&d);
    press_key(&d, SDL_SCANCODE_W, false);
    push_stick(&d, pad, 1, 0);
    press_button(&d, pad, SDL_CONTROLLER_BUTTON_X);
    assert_same(scene_seat(&d.game).held_count, 2);
    unplug(&d, pad);
    assert_near(scene_seat(&d.game).stick_x, 0, 0);
    assert_same(only_held_key(&d), AMBLE_KEY_W);

    push_stick(&d, plug_in(&d), -1, 0);
    assert_near(scene_seat(&d.game).stick_x, -1, 0.001);
    desk_close(&d);
}

TEST(a_resting_pad_does_not_disturb_the_one_in_use) {
    desk d = desk_open();
    SDL_Joystick *resting = plug_in(&d), *used = plug_in(&d);
    push_stick(&d, used, 1, 0);
    push_stick(&d, resting, 0.1, 0);
    unplug(&d, resting);
    assert_near(scene_seat(&d.game).stick_x, 1, 0.001);
    desk_close(&d);
}

TEST(repeats_and_nameless_keys_are_dropped) {
    desk d = desk_open();
    press_key(&d, SDL_SCANCODE_D, true);
    press_key(&d, SDL_SCANCODE_VOLUMEUP, false);
    press_key(&d, SDL_SCANCODE_AUDIONEXT, false);
    tick(&d);
    assert_same(scene_seat(&d.game).held_count, 0);
    desk_close(&d);
}

TEST(nothing_is_held_while_the_window_is_blurred) {
    desk d = desk_open();
    press_key(&d, SDL_SCANCODE_D, false);
    change_focus(&d, SDL_WINDOWEVENT_FOCUS_LOST);
    press_key(&d, SDL_SCANCODE_D, false);
    tick(&d);
    assert_same(scene_seat(&d.game).held_count, 0);
    change_focus(&d, SDL_WINDOWEVENT_FOCUS_GAINED);
    press_key(&d, SDL_SCANCODE_A, false);
    tick(&d);
    assert_same(only_held_key(&d), AMBLE_KEY_A);
    desk_close(&d);
}

TEST(number_keys_flip_switches_in_order) {
    desk d = desk_open();
    amble_id first = scene_add_switch(&d.game, false), second = scene_add_switch(&d.game, true);
    press_key(&d, SDL_SCANCODE_2, false);
    press_key(&d, SDL_SCANCODE_3, false);
    assert_that(!amble_signal(d.game.world, first) && !amble_signal(d.game.world, second));
    press_button(&d, plug_in(&d), SDL_CONTROLLER_BUTTON_B);
    assert_that(amble_signal(d.game.world, first));
    desk_close(&d);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(the_dead_zone_is_round),
        RUN(buttons_go_by_position),
        RUN(unplugging_releases_only_the_pad),
        RUN(a_resting_pad_does_not_disturb_the_one_in_use),
        RUN(repeats_and_nameless_keys_are_dropped),
        RUN(nothing_is_held_while_the_window_is_blurred),
        RUN(number_keys_flip_switches_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
