/* Saves of other releases: the fixtures, and forgeries whose tables are not today's. */
#include "saving.h"

#include <stdio.h>
#include <stdlib.h>

static save read_fixture(uint32_t format) {
    static uint8_t bytes[1 << 16];
    char path[1024];
    snprintf(path, sizeof path, "%s/format-%u.save", FIXTURES, format);
    FILE *file = fopen(path, "rb");
    if (!file) fail_with("%s is missing; write_save_fixture makes it", path);
    size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    return save_copy(bytes, size);
}

static amble_save_info info_of(save saved) {
    amble_save_info info;
    assert_ok(amble_save_get(saved.bytes, saved.size, &info, sizeof info, NULL));
    return info;
}

static amble_actor_info actor_named(const amble_world *world, const char *name) {
    amble_actor_info info;
    assert_ok(amble_actor_get(world, amble_find(world, name), &info, sizeof info));
    return info;
}

static void assert_is_the_played_fair(const amble_game *game) {
    const amble_world *world = amble_game_world(game);
    assert_same(amble_game_tick(game), FAIR_TICKS);
    amble_actor_info hero = actor_named(world, "hero");
    assert_vec_near(hero.position, ((amble_vec3){1.30740f, 1.72778f, -1.16671f}), 0.00001);
    assert_vec_near(hero.velocity, ((amble_vec3){4.59619f, 1.33333f, -4.59619f}), 0.00001);
    assert_that(!hero.grounded);
    assert_same(actor_named(world, "dog").riding, amble_find(world, "carousel"));
    amble_platform_info carousel;
    assert_ok(amble_platform_get(world, amble_find(world, "carousel"), &carousel, sizeof carousel));
    assert_near(carousel.yaw, 37.97628, 0.00001);

    amble_held_key held[3];
    assert_same(amble_seat_held(world, amble_seat_find(world, 0), held, 3), 2);
    assert_same(held[0].key, AMBLE_KEY_RIGHT);
    assert_same(held[1].key, AMBLE_KEY_SPACE);
    amble_seat_info driver;
    assert_ok(amble_seat_get(world, amble_seat_find(world, 1), &driver, sizeof driver));
    assert_same(driver.focus, amble_find(world, "cart"));
    uint8_t coins;
    assert_ok(amble_data_read(world, FAIR_COINS_AT, &coins, 1));
    assert_same(coins, FAIR_COINS);
    assert_that(amble_find(world, "wheel") && !amble_find(world, "stall"));
    assert_that(amble_find(amble_game_world_at(game, 1), "rat"));
}

TEST(the_fixture_of_every_format_loads) {
    save today = fair_save();
    for (uint32_t format = 1; format <= info_of(today).format; format++) {
        check_case("format %u", format);
        save saved = read_fixture(format);
        assert_same(info_of(saved).format, format);
        amble_game *game = fair_build(NULL), *played = fair_build(NULL);
        load_save(game, saved, NULL);
        assert_is_the_played_fair(game);
        fair_play(played);
        if (info_of(saved).simulation_version == amble_simulation_version())
            assert_same_game(game, played);
        assert_that(fair_exercise(game, 60));
        amble_game_destroy(game);
        amble_game_destroy(played);
        free(saved.bytes);
    }
    free(today.bytes);
}

TEST(a_later_format_is_too_new) {
    amble_game *game = fair_build(NULL);
    save saved = fair_save();
    saved.bytes[8]++;
    forgery_seal(saved.bytes, saved.size);
    assert_refused(game, saved, NULL, AMBLE_ERR_VERSION, "too new");
    free(saved.bytes);
    amble_game_destroy(game);
}

static void reverse_everything(forgery *forged) {
    for (uint32_t i = 0, k = forged->table_count - 1; i < k; i++, k--) {
        forged_table table = forged->tables[i];
        forged->tables[i] = forged->tables[k];
        forged->tables[k] = table;
    }
    for (forged_table *table = forged->tables; table->name; table++) {
        for (uint32_t i = 0, k = table->field_count - 1; i < k; i++, k--) {
            forged_field field = table->fields[i];
            table->fields[i] = table->fields[k];
            table->fields[k] = field;
        }
    }
}

static void add_strangers(forgery *forged) {
    forged_table *actors = forged_table_named(forged, "actors");
    forged_field *field = &actors->fields[actors->field_count++];
    *field = *forged_field_named(actors, "position");
    field->name = "mood";
    forged->tables[forged->table_count] = *forged_table_named(forged, "solids");
    forged->tables[forged->table_count++].name = "ghosts";
}

static void drop_field(forgery *forged, const char *table_name, const char *name) {
    forged_table *table = forged_table_named(forged, table_name);
    *forged_field_named(table, name) = table->fields[table->field_count - 1];
    table->field_count--;
}

/* In the fair, each of these has its default. */
static void drop_fields(forgery *forged) {
    drop_field(forged, "actors", "immovable");
    drop_field(forged, "seats", "menu");
    drop_field(forged, "roles", "origin");
    drop_field(forged, "tuning", "gravity");
}

static void change_a_type(forgery *forged) {
    forged_field *tag = forged_field_named(forged_table_named(forged, "actors"), "thing.tag");
    tag->type = FORGED_REAL;
    *forged_values(tag, FIRST_NOW, 0) = forged_real(7);
}

/* As a release would whose hashes are all different. */
TEST(tables_and_fields_go_by_name) {
    static const struct {
        const char *name;
        void (*forge)(forgery *);
    } cases[] = {{"in another order", reverse_everything},
                 {"unknown ones", add_strangers},
                 {"missing ones", drop_fields},
                 {"of another type", change_a_type}};
    amble_game *played = fair_build(NULL);
    fair_play(played);
    save honest = save_of(played);
    EACH_CASE(i, cases) {
        forgery *forged = forgery_open(honest.bytes, honest.size);
        forged->simulation_version++;
        forged->build_hash++;
        cases[i].forge(forged);
        save saved = forged_save(forged);
        amble_game *game = fair_build(NULL);
        load_notes notes;
        amble_load_config config = noting_config(&notes);
        config.exact = true;
        load_save(game, saved, &config);
        assert_same_game(game, played);
        assert_same(notes.count, 1);
        assert_same(notes.kinds[0], AMBLE_NOTE_VERSION);
        amble_game_destroy(game);
        free(saved.bytes);
    }
    free(honest.bytes);
    amble_game_destroy(played);
}

TEST(a_missing_table_is_empty) {
    save honest = fair_save();
    forgery *forged = forgery_open(honest.bytes, honest.size);
    forged_table_named(forged, "data")->name = "forgotten";
    save saved = forged_save(forged);
    amble_game *game = fair_build(NULL);
    load_save(game, saved, NULL);
    uint8_t coins;
    assert_ok(amble_data_read(amble_game_world(game), FAIR_COINS_AT, &coins, 1));
    assert_same(coins, 0);
    assert_same(amble_game_tick(game), FAIR_TICKS);
    amble_game_destroy(game);
    free(saved.bytes);
    free(honest.bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(the_fixture_of_every_format_loads),
        RUN(a_later_format_is_too_new),
        RUN(tables_and_fields_go_by_name),
        RUN(a_missing_table_is_empty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
