/* The exported island, and the level that docs/first-level.md builds beside it. */
#include "program.h"

#include <stdlib.h>
#include <string.h>

static int export_island(void **fixture) {
    return scratch_enter(fixture) || run_amble("export my-game").status;
}

static void assert_no_warnings(const char *check) {
    assert_text(json_at(lines_of(check), "0.warnings"), "[]");
}

/* The next block that `fence` opens, or null. `at` moves past it. */
static const char *next_block(const char **at, const char *fence, size_t *length) {
    const char *start = strstr(*at, fence);
    if (!start) return NULL;
    start += strlen(fence);
    *at = strstr(start, "```");
    assert_that(*at);
    *length = (size_t)(*at - start);
    return start;
}

/* As the guide says: an array grows by the step's things, and any other key is set. */
static void add_step(json_t *level, const char *text, size_t length) {
    json_error_t error;
    json_t *step = json_loadb(text, length, JSON_REJECT_DUPLICATES, &error), *value;
    if (!step) fail_with("line %d of the step: %s", error.line, error.text);
    const char *key;
    json_object_foreach(step, key, value) {
        if (json_array_extend(json_object_get(level, key), value) != 0)
            json_object_set(level, key, value);
    }
    json_decref(step);
}

TEST(the_island_has_no_warnings) {
    assert_no_warnings("check --json my-game/island.json");
}

TEST(walking_on_into_the_sea_hurts_at_most_twice_a_second) {
    static const char script[] = "1 0 teleport -20 0.6 18.7\n2 0 down Down\n";
    write_bytes("sea.keys", script, strlen(script));
    const char *hurts = strstr(run_amble("run --input sea.keys --ticks 600").out, "hurt ");
    assert_that(hurts);
    assert_that(strtol(hurts + strlen("hurt "), NULL, 10) <= 20);
}

TEST(the_playthrough_takes_no_short_cuts) {
    static const char *const verbs[] = {"down ", "up ", "tap ", "stick ", "expect_"};
    char *script = read_text("my-game/playthrough.keys");
    for (char *line = strtok(script, "\n"); line; line = strtok(NULL, "\n")) {
        const char *verb = line + strspn(line, "0123456789 -");
        bool allowed = *line == '#';
        for (size_t i = 0; i < COUNT(verbs); i++)
            allowed |= strncmp(verb, verbs[i], strlen(verbs[i])) == 0;
        if (!allowed) fail_with("no player could do this: %s", line);
    }
    free(script);
}

TEST(each_step_of_the_guide_is_a_clean_level_and_its_script_wins) {
    char *guide = read_text(SOURCE_DIR "/docs/first-level.md");
    json_t *level = json_object();
    const char *at = guide, *block;
    size_t length, steps = 0;
    while ((block = next_block(&at, "```json\n", &length)) != NULL) {
        check_case("step %zu", ++steps);
        add_step(level, block, length);
        assert_same(json_dump_file(level, "my-game/first.json", 0), 0);
        assert_no_warnings("check --json my-game/first.json");
    }
    json_decref(level);
    assert_that(steps > 1);

    block = next_block(&at, "```text\n", &length);
    assert_that(block);
    write_bytes("first.keys", block, length);
    outcome run = run_amble("run my-game/first.json --input first.keys");
    assert_text(run.err, "");
    assert_has(run.out, "cutscene_end 1");
    free(guide);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RUN(the_island_has_no_warnings),
        RUN(walking_on_into_the_sea_hurts_at_most_twice_a_second),
        RUN(the_playthrough_takes_no_short_cuts),
        RUN(each_step_of_the_guide_is_a_clean_level_and_its_script_wins),
    };
    return cmocka_run_group_tests(tests, export_island, scratch_leave);
}
