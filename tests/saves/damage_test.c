/* Accidents: each gets a message that says which, and leaves the game as it was. */
#include "saving.h"

#include <stdlib.h>
#include <string.h>

TEST(every_prefix_is_cut_off) {
    amble_game *game = fair_build(NULL);
    save whole = fair_save();
    for (size_t size = 0; size < whole.size; size++) {
        check_case("%zu bytes", size);
        save part = save_copy(whole.bytes, size);
        assert_refused(game, part, NULL, AMBLE_ERR_FORMAT, "cut off");
        free(part.bytes);
    }
    free(whole.bytes);
    amble_game_destroy(game);
}

TEST(a_flipped_bit_in_any_byte_is_damage) {
    amble_game *game = fair_build(NULL);
    save saved = fair_save();
    for (size_t at = 0; at < saved.size; at++) {
        check_case("byte %zu", at);
        saved.bytes[at] ^= (uint8_t)(1 << at % 8);
        assert_refused(game, saved, NULL, AMBLE_ERR_FORMAT, "damaged");
        saved.bytes[at] ^= (uint8_t)(1 << at % 8);
    }
    free(saved.bytes);
    amble_game_destroy(game);
}

TEST(more_bytes_after_the_end_are_damage) {
    amble_game *game = fair_build(NULL);
    save saved = fair_save(), longer = {calloc(1, saved.size + 1), saved.size + 1};
    assert_that(longer.bytes);
    memcpy(longer.bytes, saved.bytes, saved.size);
    assert_refused(game, longer, NULL, AMBLE_ERR_FORMAT, "damaged");
    forgery_seal(longer.bytes, longer.size);
    assert_refused(game, longer, NULL, AMBLE_ERR_FORMAT, "damaged");
    free(saved.bytes);
    free(longer.bytes);
    amble_game_destroy(game);
}

TEST(other_files_are_no_saves) {
    static const struct {
        const char *name;
    } files[] = {{"x"},
                 {"{\"amble\": 1, \"boxes\": [], \"actors\": [], \"platforms\": []}"},
                 {"\x89PNG\r\n\x1a\n and what else a picture has"}};
    amble_game *game = fair_build(NULL);
    EACH_CASE(i, files) {
        save file = save_copy(files[i].name, strlen(files[i].name));
        assert_refused(game, file, NULL, AMBLE_ERR_FORMAT, "not a save");
        amble_save_info info;
        assert_status(amble_save_get(file.bytes, file.size, &info, sizeof info, NULL),
                      AMBLE_ERR_FORMAT);
        free(file.bytes);
    }
    amble_game_destroy(game);
}

TEST(a_save_of_another_level_names_both_in_plain_text) {
    amble_game *game = fair_build(NULL),
               *other = fair_build(&(fair_plan){.id = "zoo\x1b[2J\xc2\x9b"});
    save saved = save_of(other);
    assert_refused(game, saved, NULL, AMBLE_ERR_LEVEL,
                   "another level: \"zoo?[2J??\", and this is \"fair\"");
    free(saved.bytes);
    amble_game_destroy(game);
    amble_game_destroy(other);
}

TEST(an_exact_load_refuses_an_edited_level_and_other_routes) {
    amble_game *edited = fair_build(&(fair_plan){.is_edited = true}), *routed = fair_build(NULL);
    assert_ok(amble_game_route(routed, 0, fair_name(amble_game_world(routed), "cellar"), 0));
    save saved = fair_save();
    load_notes notes;
    amble_load_config config = noting_config(&notes);
    config.exact = true;
    assert_refused(edited, saved, &config, AMBLE_ERR_LEVEL, "has been edited");
    assert_refused(routed, saved, &config, AMBLE_ERR_LEVEL, "has been edited");
    assert_same(notes.count, 0);
    free(saved.bytes);
    amble_game_destroy(edited);
    amble_game_destroy(routed);
}

/* Returns whether the load got as far as the request that fails. */
static bool load_short_of_memory(save saved, bool is_edited, bool is_renumbered, size_t request) {
    ledger accounts = {0};
    amble_game *game =
        fair_build(&(fair_plan){.allocator = ledger_allocator(&accounts), .is_edited = is_edited});
    if (is_renumbered) fair_name(amble_game_world(game), "slime");
    const amble_defs *defs = amble_world_defs(amble_game_world(game));
    uint64_t hash = amble_game_hash(game);
    uint32_t count = amble_defs_count(defs);
    accounts.refused_request = accounts.requests + request;
    amble_status status = amble_save_load(game, saved.bytes, saved.size, NULL, NULL);
    bool was_refused = accounts.requests >= accounts.refused_request;
    assert_status(status, was_refused ? AMBLE_ERR_MEMORY : AMBLE_OK);
    if (was_refused) {
        assert_same(amble_game_hash(game), hash);
        assert_same(amble_defs_count(defs), count);
        assert_same(amble_name_find(defs, "ramp"), 0);
        assert_ok(amble_game_step(game, NULL));
        load_save(game, saved, NULL);
    }
    amble_game_destroy(game);
    assert_settled(&accounts);
    return was_refused;
}

TEST(each_allocation_may_fail) {
    static const struct {
        const char *name;
        bool is_edited, is_renumbered;
    } cases[] = {{"exact", false, false}, {"renumbered", false, true}, {"edited", true, false}};
    save saved = fair_save();
    for (size_t i = 0; i < COUNT(cases); i++) {
        size_t request = 0;
        do check_case("%s, request %zu", cases[i].name, ++request);
        while (load_short_of_memory(saved, cases[i].is_edited, cases[i].is_renumbered, request));
        assert_that(request > 50);
    }
    free(saved.bytes);
}

TEST(writing_allocates_nothing_and_stays_within_any_buffer) {
    ledger accounts = {0};
    amble_game *game = fair_build(&(fair_plan){.allocator = ledger_allocator(&accounts)});
    fair_play(game);
    size_t requests = accounts.requests;
    save saved = save_of(game);
    for (size_t room = 0; room < saved.size; room += room < 700 ? 7 : 499) {
        memset(saved.bytes, 0xee, saved.size);
        assert_same(amble_save_write(game, saved.bytes, room), saved.size);
        for (size_t at = room; at < saved.size; at++) assert_same(saved.bytes[at], 0xee);
    }
    assert_same(accounts.requests, requests);
    free(saved.bytes);
    amble_game_destroy(game);
}

TEST(null_and_misshapen_arguments_are_refused) {
    amble_game *game = fair_build(NULL);
    save saved = fair_save();
    amble_save_info info;
    assert_same(amble_save_write(NULL, saved.bytes, saved.size), 0);
    assert_same(amble_save_write(game, NULL, SIZE_MAX), amble_save_write(game, NULL, 0));
    assert_status(amble_save_load(NULL, saved.bytes, saved.size, NULL, NULL), AMBLE_ERR_VALUE);
    assert_refused(game, (save){NULL, 9}, NULL, AMBLE_ERR_VALUE, "bytes");
    assert_refused(game, (save){NULL, 0}, NULL, AMBLE_ERR_FORMAT, "empty");
    assert_refused(game, saved, &(amble_load_config){0}, AMBLE_ERR_VALUE, "size");
    assert_status(amble_save_get(NULL, 9, &info, sizeof info, NULL), AMBLE_ERR_VALUE);
    assert_status(amble_save_get(saved.bytes, saved.size, NULL, sizeof info, NULL),
                  AMBLE_ERR_VALUE);
    free(saved.bytes);
    amble_game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(every_prefix_is_cut_off),
        RUN(a_flipped_bit_in_any_byte_is_damage),
        RUN(more_bytes_after_the_end_are_damage),
        RUN(other_files_are_no_saves),
        RUN(a_save_of_another_level_names_both_in_plain_text),
        RUN(an_exact_load_refuses_an_edited_level_and_other_routes),
        RUN(each_allocation_may_fail),
        RUN(writing_allocates_nothing_and_stays_within_any_buffer),
        RUN(null_and_misshapen_arguments_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
