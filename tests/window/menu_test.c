/* The pause menu, by keys, pad and mouse. */
#include "desk.h"
#include "menu/layout.h"
#include "random.h"

#include <string.h>

#define TO_CONTROLS "Escape Up Up Enter "
#define TO_JUMP TO_CONTROLS "Down Down Down Down "

static uint32_t analog_of(const desk *d) {
    amble_seat_settings own;
    assert_ok(
        amble_seat_get_settings(desk_world(d), d->front.players.all[0].seat, &own, sizeof own));
    return own.analog;
}

TEST(it_takes_the_focus_and_gives_it_back) {
    static const struct {
        const char *name, *keys;
    } cases[] = {{"the pause key", "Escape"},
                 {"Resume", "Space"},
                 {"two pages back", "Up Up Enter Escape Escape"}};
    EACH_CASE(i, cases) {
        desk *d = desk_open("green.json", "");
        amble_id hero = desk_seat(d, 0).focus;
        desk_tap(d, "Escape");
        assert_same(amble_id_kind(desk_seat(d, 0).focus), AMBLE_KIND_HANDLER);
        assert_that(amble_world_frozen(desk_world(d)));
        desk_tap(d, cases[i].keys);
        assert_same(desk_seat(d, 0).focus, hero);
        assert_same(desk_actor(d, "hero").flags, AMBLE_GATE_CAN_PAUSE);
        assert_that(desk_actor(d, "hero").grounded);
        desk_close(d);
    }
}

TEST(it_stays_shut_where_pausing_is_not_allowed) {
    desk *d = desk_open("green.json", "");
    assert_ok(amble_actor_set_flags(desk_world(d), desk_seat(d, 0).actor, AMBLE_GATE_CAN_PAUSE, 0));
    desk_tap(d, "Escape");
    assert_that(!d->front.menu.owner);
    desk_close(d);
}

TEST(keys_change_each_setting) {
    desk *d = desk_open("green.json", "");
    preferences before = d->front.settings.chosen, *now = &d->front.settings.chosen;
    desk_tap(d, "Escape Down Left Left Down Right Down Left Down Enter T F1");
    assert_same(now->volume, before.volume - 10);
    assert_same(now->music, before.music + 5);
    assert_same(analog_of(d), AMBLE_ANALOG_LOW);
    assert_that(now->full_screen && !d->front.menu.quit);
    assert_that(!desk_seat(d, 0).typing && !desk_seat(d, 0).holder);
    desk_tap(d, "Down Down Enter");
    assert_that(d->front.menu.quit);
    desk_close(d);
}

TEST(a_held_key_repeats_to_the_end_of_a_slider) {
    desk *d = desk_open("green.json", "");
    desk_tap(d, "Escape Down");
    int before = d->front.settings.chosen.volume;
    desk_key_down(d, SDL_SCANCODE_LEFT);
    desk_run(d, 15);
    assert_same(d->front.settings.chosen.volume, before - 5);
    desk_run(d, 120);
    assert_same(d->front.settings.chosen.volume, 0);
    desk_close(d);
}

TEST(the_analog_setting_goes_through_a_door) {
    desk *d = desk_open("green.json", "");
    desk_tap(d, "Escape Down Down Down Right Escape");
    desk_key_down(d, SDL_SCANCODE_S);
    desk_run(d, 120);
    assert_string_equal(amble_level_id(amble_game_level(d->game)), "cellar.json");
    assert_same(analog_of(d), AMBLE_ANALOG_OFF);
    desk_close(d);
}

TEST(the_mouse_sets_a_slider_and_resumes) {
    desk *d = desk_open("green.json", "");
    desk_tap(d, "Escape");
    box slider = menu_setting(menu_cell(d->front.screen, PAGE_MAIN, (cell){ROW_MUSIC, 0}));
    desk_click(d, (point){slider.x + slider.width / 4, box_middle(slider).y});
    assert_same(d->front.settings.chosen.music, 25);
    desk_click(d, (point){1, 1});
    assert_that(d->front.menu.owner);
    desk_click(d, box_middle(menu_cell(d->front.screen, PAGE_MAIN, (cell){ROW_RESUME, 0})));
    assert_that(!d->front.menu.owner && !amble_world_frozen(desk_world(d)));
    desk_close(d);
}

TEST(rebinding_settles_conflicts) {
    static const struct {
        const char *name, *keys;
        const char *key, *meaning, *other_key, *other_meaning;
    } cases[] = {
        {"a free key", TO_JUMP "Enter 1", "1", "jump", "Space", ""},
        {"a second key", TO_JUMP "Right Enter J", "J", "jump", "Space", "jump"},
        {"a swap", TO_JUMP "Enter X", "X", "jump", "Space", "ability"},
        {"a swap with the seat's keys", TO_JUMP "Enter Q", "Q", "jump", "Space", "camera_left"},
        {"one of two is taken", TO_JUMP "Right Enter W", "W", "jump", "Up", "up"},
        {"an only key is not taken", TO_JUMP "Right Enter X", "X", "ability", "Space", "jump"},
        {"its own other key", TO_CONTROLS "Enter Up", "W", "up", "Up", "up"},
        {"the tools' key", TO_JUMP "Enter F1", "F1", "", "Space", "jump"},
        {"full screen's key", TO_JUMP "Enter F11", "F11", "", "Space", "jump"},
        {"Escape cancels", TO_JUMP "Enter Escape", "Escape", "pause", "Space", "jump"},
        {"one of two is cleared", TO_CONTROLS "Delete", "W", "", "Up", "up"},
        {"an only key is not cleared", TO_JUMP "Delete", "Space", "jump", "X", "ability"},
        {"a reset", TO_CONTROLS "Enter J Up Right Enter", "J", "", "W", "up"}};
    EACH_CASE(i, cases) {
        desk *d = desk_open("green.json", "");
        desk_tap(d, cases[i].keys);
        assert_string_equal(desk_meaning(d, cases[i].key), cases[i].meaning);
        assert_string_equal(desk_meaning(d, cases[i].other_key), cases[i].other_meaning);
        assert_that(d->front.menu.owner && d->front.menu.page == PAGE_CONTROLS);
        assert_that(!d->front.menu.listening && !d->front.settings.chosen.full_screen);
        desk_close(d);
    }
}

TEST(a_pause_key_that_the_menu_also_uses_locks_nobody_out) {
    desk *d = desk_open("green.json", "");
    desk_tap(d, TO_CONTROLS "Up Up Enter Enter Escape Escape");
    assert_that(!d->front.menu.owner);
    desk_tap(d, "Enter Up Up Enter");
    assert_that(d->front.menu.owner && d->front.menu.page == PAGE_CONTROLS);
    desk_close(d);
}

TEST(a_pad_alone_rebinds_its_buttons) {
    desk *d = desk_open("green.json", "");
    SDL_Joystick *pad = desk_plug_in(d);
    desk_tap_button(d, pad, SDL_CONTROLLER_BUTTON_START);
    for (int i = 0; i < 2; i++) {
        desk_push_stick(d, pad, 0, 1);
        desk_push_stick(d, pad, 0, 0);
    }
    desk_tap_button(d, pad, SDL_CONTROLLER_BUTTON_A);
    for (int i = 0; i < 4; i++) desk_tap_button(d, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    desk_tap_button(d, pad, SDL_CONTROLLER_BUTTON_A);
    desk_tap_button(d, pad, SDL_CONTROLLER_BUTTON_B);
    assert_string_equal(desk_meaning(d, "PadEast"), "jump");
    assert_string_equal(desk_meaning(d, "PadSouth"), "");
    desk_tap_button(d, pad, SDL_CONTROLLER_BUTTON_B);
    desk_tap_button(d, pad, SDL_CONTROLLER_BUTTON_START);
    assert_that(!d->front.menu.owner && desk_actor(d, "hero").grounded);
    desk_tap_button(d, pad, SDL_CONTROLLER_BUTTON_B);
    assert_that(!desk_actor(d, "hero").grounded);
    desk_close(d);
}

TEST(one_players_menu_stops_both_and_spares_the_others_keys) {
    desk *d = desk_open("pair.json", "");
    desk_tap(d, "Backspace");
    assert_that(d->front.menu.owner == &d->front.players.all[1]);
    assert_that(amble_world_frozen(desk_world(d)));
    desk_tap(d, "Up Up Enter Enter W");
    assert_that(strstr(d->front.menu.table.note, "another player"));
    desk_tap(d, "Escape Escape");
    assert_same(desk_actor(d, "first").flags, AMBLE_GATE_CAN_PAUSE);
    assert_same(desk_actor(d, "second").flags, AMBLE_GATE_CAN_PAUSE);
    desk_close(d);
}

static void mash_keys(desk *d, uint64_t seed) {
    static const char *const names[] = {
        "Escape", "Enter", "Enter", "Space",  "Up",        "Up", "Down", "Left", "Right", "S",
        "T",      "O",     "X",     "Delete", "Backspace", "]",  "F1",   "F2",   "F3",    "F4"};
    for (int i = 0; i < 3000; i++) {
        SDL_Scancode key =
            (SDL_Scancode)amble_key_from_name(names[random_below(&seed, COUNT(names))]);
        desk_key_down(d, key);
        desk_run(d, random_below(&seed, 2));
        desk_key_up(d, key);
        desk_run(d, random_below(&seed, 2));
    }
    desk_run(d, 1);
}

/* Undoes whatever is open, as a player would. */
static void back_out(desk *d) {
    for (int i = 0; i < 4 && (d->front.menu.owner || d->front.chat.typist); i++)
        desk_tap(d, "Escape");
    if (d->front.tools.subject.player) desk_tap(d, "F1");
}

TEST(mashed_keys_leave_nobody_stuck) {
    for (uint32_t seed = 1; seed <= 20; seed++) {
        check_case("seed %u", seed);
        desk *d = desk_open(seed % 2 ? "green.json" : "pair.json", "");
        mash_keys(d, seed);
        back_out(d);
        for (uint32_t i = 0; i < d->front.players.count; i++) {
            amble_seat_info seat = desk_seat(d, i);
            assert_that(seat.focus == seat.actor && !seat.holder && !seat.typing &&
                        !seat.held_count);
            uint32_t flags = actor_info(desk_world(d), seat.actor).flags;
            assert_same(flags & (AMBLE_GATE_PAUSE | AMBLE_GATE_CAN_PAUSE), AMBLE_GATE_CAN_PAUSE);
            amble_key key;
            assert_that(
                control_keys(&d->front.players.all[i], control_named("pause"), false, &key, 1));
        }
        desk_close(d);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(it_takes_the_focus_and_gives_it_back),
        RUN(it_stays_shut_where_pausing_is_not_allowed),
        RUN(keys_change_each_setting),
        RUN(a_held_key_repeats_to_the_end_of_a_slider),
        RUN(the_analog_setting_goes_through_a_door),
        RUN(the_mouse_sets_a_slider_and_resumes),
        RUN(rebinding_settles_conflicts),
        RUN(a_pause_key_that_the_menu_also_uses_locks_nobody_out),
        RUN(a_pad_alone_rebinds_its_buttons),
        RUN(one_players_menu_stops_both_and_spares_the_others_keys),
        RUN(mashed_keys_leave_nobody_stuck),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
