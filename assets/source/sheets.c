#include "sheets.h"

#include "base/fail.h"

#include <stdio.h>
#include <stdlib.h>

/* Like pictures side by side compress well, and this many fit any GPU's textures. */
enum { MOST_COLUMNS = 16 };

typedef struct animation {
    const char *sheet, *state;
    int first_frame, frames, directions, paper;
} animation;

static animation read_animation(const char *sheet, const char *state, json_t *entry) {
    animation a = {.sheet = sheet, .state = state};
    json_error_t error;
    if (json_unpack_ex(entry, &error, 0, "{s:i, s:i, s:i, s?b}", "first_frame", &a.first_frame,
                       "frames", &a.frames, "directions", &a.directions, "paper", &a.paper)) {
        fail(state, error.text);
    }
    if (a.directions != 1 && a.directions != (a.paper ? 2 : 5)) {
        fail(state, "the painter draws 1 or 5 directions, or a paper front and back");
    }
    if (a.first_frame < 0 || a.frames < 1 || a.frames % a.directions) {
        fail(state, "its frames must start at 0 or later, and be a multiple of its directions");
    }
    return a;
}

/* The side views are turned a little to the viewer, so that both eyes show. */
static float yaw_of(const animation *a, int run) {
    static const float up_to_down[5] = {180, 132, 74, 38, 0}, front_and_back[2] = {32, 140};
    return a->paper ? front_and_back[run] : a->directions == 5 ? up_to_down[run] : 0;
}

static void paint_animation(canvas *c, image *sheet, const animation *a, subject *draw) {
    int width = c->width / CANVAS_SAMPLES, height = c->height / CANVAS_SAMPLES;
    int columns = sheet->width / width, pictures = a->frames / a->directions;
    for (int i = 0; i < a->frames; i++) {
        int frame = a->first_frame + i, picture = i % pictures;
        moment m = {a->state, picture, pictures, 360 * (float)picture / (float)pictures,
                    yaw_of(a, i / pictures)};
        draw(c, turn(canvas_begin(c), m.yaw), &m);
        if (!canvas_finish(c, sheet, frame % columns * width, frame / columns * height)) {
            fprintf(stderr, "%s: warning: its cell cuts off frame %d\n", a->sheet, frame);
        }
    }
}

static canvas read_canvas(const char *name, json_t *layout) {
    int width, height;
    double x, y, scale;
    json_error_t error;
    if (json_unpack_ex(layout, &error, 0, "{s:[ii], s:[FF], s:F}", "cell", &width, &height,
                       "anchor", &x, &y, "pixels_per_unit", &scale)) {
        fail(name, error.text);
    }
    if (width < 1 || height < 1 || width > 2048 || height > 2048) {
        fail(name, "a cell's sides must be from 1 to 2048");
    }
    canvas c = {.width = width * CANVAS_SAMPLES,
                .height = height * CANVAS_SAMPLES,
                .anchor_x = (float)x * CANVAS_SAMPLES,
                .anchor_y = (float)y * CANVAS_SAMPLES,
                .scale = (float)scale * CANVAS_SAMPLES};
    c.samples = allocate(c.width * c.height, sizeof(sample));
    return c;
}

image sheet_paint(const char *name, json_t *layout, subject *draw) {
    canvas c = read_canvas(name, layout);
    json_t *entries = json_object_get(layout, "animations"), *entry;
    animation *animations = allocate((int)json_object_size(entries) + 1, sizeof *animations);
    int count = 0, frames = 1;
    const char *state;
    json_object_foreach(entries, state, entry) {
        animation a = read_animation(name, state, entry);
        if (a.first_frame + a.frames > frames) frames = a.first_frame + a.frames;
        animations[count++] = a;
    }
    if (!count) animations[count++] = (animation){name, "stand", .frames = 1, .directions = 1};
    int columns = frames < MOST_COLUMNS ? frames : MOST_COLUMNS;
    image sheet = image_make(columns * c.width / CANVAS_SAMPLES,
                             (frames + columns - 1) / columns * c.height / CANVAS_SAMPLES);
    for (int i = 0; i < count; i++) paint_animation(&c, &sheet, &animations[i], draw);
    free(animations);
    free(c.samples);
    return sheet;
}
