#include "reviewing.h"

#include <stdio.h>
#include <string.h>

static char findings[1 << 13];

static void note(void *user, const amble_error *warning) {
    (void)user;
    size_t length = strlen(findings);
    snprintf(findings + length, sizeof findings - length, "%s\n", message_of(warning));
}

const char *findings_in(const char *members) {
    char json[1 << 12];
    assert_that(snprintf(json, sizeof json, "{`amble`: 1, %s}", members) < (int)sizeof json);
    loaded game = load_json(json);
    findings[0] = '\0';
    assert_ok(amble_level_review(game.level, note, NULL));
    unload(&game);
    return findings;
}

void assert_cases(const review_case *cases, size_t count) {
    for (size_t i = 0; i < count; i++) {
        check_case("%s", cases[i].name);
        const char *found = findings_in(cases[i].members);
        if (!cases[i].finding) {
            assert_text(found, "");
            continue;
        }
        assert_has(found, cases[i].finding);
        assert_text(strchr(found, '\n'), "\n");
    }
}
