#include "seeds.h"

#include "check.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct trial {
    void (*property)(uint64_t seed);
    uint64_t seed;
    char name[128];
} trial;

static uint64_t setting(const char *name, uint64_t otherwise) {
    const char *text = getenv(name);
    return text ? strtoull(text, NULL, 10) : otherwise;
}

static void run_trial(void **fixture) {
    const trial *t = *fixture;
    t->property(t->seed);
}

int run_seeds(const char *name, void (*property)(uint64_t seed)) {
    uint64_t first = setting("AMBLE_FIRST_SEED", 1);
    size_t count = setting("AMBLE_SEEDS", 16);
    trial *trials = calloc(count, sizeof *trials);
    struct CMUnitTest *tests = calloc(count, sizeof *tests);
    assert_that(count && trials && tests);
    for (size_t i = 0; i < count; i++) {
        trials[i] = (trial){.property = property, .seed = first + i};
        snprintf(trials[i].name, sizeof trials[i].name, "%s, seed %" PRIu64, name, first + i);
        tests[i] =
            (struct CMUnitTest){trials[i].name, run_trial, check_forget_case, NULL, &trials[i]};
    }
    int failures = _cmocka_run_group_tests(name, tests, count, NULL, NULL);
    free(tests);
    free(trials);
    return failures;
}
