#include "rows.h"

#include <math.h>
#include <stdio.h>

enum { TIMES_FASTER_THAN_BULLET = 50 };

typedef struct report {
    const measurement *of; /* by trial_id */
    double least_base;     /* the target time; 0 if Bullet has not run */
    const char *heading;   /* the row's name, until its first line is out */
    bool sound;
} report;

typedef enum bound { NO_TARGET, AT_LEAST, AT_MOST, UNDER } bound;

static void print_line(report *out, const char *what, const char *figure, const char *target,
                       const char *verdict) {
    printf("%-9s %-46s %10s", out->heading, what, figure);
    if (*target) printf("  %-13s %s", target, verdict);
    putchar('\n');
    out->heading = "";
}

/* Returns whether the target is met. */
static bool print_figure(report *out, const char *what, int decimals, double value, bound kind,
                         double limit) {
    static const char *const words[] = {"", "at least", "at most", "under"};
    const bool met[] = {true, value >= limit, value <= limit, value < limit};
    char figure[32], target[32] = "";
    snprintf(figure, sizeof figure, "%.*f", decimals, value);
    if (kind != NO_TARGET) snprintf(target, sizeof target, "%s %g", words[kind], limit);
    print_line(out, what, figure, target, met[kind] ? "met" : "MISSED");
    return met[kind];
}

static void print_note(report *out, const char *what, int decimals, double value) {
    print_figure(out, what, decimals, value, NO_TARGET, 0);
}

/* Unlike a time, a fact is the same on a busy machine, so missing its target fails the run. */
static void print_fact(report *out, const char *what, int decimals, double value, bound kind,
                       double limit) {
    out->sound &= print_figure(out, what, decimals, value, kind, limit);
}

static void print_hashes(report *out, const char *what, trial_id one, trial_id other) {
    bool same = out->of[one].account.hash == out->of[other].account.hash;
    print_line(out, what, same ? "the same" : "different", "the same", same ? "met" : "MISSED");
    out->sound &= same;
}

static double time_of(const report *out, trial_id id, timing which) {
    return out->of[id].times[which];
}

/* A base that beats the target time counts as that time, or a gain in it would miss this row. */
static void print_ratio(report *out, const char *what, double time, double base, double limit) {
    print_figure(out, what, 2, time / fmax(base, out->least_base), AT_MOST, limit);
    if (base < out->least_base) print_note(out, "  against the base as measured", 2, time / base);
}

static void print_slowdown(report *out, const char *what, trial_id id, trial_id base) {
    print_ratio(out, what, time_of(out, id, TIME_MEAN), time_of(out, base, TIME_MEAN), 1.5);
}

static void speed_row(report *out) {
    const measurement *amble = &out->of[TRIAL_1K], *bullet = &out->of[TRIAL_BULLET];
    print_figure(out, "times faster than Bullet", 1,
                 bullet->times[TIME_MEAN] / amble->times[TIME_MEAN], AT_LEAST,
                 TIMES_FASTER_THAN_BULLET);
    print_fact(out, "distance, % off Bullet's", 1,
               100 * fabs(amble->distance / bullet->distance - 1), AT_MOST, 10);
    print_fact(out, "grounded share, points off Bullet's", 1,
               100 * fabs(amble->grounded - bullet->grounded), AT_MOST, 5);
    print_fact(out, "actors lost", 0, amble->lost, AT_MOST, 0);
}

static void scale_row(report *out) {
    print_slowdown(out, "10,000 actors against 1,000", TRIAL_10K, TRIAL_1K);
    print_slowdown(out, "100,000 actors against 1,000", TRIAL_100K, TRIAL_1K);
}

static void collide_row(report *out) {
    print_slowdown(out, "10,000 that push against 10,000 that do not", TRIAL_10K_COLLIDE,
                   TRIAL_10K);
}

static void threads_row(report *out) {
    print_figure(out, "times faster on two, by the wall clock", 2,
                 time_of(out, TRIAL_10K, TIME_WALL) / time_of(out, TRIAL_10K_THREADS, TIME_WALL),
                 AT_LEAST, 1.7);
    print_hashes(out, "hash on two and on one", TRIAL_10K_THREADS, TRIAL_10K);
}

static void simd_row(report *out) {
    print_hashes(out, "hash of the scalar and the vector core", TRIAL_1K_SCALAR, TRIAL_1K);
    print_note(out, "times faster with vectors", 2,
               time_of(out, TRIAL_1K_SCALAR, TIME_MEAN) / time_of(out, TRIAL_1K, TIME_MEAN));
}

static void print_spike(report *out, const char *what, trial_id id) {
    print_ratio(out, what, time_of(out, id, TIME_SLOW_TICK), time_of(out, id, TIME_MEDIAN_TICK), 2);
}

static void spikes_row(report *out) {
    print_spike(out, "99th percentile against the median tick, 1,000", TRIAL_1K);
    print_spike(out, "the same, 10,000 actors", TRIAL_10K);
}

static void standing_row(report *out) {
    double standing = time_of(out, TRIAL_1K_IDLE, TIME_SETTLED);
    print_ratio(out, "standing against walking, once landed", standing,
                time_of(out, TRIAL_1K, TIME_SETTLED), 0.2);
    print_note(out, "ns per actor-tick, standing", 1, standing);
}

static void memory_row(report *out) {
    const mover_account *account = &out->of[TRIAL_10K].account;
    print_fact(out, "bytes of state per actor with its seat", 1, account->state_per_actor, UNDER,
               512);
    print_note(out, "bytes allocated per actor with its seat", 1, account->allocated_per_actor);
    print_fact(out, "bytes of the whole level per triangle", 1, account->level_per_triangle, UNDER,
               128);
    print_fact(out, "allocations in steps", 0, account->step_allocations, AT_MOST, 0);
    print_note(out, "allocations in calls for keys and sticks", 0, account->input_allocations);
}

static void snapshot_row(report *out) {
    const mover_account *account = &out->of[TRIAL_1K].account;
    double copy = account->copy_time;
    print_note(out, "microseconds to memcpy the state of 1,000", 1, copy / 1000);
    print_figure(out, "taking one against that", 2, account->take_time / copy, AT_MOST, 2);
    print_figure(out, "restoring one against that", 2, account->restore_time / copy, AT_MOST, 2);
    print_note(out, "hashing against that", 2, account->hash_time / copy);
}

static void million_row(report *out) {
    const mover_account *account = &out->of[TRIAL_1K_MILLION].account;
    print_figure(out, "seconds to index the triangles", 2, account->index_seconds, UNDER, 1);
    print_slowdown(out, "1,000 actors against the usual hills", TRIAL_1K_MILLION, TRIAL_1K);
    print_slowdown(out, "10,000 actors against the usual hills", TRIAL_10K_MILLION, TRIAL_10K);
    print_note(out, "bytes of the whole level per triangle", 1, account->level_per_triangle);
}

#define WITH(name) TRIAL_BIT(TRIAL_##name)

static const struct row {
    const char *name;
    void (*print)(report *out);
    trial_set trials;
} rows[ROW_COUNT] = {
    {"speed", speed_row, WITH(BULLET) | WITH(1K)},
    {"scale", scale_row, WITH(1K) | WITH(10K) | WITH(100K)},
    {"collide", collide_row, WITH(10K) | WITH(10K_COLLIDE)},
    {"threads", threads_row, WITH(10K) | WITH(10K_THREADS)},
    {"simd", simd_row, WITH(1K) | WITH(1K_SCALAR)},
    {"spikes", spikes_row, WITH(1K) | WITH(10K)},
    {"standing", standing_row, WITH(1K) | WITH(1K_IDLE)},
    {"memory", memory_row, WITH(10K)},
    {"snapshot", snapshot_row, WITH(1K)},
    {"million", million_row, WITH(1K) | WITH(10K) | WITH(1K_MILLION) | WITH(10K_MILLION)},
};

const char *row_name(int row) {
    return rows[row].name;
}

trial_set row_trials(int row) {
    return rows[row].trials;
}

bool rows_print(const bool wanted[ROW_COUNT], const trial_results *results) {
    report out = {.of = results->of, .heading = "row", .sound = true};
    if (results->trials & WITH(BULLET)) {
        out.least_base = time_of(&out, TRIAL_BULLET, TIME_MEAN) / TIMES_FASTER_THAN_BULLET;
        printf("The target time is %.1f ns. Threads aside, no base counts as less.\n\n",
               out.least_base);
    } else {
        printf("Bullet has not run, so every base counts as measured.\n\n");
    }
    print_line(&out, "measure", "figure", "target", "verdict");
    for (int row = 0; row < ROW_COUNT; row++) {
        out.heading = rows[row].name;
        if (wanted[row]) rows[row].print(&out);
    }
    return out.sound;
}
