#include "fuzz.h"

#include <amble/amble.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void fuzz_abort(const char *condition, const char *file, int line) {
    fprintf(stderr, "%s:%d: this does not hold: %s\n", file, line, condition);
    abort();
}

bool fuzz_succeeded(amble_status status, const amble_error *error) {
    if (status == AMBLE_OK) return true;
    fuzz_require(error->status == status);
    fuzz_require(error->cause[0] && memchr(error->cause, 0, sizeof error->cause));
    return false;
}

static void take_warning(void *user, const amble_error *warning) {
    (void)user;
    fuzz_require(warning->cause[0]);
}

void fuzz_level(const uint8_t *data, size_t size, const char *path) {
    bundle files = {data, size, path};
    amble_level_config config = bundle_config(&files);
    amble_level *level;
    amble_error error = {0};
    if (!fuzz_succeeded(amble_level_load(path, &config, &level, &error), &error)) return;

    amble_level_review(level, take_warning, NULL);
    amble_world *world;
    fuzz_require(amble_level_create_world(level, NULL, &world) == AMBLE_OK);
    for (int tick = 0; tick < 3; tick++) amble_world_step(world);
    amble_world_destroy(world);
    amble_level_destroy(level);
}
