/* Who gets a key among a seat, its holder, a menu and a vehicle; chords; and text entry. */
#include "desk.h"

TEST(a_key_goes_to_the_seat_the_holder_and_the_focus_until_it_is_consumed) {
    static const desk_case cases[] = {
        {"all three, in order", "^tools +F1 . -F1",
         "seat+shot tools+noclip hero+wave seat-shot tools-noclip hero-wave"},
        {"consumed by the seat", "^tools +F2 . -F2", "seat+shot seat-shot"},
        {"consumed by the holder", "^tools +W . -W", "tools+up tools-up"},
        {"consumed without an action", "^tools +Space . -Space", ""},
        {"only that key is consumed", "^tools +W +Up . -W -Up",
         "tools+up hero+up tools-up hero-up"},
        {"no focus", "^tools >none +F1 -F1 +Left", "seat+shot tools+noclip seat-shot tools-noclip"},
    };
    desk_try(cases, COUNT(cases));
}

TEST(a_release_goes_to_those_that_had_the_press) {
    static const desk_case cases[] = {
        {"a holder comes", "+W . ^tools . -W", "hero+up hero-up"},
        {"a holder goes", "^tools +N . ^none +Left -N",
         "tools+noclip hero+wave tools-noclip hero+left hero-wave"},
        {"what it consumed stays so", "^tools +W . ^none . -W", "tools+up tools-up"},
        {"the same holder again", "^tools +W . ^tools", "tools+up"},
        {"a holder is removed", "^tools +W . !tools . -W +W", "tools+up tools-up hero+up"},
        {"a menu opens", "+Up . >menu . -Up +Up", "hero+up hero-up menu+up"},
        {"a menu closes", ">menu +Up . >hero . -Up", "menu+up menu-up"},
        {"a menu is removed", ">menu +Enter . !menu . -Enter +Up", "menu+pick menu-pick"},
        {"a new focus leaves the holder be", "^tools +W . >menu", "tools+up"},
        {"a disconnection", "^tools +F1 . !seat",
         "seat+shot tools+noclip hero+wave seat-shot tools-noclip hero-wave"},
    };
    desk_try(cases, COUNT(cases));
}

static bool holds(const desk *d, amble_id receiver, uint32_t action) {
    return amble_action_held(d->s.world, d->s.seat, receiver, action);
}

TEST(a_handler_asks_what_is_held_and_moves_nobody) {
    desk d = desk_open();
    desk_play(&d, "^tools +W");
    assert_same(scene_seat(&d.s).holder, d.tools);
    assert_that(holds(&d, d.tools, AMBLE_ACTION_UP) && !holds(&d, d.s.hero, AMBLE_ACTION_UP));
    assert_that(!holds(&d, d.s.seat, AMBLE_ACTION_UP) && !holds(&d, d.menu, AMBLE_ACTION_UP));

    desk_play(&d, "+Down >menu");
    scene_stick(&d.s, 1, 0);
    scene_run(&d.s, 10);
    assert_same(scene_seat(&d.s).focus, d.menu);
    assert_that(holds(&d, d.menu, AMBLE_ACTION_DOWN) && !holds(&d, d.s.hero, AMBLE_ACTION_DOWN));
    assert_that(!holds(&d, d.menu, AMBLE_ACTION_NONE) && !holds(&d, 0, AMBLE_ACTION_DOWN));
    assert_vec_near(scene_hero(&d.s).position, vec(0, 0, 0), 0.01);

    scene_stick(&d.s, 0, 0);
    desk_play(&d, ">hero");
    assert_vec_near(scene_hero(&d.s).velocity, vec(0, 0, 6.5), 1e-4);
    scene_free(&d.s);
}

TEST(a_menu_works_in_a_frozen_world_and_its_keys_do_not_reach_the_hero) {
    desk d = desk_open();
    desk_play(&d, "+Escape -Escape >menu . +Down -Down +Space");
    assert_that(amble_world_frozen(d.s.world));
    desk_play(&d, ">hero +Escape . .");
    desk_expect(&d, "seat+pause seat-pause menu+down menu-down seat+pause");
    assert_that(!amble_world_frozen(d.s.world));
    assert_same(scene_count(&d.s, AMBLE_EVENT_JUMP), 0);
    scene_free(&d.s);
}

TEST(only_a_handler_can_be_a_holder) {
    desk d = desk_open();
    assert_status(amble_seat_set_holder(d.s.world, d.s.seat, d.boat), AMBLE_ERR_HANDLE);
    desk_play(&d, "^tools !tools");
    assert_same(scene_seat(&d.s).holder, 0);
    assert_status(amble_seat_set_holder(d.s.world, d.s.seat, d.tools), AMBLE_ERR_HANDLE);
    assert_status(amble_seat_set_focus(d.s.world, d.s.seat, d.tools), AMBLE_ERR_HANDLE);
    scene_free(&d.s);
}

TEST(a_vehicle_inherits_keys_and_has_its_own) {
    static const desk_case cases[] = {
        {"its own, its parent's and that one's", ">boat +H +E +A", "boat+horn boat+wave boat+left"},
        {"one is hidden", ">boat +Space +PadSouth", "boat+jump"},
        {"a hidden chord leaves the plain key", ">boat +LeftCtrl +F", "boat+horn"},
        {"an inherited chord", ">boat +LeftCtrl +LeftShift +F", "boat+replace"},
        {"the parent gains nothing", "+H +F", ""},
    };
    desk_try(cases, COUNT(cases));
}

TEST(up_goes_up_the_screen_on_foot_and_in_a_vehicle) {
    for (int yaw = -180; yaw < 360; yaw += 67) {
        check_case("yaw %d", yaw);
        desk d = desk_open();
        assert_ok(amble_camera_set_yaw(d.s.world, d.s.seat, (float)yaw));
        amble_vec3 up_the_screen = vec_turned(vec(0, 0, -6.5), yaw);
        desk_play(&d, "+Up");
        assert_vec_near(scene_hero(&d.s).velocity, up_the_screen, 1e-4);
        desk_play(&d, ">boat");
        assert_vec_near(scene_actor(&d.s, d.boat).velocity, up_the_screen, 1e-4);
        assert_same(scene_actor(&d.s, d.boat).direction, AMBLE_DIRECTION_UP);
        scene_free(&d.s);
    }
}

TEST(the_most_specific_chord_wins_and_lasts_as_long_as_its_key) {
    static const desk_case cases[] = {
        {"the modifier lifts first", "+LeftCtrl +F . -LeftCtrl . +A -F",
         "hero+find hero+left hero-find"},
        {"the key lifts first", "+RightCtrl +F . -F . -RightCtrl", "hero+find hero-find"},
        {"one of two Ctrls lifts", "+LeftCtrl +RightCtrl -LeftCtrl +F", "hero+find"},
        {"more modifiers win", "+RightShift +LeftCtrl +F", "hero+replace"},
        {"a spare modifier does no harm", "+LeftMeta +LeftCtrl +F +A", "hero+find hero+left"},
        {"too few modifiers", "+LeftShift +F", ""},
        {"a late modifier", "+F . +LeftCtrl . -F", ""},
        {"a second modifier is touched", "+LeftCtrl +F . +LeftShift . -LeftShift", "hero+find"},
        {"the seat's chord beats the focus's key", "+LeftCtrl +S . -LeftCtrl . -S",
         "seat+save seat-save"},
        {"and the holder's does", "^tools +LeftAlt +E", "tools+edit"},
        {"the focus's chord leaves the holder its key", "^tools +LeftShift +N",
         "tools+noclip hero+emote"},
        {"a blur lifts the modifier", "^tools +LeftAlt . blur . +E", "hero+wave"},
        {"and so does text entry", "^tools +LeftAlt type . untype +E", "type: typed:0 hero+wave"},
        {"a modifier said to be held", "=LeftCtrl +F", "hero+find"},
    };
    desk_try(cases, COUNT(cases));
}

TEST(touching_a_modifier_does_not_break_a_walk) {
    static const char *const moves[] = {"+S",         "+LeftCtrl",   "+LeftShift",
                                        "-LeftShift", ">boat >hero", "-LeftCtrl"};
    desk d = desk_open();
    for (size_t i = 0; i < COUNT(moves); i++) {
        check_case("after %s", moves[i]);
        desk_play(&d, moves[i]);
        assert_vec_near(scene_hero(&d.s).velocity, vec(0, 0, 6.5), 1e-4);
    }
    desk_expect(&d, "hero+down hero-down");
    scene_free(&d.s);
}

TEST(text_entry_releases_everything_and_takes_the_keys) {
    static const desk_case cases[] = {
        {"a key opens it", "+A . +T", "hero+left seat+say hero-left seat-say type:say"},
        {"a chord opens it", "+LeftAlt +T", "seat+emote seat-emote type:emote"},
        {"the host opens it", "^tools +W . type", "tools+up tools-up type:"},
        {"keys are ignored", "^tools type +F1 +T +PadStart =A . -F1", "type:"},
        {"Enter sends, and picks nothing", ">menu type +Enter . -Enter", "type: typed:1"},
        {"so does the keypad's", "type +KeypadEnter", "type: typed:1"},
        {"Escape cancels, and does not pause", "type +Escape . -Escape", "type: typed:0"},
        {"so does the pad", "type +PadEast", "type: typed:0"},
        {"the old key's release is not a second", "+A type +Enter . -A +A",
         "hero+left hero-left type: typed:1 hero+left"},
        {"a letter that is still down does not walk", "type +D +Enter . -D", "type: typed:1"},
        {"opened and closed twice", "untype type type untype untype", "type: typed:0"},
        {"a blur leaves it open", "type blur +A", "type:"},
        {"a key said to be held does not open it", "=T . +A", "hero+left"},
    };
    desk_try(cases, COUNT(cases));
}

TEST(text_entry_centres_the_stick_of_its_own_seat_only) {
    desk d = desk_open();
    amble_id other = scene_add_seat(&d.s, d.boat);
    scene_stick(&d.s, 1, 0);
    assert_ok(amble_seat_set_stick(d.s.world, other, 1, 0));
    desk_play(&d, ". +T");
    scene_stick(&d.s, 0, 1);
    assert_ok(amble_key_down(d.s.world, other, AMBLE_KEY_ENTER));
    scene_run(&d.s, 1);
    amble_seat_info seat = scene_seat(&d.s);
    assert_that(seat.typing && seat.held_count == 0 && seat.stick_x == 0 && seat.stick_y == 0);
    assert_that(!scene_hero(&d.s).driven && scene_actor(&d.s, d.boat).driven);
    scene_free(&d.s);
}

TEST(seats_that_share_a_menu_keep_their_keys_and_modifiers_apart) {
    desk d = desk_open();
    amble_id other = scene_add_seat(&d.s, 0);
    assert_ok(amble_key_down(d.s.world, other, AMBLE_KEY_LEFT_CTRL));
    desk_play(&d, "+S -S >menu +Up");
    desk_expect(&d, "hero+down hero-down menu+up");

    scene_clear_log(&d.s);
    assert_ok(amble_seat_set_focus(d.s.world, other, d.menu));
    assert_that(!amble_action_held(d.s.world, other, d.menu, AMBLE_ACTION_UP));
    assert_ok(amble_key_down(d.s.world, other, AMBLE_KEY_UP));
    assert_ok(amble_seat_release(d.s.world, other, AMBLE_DEVICE_ALL));
    scene_run(&d.s, 1);
    assert_same(d.s.log_count, 2);
    assert_same(scene_event(&d.s, AMBLE_EVENT_ACTION_DOWN, 0).event.other, other);
    assert_same(scene_event(&d.s, AMBLE_EVENT_ACTION_UP, 0).event.other, other);
    assert_that(holds(&d, d.menu, AMBLE_ACTION_UP));
    scene_free(&d.s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(a_key_goes_to_the_seat_the_holder_and_the_focus_until_it_is_consumed),
        RUN(a_release_goes_to_those_that_had_the_press),
        RUN(a_handler_asks_what_is_held_and_moves_nobody),
        RUN(a_menu_works_in_a_frozen_world_and_its_keys_do_not_reach_the_hero),
        RUN(only_a_handler_can_be_a_holder),
        RUN(a_vehicle_inherits_keys_and_has_its_own),
        RUN(up_goes_up_the_screen_on_foot_and_in_a_vehicle),
        RUN(the_most_specific_chord_wins_and_lasts_as_long_as_its_key),
        RUN(touching_a_modifier_does_not_break_a_walk),
        RUN(text_entry_releases_everything_and_takes_the_keys),
        RUN(text_entry_centres_the_stick_of_its_own_seat_only),
        RUN(seats_that_share_a_menu_keep_their_keys_and_modifiers_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
