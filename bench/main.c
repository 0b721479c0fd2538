/* The benchmark's command line. */
#include "must.h"
#include "rows.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct request {
    trial_plan plan;
    bool rows[ROW_COUNT];
    bool any_row;
} request;

static void print_usage(void) {
    printf("usage: amble-bench [OPTION...] [ROW | TRIAL]...\n\n"
           "Runs the trials that the rows need, and every row if nothing is named.\n"
           "It exits with 1 if a target is missed that is not a time.\n\n"
           "  --runs N    times are medians of this many runs [3]\n"
           "  --ticks N   in each run [600]\n"
           "  --seed N    of the crowd [1]\n"
           "  --shrink N  divides the actors and the million triangles, for a quick check [1]\n"
           "\nrows:  ");
    for (int row = 0; row < ROW_COUNT; row++) printf(" %s", row_name(row));
    printf("\ntrials:");
    for (trial_id id = 0; id < TRIAL_COUNT; id++) printf(" %s", trial_name(id));
    putchar('\n');
}

static void read_option(const char *name, const char *text, trial_plan *plan) {
    const struct {
        const char *name;
        uint32_t *value, least, most;
    } options[] = {{"--runs", &plan->runs, 1, MOST_RUNS},
                   {"--ticks", &plan->ticks, SETTLING_TICKS + 1, 1000000},
                   {"--seed", &plan->seed, 0, UINT32_MAX},
                   {"--shrink", &plan->shrink, 1, 1000}};
    for (size_t i = 0; i < sizeof options / sizeof options[0]; i++) {
        if (strcmp(name, options[i].name) != 0) continue;
        char *end, range[64];
        long long value = strtoll(text, &end, 10);
        snprintf(range, sizeof range, "needs a whole number from %" PRIu32 " to %" PRIu32,
                 options[i].least, options[i].most);
        if (end == text || *end || value < options[i].least || value > options[i].most)
            give_up(name, range);
        *options[i].value = (uint32_t)value;
        return;
    }
    give_up(name, "there is no such option; try --help");
}

static void want_row(request *asked, int row) {
    asked->rows[row] = asked->any_row = true;
    asked->plan.trials |= row_trials(row);
}

static void read_name(const char *name, request *asked) {
    for (int row = 0; row < ROW_COUNT; row++) {
        if (strcmp(name, row_name(row)) != 0) continue;
        want_row(asked, row);
        return;
    }
    for (trial_id id = 0; id < TRIAL_COUNT; id++) {
        if (strcmp(name, trial_name(id)) != 0) continue;
        asked->plan.trials |= TRIAL_BIT(id);
        return;
    }
    give_up(name, "there is no such row or trial; try --help");
}

int main(int argc, char **argv) {
    request asked = {.plan = {.runs = 3, .ticks = 600, .seed = 1, .shrink = 1}};
    for (int i = 1; i < argc; i++) {
        const char *word = argv[i];
        if (strcmp(word, "--help") == 0) {
            print_usage();
            return EXIT_SUCCESS;
        }
        if (word[0] == '-') {
            read_option(word, ++i < argc ? argv[i] : "", &asked.plan);
        } else {
            read_name(word, &asked);
        }
    }
    if (!asked.plan.trials) {
        for (int row = 0; row < ROW_COUNT; row++) want_row(&asked, row);
    }

    const trial_plan *plan = &asked.plan;
    trial_results results = trials_run(plan);
    printf("\nruns: %" PRIu32 ", ticks: %" PRIu32 ", seed: %" PRIu32 "\n", plan->runs, plan->ticks,
           plan->seed);
    if (plan->shrink > 1)
        printf("Actors and the million are 1/%" PRIu32 " of what the names say.\n", plan->shrink);
    putchar('\n');
    trials_print(&results);
    if (!asked.any_row) return EXIT_SUCCESS;
    putchar('\n');
    return rows_print(asked.rows, &results) ? EXIT_SUCCESS : EXIT_FAILURE;
}
