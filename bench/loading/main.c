/* Times the loading of a large Tiled map, and of one with ten times its cells and objects. */
#include "bare.h"
#include "clock.h"
#include "must.h"

#include <amble/amble.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_RUNS = 99 };

#ifdef __APPLE__
#define RSS_PER_MIB (1024.0 * 1024)
#else
#define RSS_PER_MIB 1024.0
#endif

typedef struct cost {
    double milliseconds, mebibytes;
    uint32_t tiles;
} cost;

/* Returns how many tiles it found. */
typedef uint32_t job(const map_plan *plan);

static uint32_t write_map(const map_plan *plan) {
    map_write(plan);
    return map_tiles(plan);
}

/* Up to the end of the first tick, which builds the index over the solids. */
static uint32_t load_map(const map_plan *plan) {
    amble_level *level;
    amble_world *world;
    amble_error error;
    char text[1024];
    if (amble_level_load(plan->path, NULL, &level, &error) != AMBLE_OK) {
        give_up("cannot load", amble_error_format(&error, text, sizeof text));
    }
    if (amble_level_create_world(level, NULL, &world) || amble_world_step(world)) {
        give_up(plan->path, "its world cannot be started");
    }
    amble_level_source source;
    amble_level_get_source(level, &source, sizeof source);
    if (source.objects != map_objects(plan)) give_up(plan->path, "objects were lost");
    return source.tiles;
}

/* In a process of its own, so that neither its peak nor its heap carries over to the next. */
static cost measure(job *work, const map_plan *plan) {
    int ends[2];
    fflush(stdout);
    pid_t child = pipe(ends) == 0 ? fork() : -1;
    if (child < 0) give_up("cannot go on", "no process can be started");
    cost spent = {0};
    if (child == 0) {
        struct rusage before, after;
        getrusage(RUSAGE_SELF, &before);
        double start = processor_time();
        spent.tiles = work(plan);
        spent.milliseconds = (processor_time() - start) / 1e6;
        getrusage(RUSAGE_SELF, &after);
        spent.mebibytes = (double)(after.ru_maxrss - before.ru_maxrss) / RSS_PER_MIB;
        _exit(write(ends[1], &spent, sizeof spent) != sizeof spent);
    }
    close(ends[1]);
    if (read(ends[0], &spent, sizeof spent) != sizeof spent) give_up(plan->path, "the run failed");
    close(ends[0]);
    waitpid(child, NULL, 0);
    return spent;
}

static int compare_times(const void *a, const void *b) {
    double first = ((const cost *)a)->milliseconds, second = ((const cost *)b)->milliseconds;
    return (first > second) - (first < second);
}

static cost median(cost *costs, uint32_t count) {
    qsort(costs, count, sizeof *costs, compare_times);
    return costs[count / 2];
}

/* All four are taken in turn, so that a busy spell does not fall on one of them. */
static void print_form(map_form form, uint32_t side, uint32_t runs) {
    static const char *const names[] = {"csv", "zlib", "json"};
    char paths[2][32];
    map_plan plans[2];
    uint32_t tiles[2];
    for (int big = 0; big < 2; big++) {
        plans[big] = (map_plan){paths[big], form, big ? (uint32_t)lround(side * sqrt(10)) : side};
        snprintf(paths[big], sizeof paths[big], "%s-%u.%s", names[form], plans[big].side,
                 form == MAP_JSON ? "tmj" : "tmx");
        tiles[big] = measure(write_map, &plans[big]).tiles;
    }
    cost own[2][MOST_RUNS], bare[2][MOST_RUNS];
    for (uint32_t run = 0; run < runs; run++) {
        for (int big = 0; big < 2; big++) {
            own[big][run] = measure(load_map, &plans[big]);
            bare[big][run] = measure(bare_parse, &plans[big]);
            if (own[big][run].tiles != tiles[big] || bare[big][run].tiles != tiles[big]) {
                give_up(paths[big], "tiles were lost");
            }
        }
    }
    for (int big = 0; big < 2; big++) {
        cost ours = median(own[big], runs), theirs = median(bare[big], runs);
        cost small = median(own[0], runs);
        printf("%-14s %8u %8u %8.1f %7.1f %8.1f %7.1f", paths[big], tiles[big],
               map_objects(&plans[big]), ours.milliseconds, ours.mebibytes, theirs.milliseconds,
               ours.milliseconds / theirs.milliseconds);
        if (big) {
            printf(" %7.1f %7.1f", ours.milliseconds / small.milliseconds,
                   ours.mebibytes / small.mebibytes);
        }
        putchar('\n');
    }
}

static uint32_t number_from(const char *text, long least, long most, const char *usage) {
    char *end;
    long value = strtol(text, &end, 10);
    if (*end || value < least || value > most) give_up("usage", usage);
    return (uint32_t)value;
}

int main(int argc, char **argv) {
    static const char usage[] = "amble-bench-loading [--runs 1..99] [--side 8..512]";
    uint32_t runs = 5, side = 256;
    for (int i = 1; i < argc; i += 2) {
        const char *value = i + 1 < argc ? argv[i + 1] : "";
        if (strcmp(argv[i], "--runs") == 0) {
            runs = number_from(value, 1, MOST_RUNS, usage);
        } else if (strcmp(argv[i], "--side") == 0) {
            side = number_from(value, 8, 512, usage);
        } else {
            give_up("usage", usage);
        }
    }
    printf("%-14s %8s %8s %8s %7s %8s %7s %7s %7s\n", "map", "tiles", "objects", "ms", "MiB",
           "bare ms", "x bare", "x time", "x MiB");
    for (map_form form = 0; form < MAP_FORMS; form++) print_form(form, side, runs);
    return EXIT_SUCCESS;
}
