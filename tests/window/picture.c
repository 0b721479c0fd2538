#include "picture.h"

#include "check.h"

#include <math.h>
#include <png.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>

extern char **environ;

/* In the test's working directory, where a failure leaves them to be looked at. */
#define LEVEL "picture.json"
#define SCRIPT "picture.keys"
#define SCREENSHOT "picture.png"

static void write_inputs(shot setup) {
    FILE *level = fopen(LEVEL, "w"), *script = fopen(SCRIPT, "w");
    assert_that(level && script);
    double pitch = setup.pitch * acos(-1) / 180;
    fprintf(level,
            "{\"amble\": 1, \"camera\": {\"pitch\": %d, \"height\": %f, \"distance\": %f,\n"
            " \"field_of_view\": 13}, %s,\n"
            " \"actors\": [{\"name\": \"hero\", \"position\": [0, 0, 0], \"seat\": 0%s}]}\n",
            setup.pitch, 1 + 28 * sin(pitch), 28 * cos(pitch), setup.ground,
            setup.hero ? setup.hero : "");
    fputs(setup.script ? setup.script : "", script);
    assert_same(fclose(level), 0);
    assert_same(fclose(script), 0);
}

static void run_program(int tick_count) {
    char size[32], ticks[32];
    snprintf(size, sizeof size, "%dx%d", PICTURE_WIDTH, PICTURE_HEIGHT);
    snprintf(ticks, sizeof ticks, "%d", tick_count);
    char *arguments[] = {AMBLE_PROGRAM, "play",   LEVEL, "--input",      SCRIPT,     "--ticks",
                         ticks,         "--size", size,  "--screenshot", SCREENSHOT, NULL};
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    pid_t child;
    int status;
    assert_same(posix_spawn(&child, AMBLE_PROGRAM, NULL, NULL, arguments, environ), 0);
    assert_same(waitpid(child, &status, 0), child);
    assert_same(status, 0);
}

picture *picture_take(shot setup) {
    write_inputs(setup);
    remove(SCREENSHOT);
    run_program(setup.ticks);
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_that(png_image_begin_read_from_file(&image, SCREENSHOT));
    assert_same(image.width, PICTURE_WIDTH);
    assert_same(image.height, PICTURE_HEIGHT);
    image.format = PNG_FORMAT_RGB;
    picture *taken = malloc(sizeof *taken);
    assert_that(taken && png_image_finish_read(&image, NULL, taken, 0, NULL));
    return taken;
}
