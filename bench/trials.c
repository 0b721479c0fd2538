#include "trials.h"

#include "must.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static const struct trial {
    const char *name;
    uint32_t actors;
    bool bullet, scalar, two_threads, collide, idle, million;
} trials[TRIAL_COUNT] = {
    [TRIAL_BULLET] = {"bullet", 1000, .bullet = true},
    [TRIAL_1K] = {"1k", .actors = 1000},
    [TRIAL_1K_SCALAR] = {"1k-scalar", 1000, .scalar = true},
    [TRIAL_1K_IDLE] = {"1k-idle", 1000, .idle = true},
    [TRIAL_1K_MILLION] = {"1k-million", 1000, .million = true},
    [TRIAL_10K] = {"10k", .actors = 10000},
    [TRIAL_10K_THREADS] = {"10k-threads", 10000, .two_threads = true},
    [TRIAL_10K_COLLIDE] = {"10k-collide", 10000, .collide = true},
    [TRIAL_10K_MILLION] = {"10k-million", 10000, .million = true},
    [TRIAL_100K] = {"100k", .actors = 100000},
};

const char *trial_name(trial_id id) {
    return trials[id].name;
}

static measurement run_once(const struct trial *trial, const trial_plan *plan) {
    crowd *scene = crowd_create((crowd_recipe){
        .actors = trial->actors / plan->shrink,
        .ticks = plan->ticks,
        .seed = plan->seed,
        .triangles = trial->million ? 1000000 / plan->shrink : CROWD_TRIANGLES,
        .collide = trial->collide,
        .idle = trial->idle,
    });
    const mover *subject = &mover_amble;
    if (trial->bullet) subject = &mover_bullet;
    if (trial->scalar) subject = mover_amble_scalar();
    measurement out = measure(subject, scene, trial->two_threads ? 2 : 1);
    crowd_destroy(scene);
    return out;
}

trial_results trials_run(const trial_plan *plan) {
    measurement(*runs)[MOST_RUNS] = must_allocate(TRIAL_COUNT, sizeof *runs);
    for (uint32_t run = 0; run < plan->runs; run++) {
        fprintf(stderr, "run %" PRIu32 " of %" PRIu32 ":", run + 1, plan->runs);
        for (trial_id id = 0; id < TRIAL_COUNT; id++) {
            if (!(plan->trials & TRIAL_BIT(id))) continue;
            fprintf(stderr, " %s", trials[id].name);
            runs[id][run] = run_once(&trials[id], plan);
        }
        fputc('\n', stderr);
    }
    trial_results results = {.trials = plan->trials};
    for (trial_id id = 0; id < TRIAL_COUNT; id++) results.of[id] = median_of(runs[id], plan->runs);
    free(runs);
    return results;
}

void trials_print(const trial_results *results) {
    printf("%-12s %19s\n", "", "ns per actor-tick");
    printf("%-12s %9s %9s %9s %9s %5s  %s\n", "trial", "processor", "wall", "distance", "grounded",
           "lost", "hash");
    for (trial_id id = 0; id < TRIAL_COUNT; id++) {
        if (!(results->trials & TRIAL_BIT(id))) continue;
        const measurement *result = &results->of[id];
        char processor[32] = "-", hash[32] = "-";
        if (!trials[id].two_threads)
            snprintf(processor, sizeof processor, "%.1f", result->times[TIME_MEAN]);
        if (!trials[id].bullet) snprintf(hash, sizeof hash, "%016" PRIx64, result->account.hash);
        printf("%-12s %9s %9.1f %9.4f %8.1f%% %5" PRIu32 "  %s\n", trials[id].name, processor,
               result->times[TIME_WALL], result->distance, 100 * result->grounded, result->lost,
               hash);
    }
}
