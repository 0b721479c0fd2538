/* Games of a host's own worlds: doors, the hook, the host's bytes, listeners and the sync test. */
#include "ledger.h"
#include "scene.h"

#include <stdlib.h>
#include <string.h>

static amble_def named(amble_defs *defs, const char *text) {
    amble_def name;
    assert_ok(amble_name_define(defs, text, &name));
    return name;
}

/* A hero in "yard", with a door to "cellar" 3 to the right. */
static amble_game *two_rooms(ledger *accounts) {
    amble_world_config config = ledger_world_config(accounts);
    scene yard = scene_empty(&config);
    config.defs = yard.defs;
    scene cellar = scene_empty(&config);
    scene_add_floor(&yard);
    scene_add_floor(&cellar);
    scene_add_hero(&yard, (amble_vec3){0, 0, 0});
    amble_trigger_config door;
    amble_trigger_defaults(&door, sizeof door);
    door.center = (amble_vec3){3, 0.5f, 0};
    door.level = named(yard.defs, "cellar");
    door.spawn = named(yard.defs, "stairs");
    assert_ok(amble_trigger_add(yard.world, &door, NULL));
    amble_spawn_config stairs;
    amble_spawn_defaults(&stairs, sizeof stairs);
    stairs.name = door.spawn;
    assert_ok(amble_spawn_add(cellar.world, &stairs, NULL));

    amble_game *game;
    assert_ok(amble_game_create(yard.world, "yard", &game));
    assert_ok(amble_game_add_world(game, cellar.world, "cellar"));
    assert_status(amble_game_add_world(game, cellar.world, "again"), AMBLE_ERR_EXISTS);
    return game;
}

static amble_id seat_of(const amble_game *game) {
    return amble_seat_find(amble_game_world(game), 0);
}

static amble_id hero_of(const amble_game *game) {
    amble_seat_info seat;
    assert_ok(amble_seat_get(amble_game_world(game), seat_of(game), &seat, sizeof seat));
    return seat.actor;
}

static void walk_right(amble_game *game, int ticks) {
    assert_ok(amble_key_down(amble_game_world(game), seat_of(game), AMBLE_KEY_RIGHT));
    for (int i = 0; i < ticks; i++) {
        assert_ok(amble_game_follow_door(game, NULL, NULL));
        assert_ok(amble_game_step(game, NULL));
    }
}

static uint32_t tally_of(const amble_game *game) {
    uint32_t tally;
    assert_ok(amble_data_read(amble_game_world(game), 62, &tally, sizeof tally));
    return tally;
}

/* With a `leak`, it counts there and not in the game. */
static void count_ticks(void *leak, amble_game *game) {
    uint32_t tally = leak ? ++*(uint32_t *)leak : tally_of(game) + 1;
    assert_ok(amble_data_write(amble_game_world(game), 62, &tally, sizeof tally));
}

TEST(a_door_takes_the_player_with_settings_bytes_and_origin) {
    ledger accounts = {0};
    amble_game *game = two_rooms(&accounts);
    amble_id hero = hero_of(game);
    amble_seat_settings settings = {sizeof settings, AMBLE_ANALOG_OFF};
    assert_ok(amble_seat_set_settings(amble_game_world(game), seat_of(game), &settings));
    assert_ok(amble_game_set_hook(game, count_ticks, NULL));
    walk_right(game, 60);
    assert_same(amble_game_index(game), 1);
    assert_same(tally_of(game), 60);
    uint32_t home = 9;
    assert_same(amble_actor_origin(amble_game_world(game), hero_of(game), &home), hero);
    assert_same(home, 0);
    settings.analog = AMBLE_AS_TUNED;
    amble_seat_get_settings(amble_game_world(game), seat_of(game), &settings, sizeof settings);
    assert_same(settings.analog, AMBLE_ANALOG_OFF);
    amble_game_destroy(game);
    assert_settled(&accounts);
}

TEST(a_seat_s_analog_setting_wins_over_the_tuning) {
    scene s = scene_on_floor();
    scene_stick(&s, 0.5, 0);
    scene_run(&s, 2);
    assert_near(scene_hero(&s).velocity.x, 3.25, 1e-4);
    amble_seat_settings settings = {sizeof settings, AMBLE_ANALOG_OFF};
    assert_ok(amble_seat_set_settings(s.world, s.seat, &settings));
    scene_run(&s, 1);
    assert_near(scene_hero(&s).velocity.x, 6.5, 1e-4);
    scene_free(&s);
}

TEST(a_snapshot_at_any_tick_goes_on_alike_through_the_door) {
    ledger accounts = {0};
    amble_game *game = two_rooms(&accounts), *other = two_rooms(&accounts);
    for (int tick = 0; tick < 60; tick++) {
        size_t size = amble_game_snapshot_size(game);
        char *bytes = malloc(size);
        assert_ok(amble_game_snapshot_take(game, bytes, size));
        uint64_t before = amble_game_hash(other);
        assert_status(amble_game_snapshot_restore(other, bytes, size - 1, NULL), AMBLE_ERR_FORMAT);
        assert_same(amble_game_hash(other), before);
        assert_ok(amble_game_snapshot_restore(other, bytes, size, NULL));
        free(bytes);
        walk_right(game, 1);
        walk_right(other, 1);
        assert_same(amble_game_hash(other), amble_game_hash(game));
        walk_right(other, 7);
    }
    assert_same(amble_game_index(game), 1);
    amble_game_destroy(game);
    amble_game_destroy(other);
    assert_settled(&accounts);
}

static void mirror_command(void *mirror, uint32_t index, const amble_command *command) {
    assert_ok(amble_game_apply(mirror, index, command, NULL));
}

static void mirror_step(void *mirror) {
    assert_ok(amble_game_step(mirror, NULL));
}

TEST(to_do_what_a_listener_hears_keeps_a_clone_the_same) {
    ledger accounts = {0};
    amble_game *game = two_rooms(&accounts), *mirror;
    assert_ok(amble_game_set_hook(game, count_ticks, NULL));
    assert_ok(amble_game_clone(game, &mirror));
    amble_game_listener listener = {sizeof listener, mirror, .commanded = mirror_command,
                                    .stepped = mirror_step};
    assert_ok(amble_game_listen(game, &listener));
    walk_right(game, 60);
    assert_same(tally_of(mirror), 60);
    assert_that(!amble_game_differs(game, mirror, NULL));

    amble_game_unlisten(game, mirror);
    assert_ok(amble_actor_teleport(amble_game_world(game), hero_of(game), (amble_vec3){7, 0, 0}));
    amble_error where;
    assert_that(amble_game_differs(game, mirror, &where));
    assert_string_equal(where.file, "cellar");
    assert_string_equal(where.field, "actors[0].position[0]");
    assert_that(strstr(where.cause, "is 7 (0x40e00000) in one"));
    amble_game_destroy(mirror);
    amble_game_destroy(game);
    assert_settled(&accounts);
}

TEST(a_sync_test_finds_a_hook_that_leaks) {
    ledger accounts = {0};
    amble_game *game = two_rooms(&accounts);
    assert_ok(amble_game_set_hook(game, count_ticks, NULL));
    assert_ok(amble_game_set_sync_test(game, true));
    walk_right(game, 60);
    assert_same(tally_of(game), 60);
    uint32_t leak = 0;
    assert_ok(amble_game_set_hook(game, count_ticks, &leak));
    amble_error error;
    assert_status(amble_game_step(game, &error), AMBLE_ERR_DIVERGED);
    assert_that(strstr(error.cause, "tick 61") && strstr(error.field, "data["));
    amble_game_destroy(game);
    assert_settled(&accounts);
}

TEST(a_world_that_was_taken_over_lasts_as_long_as_its_game) {
    ledger accounts = {0};
    amble_game *game = two_rooms(&accounts);
    amble_world_destroy(amble_game_world(game));
    walk_right(game, 60);
    assert_same(amble_game_index(game), 1);
    amble_game_destroy(game);
    assert_settled(&accounts);
}

TEST(the_host_s_bytes_have_a_limit) {
    scene s = scene_empty(NULL);
    char bytes[3] = "ab", read[3];
    assert_status(amble_data_write(s.world, AMBLE_DATA_LIMIT - 2, bytes, 3), AMBLE_ERR_VALUE);
    assert_status(amble_data_read(s.world, UINT32_MAX, read, 3), AMBLE_ERR_VALUE);
    assert_ok(amble_data_write(s.world, AMBLE_DATA_LIMIT - 3, bytes, 3));
    assert_ok(amble_data_read(s.world, AMBLE_DATA_LIMIT - 3, read, 3));
    assert_string_equal(read, "ab");
    scene_free(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(a_door_takes_the_player_with_settings_bytes_and_origin),
        RUN(a_seat_s_analog_setting_wins_over_the_tuning),
        RUN(a_snapshot_at_any_tick_goes_on_alike_through_the_door),
        RUN(to_do_what_a_listener_hears_keeps_a_clone_the_same),
        RUN(a_sync_test_finds_a_hook_that_leaks),
        RUN(a_world_that_was_taken_over_lasts_as_long_as_its_game),
        RUN(the_host_s_bytes_have_a_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
