#include "import/sheets/art.h"

#include "io/files/level_files.h"

enum { SOLID_ALPHA = 128, HARD_EDGE_LEVELS = 12, UNROLLED_LIMIT = 1024 };

void amio_art_free(amio_art *art) {
    amio_list *lists[] = {&art->files, &art->frames, &art->steps, &art->runs};
    for (size_t i = 0; i < sizeof lists / sizeof lists[0]; i++) amio_list_free(lists[i]);
}

bool amio_art_fail(amio_art *art, amble_status status, uint32_t line, const char *format, ...) {
    if (amio_failed(art->builder)) return false;
    va_list arguments;
    va_start(arguments, format);
    amio_fail_v(&art->builder->error, status, art->builder->path, line, format, arguments);
    va_end(arguments);
    return false;
}

static bool spend(amio_art *art, uint64_t *spent, uint64_t pixels, const char *what) {
    *spent += pixels;
    return *spent <= AMIO_SHEET_PIXEL_LIMIT ||
           amio_art_fail(art, AMBLE_ERR_VALUE, 0, "a sheet's %s can have %d pixels at most", what,
                         AMIO_SHEET_PIXEL_LIMIT);
}

bool amio_art_afford(amio_art *art, uint64_t pixels) {
    return spend(art, &art->pixels_decoded, pixels, "pictures");
}

bool amio_art_decode(amio_art *art, const char *path, amble_image *out) {
    amio_builder *builder = art->builder;
    *out = (amble_image){0};
    return !amio_failed(builder) &&
           amio_level_measure(builder->level, path, out, &builder->error) == AMBLE_OK &&
           amio_art_afford(art, (uint64_t)out->width * out->height) &&
           amio_level_decode(builder->level, path, out, &builder->error) == AMBLE_OK;
}

static void take_in(amio_extent *extent, int32_t x, int32_t y) {
    if (extent->left == extent->right) *extent = (amio_extent){x, y, x + 1, y + 1};
    if (x < extent->left) extent->left = x;
    if (x >= extent->right) extent->right = x + 1;
    extent->bottom = y + 1;
}

static void measure(amio_art_frame *frame, const amble_image *picture) {
    const amble_frame *at = &frame->at;
    bool seen[UINT8_MAX + 1] = {0};
    for (uint32_t y = 0; y < at->height; y++) {
        const uint8_t *row = picture->pixels + ((size_t)(at->y + y) * picture->width + at->x) * 4;
        for (uint32_t x = 0; x < at->width; x++) {
            uint8_t alpha = row[(size_t)x * 4 + 3];
            seen[alpha] = true;
            if (alpha < SOLID_ALPHA) continue;
            take_in(&frame->figure, at->left + (int32_t)x, at->top + (int32_t)y);
        }
    }
    unsigned levels = 0;
    for (size_t alpha = AMIO_FAINT_ALPHA; alpha < sizeof seen; alpha++) levels += seen[alpha];
    frame->clear = levels == 0;
    frame->soft = levels > HARD_EDGE_LEVELS;
}

bool amio_art_add_frame(amio_art *art, amio_art_frame frame, const amble_image *picture) {
    if (art->frames.count == AMIO_FRAME_LIMIT) {
        return amio_art_fail(art, AMBLE_ERR_VALUE, 0, "a sheet can have %d frames at most",
                             AMIO_FRAME_LIMIT);
    }
    if (frame.cell_width > AMIO_CELL_SIDE_LIMIT || frame.cell_height > AMIO_CELL_SIDE_LIMIT) {
        return amio_art_fail(art, AMBLE_ERR_VALUE, 0, "a frame can be %d pixels a side at most",
                             AMIO_CELL_SIDE_LIMIT);
    }
    uint64_t pixels = (uint64_t)frame.at.width * frame.at.height;
    if (picture->pixels && spend(art, &art->pixels_measured, pixels, "frames")) {
        measure(&frame, picture);
    }
    if (frame.time == 0) frame.time = AMIO_USUAL_TIME;
    amio_builder_push(art->builder, &art->frames, &frame, sizeof frame);
    return !amio_failed(art->builder);
}

amio_run *amio_art_start_run(amio_art *art, const char *name, uint32_t direction) {
    if (art->runs.count == (size_t)AMIO_CLIP_LIMIT * AMIO_DIRECTIONS) {
        amio_art_fail(art, AMBLE_ERR_VALUE, 0, "a sheet can have %d clips at most",
                      AMIO_CLIP_LIMIT);
    }
    amio_run run = {.name = name, .direction = direction, .first_step = (uint32_t)art->steps.count};
    amio_builder_push(art->builder, &art->runs, &run, sizeof run);
    return amio_failed(art->builder) ? NULL : amio_run_at(art, art->runs.count);
}

void amio_art_add_step(amio_art *art, uint32_t frame) {
    if (art->steps.count == AMIO_STEP_LIMIT) {
        amio_art_fail(art, AMBLE_ERR_VALUE, 0, "a sheet's clips can have %d pictures at most",
                      AMIO_STEP_LIMIT);
    }
    if (amio_failed(art->builder)) return;
    amio_step step = {frame, amio_frame_at(art, frame)->time};
    amio_builder_push(art->builder, &art->steps, &step, sizeof step);
    if (!amio_failed(art->builder)) amio_run_at(art, art->runs.count)->length++;
}

void amio_art_repeat(amio_art *art, uint32_t passes) {
    if (amio_failed(art->builder) || passes == 0) return;
    amio_run *run = amio_run_at(art, art->runs.count);
    uint32_t length = run->length;
    if (passes > 1 && (uint64_t)passes * length > UNROLLED_LIMIT) return;
    bool turns = run->play == AMBLE_PLAY_PINGPONG;
    for (uint32_t pass = 1; pass < passes; pass++) {
        for (uint32_t i = turns; i < length; i++) {
            uint32_t picture = turns && pass % 2 ? length - 1 - i : i;
            amio_art_add_step(art, amio_steps_of(art, run)[picture].frame);
        }
    }
    run->play = AMBLE_PLAY_ONCE;
}
