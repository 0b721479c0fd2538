/* Plain pictures: a strip or a grid of equal cells. */
#include "import/sheets/formats.h"
#include "io/files/level_files.h"
#include "io/spelling.h"
#include "io/words.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

/* In a name, less than this is rather a count of columns and rows, as in "4x4". */
enum { SMALLEST_NAMED_SIDE = 8 };

static uint32_t cells_along(const amio_cut *cut, size_t axis, uint32_t side) {
    if (cut->origin[axis] >= side) return 0;
    uint64_t spacing = cut->spacing[axis];
    return (uint32_t)((side - cut->origin[axis] + spacing) / (cut->cell[axis] + spacing));
}

void amio_cut_grid(amio_art *art, const amble_image *picture, const amio_cut *cut, uint32_t most,
                   amio_art_file *file) {
    file->columns = cells_along(cut, 0, picture->width);
    uint32_t count = file->columns * cells_along(cut, 1, picture->height);
    for (file->frame_count = 0; file->frame_count < count && file->frame_count < most;) {
        uint32_t column = file->frame_count % file->columns,
                 row = file->frame_count / file->columns;
        amio_art_frame frame = {
            .at = {.image = file->image,
                   .x = cut->origin[0] + column * (cut->cell[0] + cut->spacing[0]),
                   .y = cut->origin[1] + row * (cut->cell[1] + cut->spacing[1]),
                   .width = cut->cell[0],
                   .height = cut->cell[1]},
            .cell_width = cut->cell[0],
            .cell_height = cut->cell[1]};
        if (!amio_art_add_frame(art, frame, picture)) return;
        file->frame_count++;
    }
}

amio_art_file amio_art_add_plain_grid(amio_art *art, const char *path) {
    amio_art_file file = {.path = path, .image = path, .plain = true};
    amble_image picture = {0};
    if (amio_level_measure(art->builder->level, path, &picture, NULL) == AMBLE_OK) {
        amio_cut_grid(art, &picture, &art->cut, UINT32_MAX, &file);
    }
    amio_builder_push(art->builder, &art->files, &file, sizeof file);
    return file;
}

uint32_t amio_strip_count(const char *title, size_t *length) {
    char word[] = "strip";
    size_t end = *length = strlen(title), word_length = strlen(word);
    while (end && strchr(DIGITS, title[end - 1])) end--;
    uint32_t count;
    if (end <= word_length || !amio_parse_whole(title + end, &count)) return 0;
    memcpy(word, title + end - word_length, word_length);
    if (!count || !amio_same_word(word, "strip") || title[end - word_length - 1] != '_') return 0;
    *length = end - word_length - 1;
    return count;
}

static bool cell_of_strip(amio_art *art, uint32_t count, const amble_image *picture,
                          amio_cut *cut) {
    if (count == 0) return false;
    if (picture->width % count) {
        amio_builder_warn(art->builder, "",
                          "its name says %lu frames, but its width of %lu does not divide by that",
                          (unsigned long)count, (unsigned long)picture->width);
        return false;
    }
    cut->cell[0] = picture->width / count;
    cut->cell[1] = picture->height;
    return true;
}

/* As in "hero_16x24" or "Run (32x32)". */
static bool cell_in_name(const char *title, const amble_image *picture, amio_cut *cut) {
    for (const char *at = title; *(at += strcspn(at, DIGITS));) {
        char *end;
        unsigned long width = strtoul(at, &end, 10);
        at = end;
        if ((*at != 'x' && *at != 'X') || !strspn(at + 1, DIGITS)) continue;
        unsigned long height = strtoul(at + 1, NULL, 10);
        if (width < SMALLEST_NAMED_SIDE || height < SMALLEST_NAMED_SIDE || picture->width % width ||
            picture->height % height) {
            continue;
        }
        cut->cell[0] = (uint32_t)width;
        cut->cell[1] = (uint32_t)height;
        return true;
    }
    return false;
}

/* Rows that are shorter than the longest end in clear cells, which are left out. */
static void add_row(amio_art *art, const char *name, uint32_t first, uint32_t count) {
    while (count > 1 && amio_frame_at(art, first + count - 1)->clear) count--;
    amio_art_start_run(art, name, AMIO_NO_DIRECTION);
    for (uint32_t i = 0; i < count; i++) amio_art_add_step(art, first + i);
    art->clips++;
}

static const char *add_runs(amio_art *art, const amio_art_file *file, const char *title) {
    uint32_t rows = file->frame_count / file->columns;
    if (amio_is_strip(file)) {
        size_t length;
        amio_strip_count(title, &length);
        char *name = amio_builder_adopt(art->builder, calloc(length + 1, 1));
        if (name) add_row(art, memcpy(name, title, length), file->first_frame, file->frame_count);
        return NULL;
    }
    const char *known = amio_add_known_runs(art, file);
    for (uint32_t row = 0; !known && row < rows && !amio_failed(art->builder); row++) {
        char name[32];
        snprintf(name, sizeof name, "row %lu", (unsigned long)row);
        add_row(art, amio_builder_keep(art->builder, name), file->first_frame + row * file->columns,
                file->columns);
    }
    return known ? known : "each row as a clip";
}

static void warn_of_guess(amio_art *art, const amio_cut *cut, const amio_art_file *file,
                          bool guessed_cell, const char *layout) {
    char spacing[48] = "";
    if (cut->spacing[0] || cut->spacing[1]) {
        snprintf(spacing, sizeof spacing, ", \"spacing\": [%lu, %lu]",
                 (unsigned long)cut->spacing[0], (unsigned long)cut->spacing[1]);
    }
    if (guessed_cell) {
        amio_builder_warn(art->builder, "",
                          "guessed to be %lu x %lu cells; state that, or the right size, in its "
                          "sheet: \"cell\": [%lu, %lu]%s (see docs/sprites.md)",
                          (unsigned long)file->columns,
                          (unsigned long)(file->frame_count / file->columns),
                          (unsigned long)cut->cell[0], (unsigned long)cut->cell[1], spacing);
    }
    if (layout) {
        amio_builder_warn(art->builder, "",
                          "read with %s; to say what its cells are, give its sheet "
                          "\"row_directions\" or \"animations\" (see docs/sprites.md)",
                          layout);
    }
}

static void read_pixels(amio_art *art, const amble_image *picture, amio_art_file *file) {
    const char *title = amio_art_title(art);
    amio_cut cut = art->cut;
    bool guessed =
        !cut.cell[0] && !cell_of_strip(art, amio_strip_count(title, &(size_t){0}), picture, &cut) &&
        !cell_in_name(title, picture, &cut) &&
        (amio_known_cell(title, picture, &cut) || !amio_guess_cut(art->builder, picture, &cut));
    if (!amio_failed(art->builder)) amio_cut_grid(art, picture, &cut, UINT32_MAX, file);
    if (file->frame_count == 0) {
        amio_art_fail(art, AMBLE_ERR_VALUE, 0, "is %lu x %lu, which holds no cell of %lu x %lu",
                      (unsigned long)picture->width, (unsigned long)picture->height,
                      (unsigned long)cut.cell[0], (unsigned long)cut.cell[1]);
    } else if (!amio_failed(art->builder)) {
        warn_of_guess(art, &cut, file, guessed, cut.has_layout ? NULL : add_runs(art, file, title));
    }
}

void amio_read_grid(amio_art *art, amio_art_file *file) {
    amble_image picture;
    file->plain = true;
    if (amio_art_decode(art, file->path, &picture)) {
        file->image = amio_clear_background(art->builder, &picture);
        if (!amio_failed(art->builder)) read_pixels(art, &picture, file);
    }
    free(picture.pixels);
}
