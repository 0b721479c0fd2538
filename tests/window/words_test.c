/* Messages, the keys that they name, and chat. */
#include "desk.h"
#include "input/key_labels.h"

#include <string.h>

static const char *expanded(const desk *d, const char *text, size_t capacity) {
    static char out[256];
    key_labels_expand(&d->front.players.all[0], text, strlen(text), out, capacity);
    return out;
}

TEST(a_text_names_the_keys_that_are_bound) {
    static const struct {
        const char *name, *text, *on_keys, *on_pad;
    } cases[] = {{"one", "a {jump}!", "a " KEY_CAP("Space") "!", "a " KEY_CAP("A") "!"},
                 {"move", "{move}", KEY_CAP("W") KEY_CAP("A") KEY_CAP("S") KEY_CAP("D"),
                  KEY_CAP("Left stick")},
                 {"camera", "{camera}", KEY_CAP("Q") KEY_CAP("E"), KEY_CAP("LB") KEY_CAP("RB")},
                 {"no button", "{say}", KEY_CAP("T"), KEY_CAP("T")},
                 {"other braces", "{x} {jump %s", "{x} {jump %s", "{x} {jump %s"},
                 {"control codes", KEY_CAP("é") "\n", " é \n", " é \n"}};
    desk *d = desk_open("green.json", "");
    EACH_CASE(i, cases) assert_string_equal(expanded(d, cases[i].text, 256), cases[i].on_keys);
    assert_string_equal(expanded(d, "aé{jump}", 3), "a");
    desk_tap_button(d, desk_plug_in(d), SDL_CONTROLLER_BUTTON_B);
    EACH_CASE(i, cases) assert_string_equal(expanded(d, cases[i].text, 256), cases[i].on_pad);
    desk_tap(d, "P Escape Up Up Enter Down Down Down Down Enter 1");
    assert_string_equal(expanded(d, "{jump}", 256), KEY_CAP("1"));
    desk_close(d);
}

TEST(a_press_first_shows_the_page_and_then_turns_it) {
    desk *d = desk_open("green.json", "");
    const reading *r = &d->front.progress[0].reading;
    desk_key_down(d, SDL_SCANCODE_W);
    desk_run(d, 14);
    desk_key_up(d, SDL_SCANCODE_W);
    desk_tap(d, "Space");
    assert_that(r->message.text && r->message.page == 0);
    assert_between(reading_progress(r, d->front.now), 0.01, 0.2);
    desk_tap(d, "Space");
    assert_that(r->message.page == 0 && reading_progress(r, d->front.now) == 1);
    desk_tap(d, "Space");
    assert_that(r->message.page == 1 && reading_progress(r, d->front.now) < 1);
    desk_run(d, 10);
    desk_tap(d, "Space");
    assert_that(!r->message.text);
    desk_close(d);
}

TEST(each_channel_tells_it_its_own_way_and_text_stays_text) {
    static const struct {
        const char *name, *typed, *told;
    } cases[] = {{"T", "  %s {jump} <b>é", "Pip: %s {jump} <b>é"},
                 {"O", "a\033[2J\xff\nb", "(OOC) Pip: a[2J b"},
                 {"M", "waves", "* Pip waves"}};
    desk *d = desk_open("green.json", "");
    EACH_CASE(i, cases) {
        desk_tap(d, cases[i].name);
        desk_type(d, cases[i].typed);
        desk_tap(d, "Enter");
        assert_same(d->front.chat.count, i + 1);
        assert_string_equal(d->front.chat.log[i].told, cases[i].told);
    }
    desk_close(d);
}

TEST(a_slash_changes_the_channel) {
    static const struct {
        const char *name, *key, *typed, *told;
    } cases[] = {{"out of character", "T", "/ooc back soon", "(OOC) Pip: back soon"},
                 {"an emote, in capitals", "T", "/ME  waves", "* Pip waves"},
                 {"back to speech", "O", "/say hello", "Pip: hello"},
                 {"only at the start", "T", "try /me waves", "Pip: try /me waves"},
                 {"a longer word", "T", "/meet me", "Pip: /meet me"}};
    desk *d = desk_open("green.json", "");
    EACH_CASE(i, cases) {
        desk_tap(d, cases[i].key);
        for (const char *at = cases[i].typed; *at; at++) desk_type(d, (const char[]){*at, '\0'});
        desk_tap(d, "Enter");
        assert_same(d->front.chat.count, i + 1);
        assert_string_equal(d->front.chat.log[i].told, cases[i].told);
    }
    desk_close(d);
}

TEST(typing_steers_nothing_and_escape_only_drops_the_line) {
    desk *d = desk_open("green.json", "");
    desk_key_down(d, SDL_SCANCODE_D);
    desk_tap(d, "T Space");
    desk_type(d, "never mind");
    assert_that(!desk_actor(d, "hero").driven && desk_actor(d, "hero").grounded);
    desk_tap(d, "Escape T Enter");
    assert_that(!d->front.menu.owner && !d->front.chat.typist && d->front.chat.count == 0);
    desk_close(d);
}

TEST(the_opening_key_types_nothing_however_long_it_is_held) {
    desk *d = desk_open("green.json", "");
    desk_key_down(d, SDL_SCANCODE_T);
    desk_type(d, "t");
    desk_run(d, 1);
    desk_send(
        d, (SDL_Event){.key = {SDL_KEYDOWN, .repeat = 1, .keysym = {.scancode = SDL_SCANCODE_T}}});
    desk_type(d, "t");
    desk_key_up(d, SDL_SCANCODE_T);
    desk_type(d, "a");
    assert_string_equal(d->front.chat.draft.text, "a");
    desk_close(d);
}

TEST(a_line_is_cut_and_erased_by_whole_letters) {
    desk *d = desk_open("green.json", "");
    desk_tap(d, "T");
    for (int i = 0; i < CHAT_BYTES; i++) desk_type(d, "€");
    assert_same(strlen(d->front.chat.draft.text), CHAT_BYTES);
    desk_send(d, (SDL_Event){.key = {SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_BACKSPACE,
                                                             .sym = SDLK_BACKSPACE}}});
    assert_same(strlen(d->front.chat.draft.text), CHAT_BYTES - 3);
    desk_close(d);
}

TEST(the_log_keeps_the_latest_lines) {
    desk *d = desk_open("green.json", "");
    for (int i = 0; i <= CHAT_LINES; i++) {
        desk_tap(d, "T");
        desk_type(d, (const char[]){(char)('a' + i), '\0'});
        desk_tap(d, "Enter");
    }
    assert_same(d->front.chat.count, CHAT_LINES);
    assert_string_equal(d->front.chat.log[0].text, "b");
    desk_close(d);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(a_text_names_the_keys_that_are_bound),
        RUN(a_press_first_shows_the_page_and_then_turns_it),
        RUN(each_channel_tells_it_its_own_way_and_text_stays_text),
        RUN(a_slash_changes_the_channel),
        RUN(typing_steers_nothing_and_escape_only_drops_the_line),
        RUN(the_opening_key_types_nothing_however_long_it_is_held),
        RUN(a_line_is_cut_and_erased_by_whole_letters),
        RUN(the_log_keeps_the_latest_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
