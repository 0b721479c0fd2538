/* A seat's rebindings. What was read must be written in a form that reads back the same. */
#include "fuzz.h"

#include <amble/amble.h>

#include <stdlib.h>
#include <string.h>

static char *written(const amble_world *world, amble_id seat, const amble_level *level) {
    size_t length;
    fuzz_require(amble_bindings_write(world, seat, level, NULL, 0, &length, NULL) == AMBLE_OK);
    char *text = malloc(length + 1);
    fuzz_require(text &&
                 !amble_bindings_write(world, seat, level, text, length + 1, &length, NULL));
    return text;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char json[] = "{\"amble\": 1, \"keymaps\": {\"boat\": {}},"
                               " \"actors\": [{\"position\": [0, 0, 0], \"seat\": 0}]}";
    amble_level *level;
    amble_world *world;
    fuzz_require(amble_level_parse(json, strlen(json), "a.json", NULL, &level, NULL) == AMBLE_OK);
    fuzz_require(amble_level_create_world(level, NULL, &world) == AMBLE_OK);
    amble_id seat = amble_seat_find(world, 0);
    amble_error error = {0};
    amble_status status = amble_bindings_read(world, seat, level, (const char *)data, size, &error);
    uint32_t count = amble_seat_rebindings(world, seat, NULL, 0);
    if (fuzz_succeeded(status, &error)) {
        char *text = written(world, seat, level);
        fuzz_require(amble_bindings_read(world, seat, level, text, strlen(text), NULL) == AMBLE_OK);
        fuzz_require(amble_seat_rebindings(world, seat, NULL, 0) == count);
        free(text);
    } else {
        fuzz_require(count == 0);
    }
    amble_world_destroy(world);
    amble_level_destroy(level);
    return 0;
}
