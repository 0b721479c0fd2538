/* Saves, as the frontend takes them up from the reloader's thread. */
#include "desk.h"
#include "files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { GENEROUS_WAIT = 60000, PICTURE_ROOM = 1 << 20 };

#define HERO "{`name`: `hero`, `position`: [0, 0, 0], `seat`: 0}"
#define LEVEL(actors, rest)                                                   \
    "{`amble`: 1, `include`: [`kit.json`], `actors`: [" actors "], `boxes`: " \
    "[{`center`: [0, -0.5, 0], `size`: [400, 1, 400]}]" rest "}"
#define KIT "{`materials`: {`moss`: {`top`: `moss.png`}}}"

static reloader *watcher;

/* Copies one half of a file or both, and returns how many bytes that is. */
static size_t copy_picture(const char *from, const char *to, size_t halves) {
    static char bytes[PICTURE_ROOM];
    FILE *file = fopen(from, "rb");
    assert_that(file != NULL);
    size_t size = fread(bytes, 1, sizeof bytes, file) * halves / 2;
    fclose(file);
    write_bytes(to, bytes, size);
    return size;
}

static size_t size_in_game(const desk *d, const char *path) {
    void *bytes;
    size_t size;
    assert_ok(amble_level_read_file(amble_game_level(d->game), path, &bytes, &size, NULL));
    amble_level_free_file(amble_game_level(d->game), bytes);
    return size;
}

static desk *open_from(game_source source, const char *json) {
    write_text("level.json", json);
    write_text("kit.json", KIT);
    copy_picture(ART "/grass.png", "moss.png", 2);
    edition first;
    amble_error error;
    watcher = reloader_open(&source, &first, &error);
    if (!watcher) fail_with("%s", error.cause);
    return desk_of(first, "");
}

static desk *open_level(const char *json) {
    return open_from((game_source){.level = "level.json"}, json);
}

static void close_level(desk *d) {
    reloader_close(watcher);
    desk_close(d);
}

/* Waits for the next reload, and returns whether it was good. */
static bool await(desk *d) {
    reload taken;
    for (Uint64 end = SDL_GetTicks64() + GENEROUS_WAIT; !reloader_take(watcher, &taken);) {
        assert_that(SDL_GetTicks64() < end);
        SDL_Delay(5);
    }
    bool good = frontend_reload(&d->front, &taken);
    if (good) {
        edition_close(&(edition){.game = d->game});
        d->game = taken.fresh.game;
    }
    reloader_resume(watcher, d->game);
    desk_run(d, 1);
    return good;
}

TEST(a_broken_save_shows_until_it_is_mended_and_the_hero_walks_on) {
    desk *d = open_level(LEVEL(HERO, ""));
    const bulletin *said = &d->front.bulletin;
    desk_key_down(d, SDL_SCANCODE_D);
    desk_run(d, 60);
    write_text("kit.json", "{\n`materials`: {{");
    assert_that(!await(d));
    assert_that(said->is_error && isinf(said->lasts));
    assert_has(said->text, "kit.json:2: ");

    float x = desk_actor(d, "hero").position.x;
    write_text("kit.json", "{`keymaps`: {`new`: {`bindings`: {}, `sparkles`: true}}}");
    assert_that(await(d) && !said->is_error &&
                amble_level_keymap(amble_game_level(d->game), "new"));
    assert_text(said->title, "Reloaded kit.json");
    assert_has(said->text, "sparkles");
    assert_between(desk_actor(d, "hero").position.x, x + 0.05, x + 0.2);
    desk_key_up(d, SDL_SCANCODE_D);
    desk_run(d, 1);
    assert_same(desk_seat(d, 0).held_count, 0);

    write_text("level.json", LEVEL(HERO, " "));
    assert_that(await(d));
    assert_text(said->text, ""); /* that warning is old */
    close_level(d);
}

TEST(a_picture_that_is_half_written_or_gone_leaves_the_last_good_one) {
    desk *d = open_level(LEVEL(HERO, ""));
    size_t size = size_in_game(d, "moss.png");
    copy_picture(ART "/sand.png", "moss.png", 1);
    assert_that(!await(d));
    assert_has(d->front.bulletin.text, "moss.png: ");
    assert_same(remove("moss.png"), 0);
    assert_that(!await(d));
    assert_same(size_in_game(d, "moss.png"), size);
    size = copy_picture(ART "/sand.png", "moss.png", 2);
    assert_that(await(d));
    assert_same(size_in_game(d, "moss.png"), size);
    close_level(d);
}

TEST(a_picture_that_was_never_there_is_a_warning_and_is_taken_when_it_comes) {
    desk *d = open_level(LEVEL(HERO, ""));
    write_text("kit.json", "{`materials`: {`moss`: {`top`: `not drawn yet.png`}}}");
    assert_that(await(d));
    assert_has(d->front.bulletin.text, "not drawn yet.png: ");
    size_t size = copy_picture(ART "/sand.png", "not drawn yet.png", 2);
    assert_that(await(d));
    assert_same(size_in_game(d, "not drawn yet.png"), size);
    close_level(d);
}

/* Serves the disk, and saves next.json as the level just after that has been read. */
static amble_bool open_and_save(void *user, const char *path, const void **bytes, size_t *size) {
    (void)user;
    if (!strstr(path, ".json")) return false;
    if (strstr(path, "kit.json") && access("next.json", F_OK) == 0)
        rename("next.json", "level.json");
    *bytes = read_text(path);
    *size = strlen(*bytes);
    return true;
}

static void close_text(void *user, const void *bytes) {
    (void)user;
    free((void *)bytes);
}

TEST(a_load_that_a_save_overtakes_is_never_shown) {
    write_text("level.json", "");
    char *path = realpath("level.json", NULL);
    amble_files files = {.open = open_and_save, .close = close_text};
    desk *d = open_from((game_source){.level = path, .files = files}, LEVEL(HERO, ""));
    write_text("next.json", LEVEL(HERO, ", `id`: `second`"));
    write_text("level.json", LEVEL(HERO, ", `id`: `first`"));
    assert_that(await(d));
    assert_text(amble_level_id(amble_game_level(d->game)), "second");
    close_level(d);
    free(path);
}

TEST(the_menu_stays_open_and_a_new_player_gets_keys) {
    desk *d = open_level(LEVEL(HERO, ""));
    desk_tap(d, "Escape Down");
    write_text("level.json",
               LEVEL(HERO ", {`name`: `friend`, `position`: [4, 0, 0], `seat`: 1}", ""));
    assert_that(await(d) && amble_world_frozen(desk_world(d)));
    assert_same(d->front.menu.chosen.row, ROW_VOLUME);
    desk_tap(d, "Escape Slash");
    assert_that(!d->front.menu.owner && !desk_actor(d, "friend").grounded);
    assert_same(desk_seat(d, 0).focus, desk_seat(d, 0).actor);

    desk_tap(d, "Backspace");
    write_text("level.json", LEVEL(HERO, ""));
    assert_that(await(d) && !d->front.menu.owner && !amble_world_frozen(desk_world(d)));
    close_level(d);
}

TEST(the_tools_stay_and_can_start_afresh) {
    desk *d = open_level(LEVEL(HERO, ""));
    assert_ok(amble_actor_teleport(desk_world(d), desk_seat(d, 0).actor, (amble_vec3){9, 0, 0}));
    desk_tap(d, "F1 F2 F3");
    write_text("level.json", LEVEL(HERO, " "));
    assert_that(await(d) && d->front.tools.flying && amble_world_frozen(desk_world(d)));
    desk_tap(d, "F5");
    assert_that(d->front.tools.wants_restart);
    reloader_restart(watcher);
    assert_that(await(d));
    assert_near(desk_actor(d, "hero").position.x, 0, 0.001);
    close_level(d);
}

TEST(a_dropped_level_is_played_and_watched_and_a_bad_one_changes_nothing) {
    desk *d = open_level(LEVEL(HERO, ""));
    write_text("other.json", LEVEL(HERO, ", `id`: `other`"));
    write_text("notes.txt", "no level");
    reloader_open_file(watcher, "other.json");
    assert_that(await(d));
    assert_text(d->front.bulletin.title, "Opened other.json");
    reloader_open_file(watcher, "notes.txt");
    assert_that(!await(d) && !isinf(d->front.bulletin.lasts));
    write_text("other.json", LEVEL(HERO, ", `id`: `edited`"));
    assert_that(await(d));
    assert_text(amble_level_id(amble_game_level(d->game)), "edited");
    close_level(d);
}

static const char *picture_worn(const desk *d) {
    const amble_level *level;
    amble_look look;
    amble_sheet sheet;
    assert_ok(amble_game_look(d->game, desk_seat(d, 0).actor, &level, &look, sizeof look));
    assert_ok(amble_level_sheet(level, look.sheet, &sheet, sizeof sheet));
    return sheet.image;
}

TEST(a_dropped_sheet_is_worn_on_the_spot_and_watched) {
    desk *d = open_level(LEVEL(HERO, ""));
    assert_ok(amble_actor_teleport(desk_world(d), desk_seat(d, 0).actor, (amble_vec3){9, 0, 0}));
    copy_picture(ART "/barrel.png", "coat.png", 2);
    reloader_open_file(watcher, "coat.png");
    assert_that(await(d));
    assert_text(picture_worn(d), "coat.png");
    assert_near(desk_actor(d, "hero").position.x, 9, 0.001);
    size_t size = copy_picture(ART "/bush.png", "coat.png", 2);
    assert_that(await(d));
    assert_same(size_in_game(d, picture_worn(d)), size);
    close_level(d);
}

TEST(the_programs_keys_and_the_players_outlast_edits_of_the_seats) {
    desk *d = open_level(LEVEL(HERO, ""));
    control_bind(&d->front.players.all[0], control_named("emote"), AMBLE_KEY_Y);
    write_text("kit.json", "{`keymaps`: {`seat`: {`bindings`: {`T`: `pause`}}}}");
    assert_that(await(d));
    assert_text(desk_meaning(d, "T"), "pause");
    assert_text(desk_meaning(d, "Y"), "emote");
    write_text("kit.json", KIT);
    assert_that(await(d));
    assert_text(desk_meaning(d, "T"), "say");
    assert_text(desk_meaning(d, "Y"), "emote");

    desk_tap(d, "F1");
    uint32_t count = amble_defs_count(amble_world_defs(desk_world(d)));
    write_text("kit.json", KIT " ");
    assert_that(await(d) && desk_seat(d, 0).holder);
    assert_same(amble_defs_count(amble_world_defs(desk_world(d))), count);
    close_level(d);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(a_broken_save_shows_until_it_is_mended_and_the_hero_walks_on),
        RUN(a_picture_that_is_half_written_or_gone_leaves_the_last_good_one),
        RUN(a_picture_that_was_never_there_is_a_warning_and_is_taken_when_it_comes),
        RUN(a_load_that_a_save_overtakes_is_never_shown),
        RUN(the_menu_stays_open_and_a_new_player_gets_keys),
        RUN(the_tools_stay_and_can_start_afresh),
        RUN(a_dropped_level_is_played_and_watched_and_a_bad_one_changes_nothing),
        RUN(a_dropped_sheet_is_worn_on_the_spot_and_watched),
        RUN(the_programs_keys_and_the_players_outlast_edits_of_the_seats),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
