#include "measure.h"

#include "clock.h"
#include "must.h"

#include <math.h>
#include <stdlib.h>

/* Reading every actor of a large crowd would warm the cache for its next tick. */
enum { MOST_WATCHED = 1000 };

static int ascending(const void *left, const void *right) {
    double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

/* By nearest rank. Sorts `values`. */
static double percentile(double *values, size_t count, size_t percent) {
    qsort(values, count, sizeof *values, ascending);
    return values[(count * percent + 99) / 100 - 1];
}

static double mean(const double *values, size_t count) {
    double sum = 0;
    for (size_t i = 0; i < count; i++) sum += values[i];
    return sum / (double)count;
}

static void summarise_ticks(double *ticks, size_t count, measurement *out) {
    double *settled = ticks + SETTLING_TICKS;
    size_t settled_count = count - SETTLING_TICKS;
    out->times[TIME_MEAN] = mean(ticks, count);
    out->times[TIME_SETTLED] = mean(settled, settled_count);
    out->times[TIME_MEDIAN_TICK] = percentile(settled, settled_count, 50);
    out->times[TIME_SLOW_TICK] = percentile(settled, settled_count, 99);
}

static void watch(mover_pose now, amble_vec3 *before, const crowd *scene, measurement *sums) {
    float abyss = scene->lowest - scene->rules.height;
    sums->distance += hypotf(now.feet.x - before->x, now.feet.z - before->z);
    sums->grounded += now.grounded;
    sums->lost += before->y >= abyss && !(now.feet.y >= abyss);
    *before = now.feet;
}

measurement measure(const mover *subject, const crowd *scene, uint32_t threads) {
    uint32_t actors = scene->recipe.actors, ticks = scene->recipe.ticks;
    uint32_t watched = actors < MOST_WATCHED ? actors : MOST_WATCHED;
    amble_vec3 *places = must_allocate(watched, sizeof *places);
    for (uint32_t i = 0; i < watched; i++) places[i] = scene->starts[i];
    double *tick_times = must_allocate(ticks, sizeof *tick_times);
    measurement out = {0};

    void *self = subject->create(scene, threads);
    for (uint32_t tick = 0; tick < ticks; tick++) {
        size_t first = scene->first_input[tick], end = scene->first_input[tick + 1];
        double wall_start = wall_time(), start = processor_time();
        subject->tick(self, scene->inputs + first, end - first);
        tick_times[tick] = (processor_time() - start) / actors;
        out.times[TIME_WALL] += (wall_time() - wall_start) / actors / ticks;
        for (uint32_t i = 0; i < watched; i++)
            watch(subject->pose(self, i), &places[i], scene, &out);
    }
    if (subject->account) out.account = subject->account(self);
    subject->destroy(self);

    summarise_ticks(tick_times, ticks, &out);
    out.distance /= (double)watched * ticks;
    out.grounded /= (double)watched * ticks;
    free(tick_times);
    free(places);
    return out;
}

measurement median_of(const measurement *runs, uint32_t count) {
    measurement out = runs[0];
    double values[MOST_RUNS];
    for (int time = 0; time < TIME_COUNT; time++) {
        for (uint32_t i = 0; i < count; i++) values[i] = runs[i].times[time];
        out.times[time] = percentile(values, count, 50);
    }
    for (uint32_t i = 0; i < count; i++) values[i] = runs[i].account.index_seconds;
    out.account.index_seconds = percentile(values, count, 50);
    return out;
}
