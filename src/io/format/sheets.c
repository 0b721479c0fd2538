/* `sheets`. */
#include "io/files/text.h"
#include "io/format/sections.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST_CELL = 16384 };

static void read_cell_side(amio_node side, uint32_t *out) {
    if (amio_read_whole(side, out) && (*out == 0 || *out > LARGEST_CELL)) {
        amio_node_fail(&side, AMBLE_ERR_VALUE, "must be from 1 to %d pixels", LARGEST_CELL);
    }
}

static void read_cell(const amio_node *sheet, amble_sheet *out) {
    amio_node cell = amio_required(sheet, "cell", "[width, height], in pixels");
    if (amio_has_length(&cell, 2, "two numbers, [width, height]")) {
        read_cell_side(amio_element(&cell, 0), &out->cell_width);
        read_cell_side(amio_element(&cell, 1), &out->cell_height);
    }
    out->anchor_x = (float)out->cell_width / 2;
    out->anchor_y = (float)out->cell_height;
    amio_node anchor = amio_member(sheet, "anchor");
    if (amio_has_length(&anchor, 2, "two numbers, [x, y]")) {
        amio_read_float(amio_element(&anchor, 0), &out->anchor_x);
        amio_read_float(amio_element(&anchor, 1), &out->anchor_y);
    }
}

static amble_def define_still(const amio_node *sheet) {
    amble_animation still;
    amble_animation_defaults(&still, sizeof still);
    still.frames = still.directions = 1;
    amble_def set = 0;
    amio_defs_accept(sheet, amble_animations_define(amio_builder_of(sheet)->defs, &still, 1, &set));
    return set;
}

/* A level plays without its pictures, so a missing one is left for the review. */
static amio_frames measure_grid(const amio_builder *builder, const amble_sheet *sheet) {
    amio_text file = {0};
    uint32_t sides[2] = {0};
    if (!amio_read_bytes(&builder->level->files, sheet->image, &file, NULL) && file.length >= 24 &&
        !memcmp(file.bytes, "\x89PNG", 4)) {
        for (size_t i = 0; i < 8; i++)
            sides[i / 4] = sides[i / 4] << 8 | (uint8_t)file.bytes[16 + i];
    }
    free(file.bytes);
    uint32_t columns = sides[0] / sheet->cell_width;
    return (amio_frames){.count = columns * (sides[1] / sheet->cell_height), .columns = columns};
}

static void put_sheet(amio_builder *builder, const amble_sheet *sheet, amio_frames frames) {
    amble_level *level = builder->level;
    amio_builder_put(builder, &level->sheets, sheet, sizeof *sheet);
    if (level->frames.count < level->sheets.count) {
        amio_builder_push(builder, &level->frames, &frames, sizeof frames);
    } else if (!amio_failed(builder)) {
        uint32_t number = amio_number_of(&level->sheets, sizeof *sheet, sheet->name);
        ((amio_frames *)level->frames.items)[number - 1] = frames;
    }
}

void amio_read_sheet(amio_node sheet) {
    if (!amio_open(&sheet)) return;
    amio_builder *builder = amio_builder_of(&sheet);
    amble_sheet out = {
        .name = amio_builder_keep(builder, sheet.key), .pixels_per_unit = 64, .smooth = true};
    amio_node image = amio_required(&sheet, "image", "\"hero.png\"");
    amio_read_file_name(image, &out.image);
    read_cell(&sheet, &out);
    amio_read_positive(amio_member(&sheet, "pixels_per_unit"), &out.pixels_per_unit);
    amio_read_bool(amio_member(&sheet, "smooth"), &out.smooth);
    amio_read_amount(amio_member(&sheet, "sway"), &out.sway);
    amio_mention picture = {.type = AMIO_PICTURE,
                            .text = out.image,
                            .cell_width = out.cell_width,
                            .cell_height = out.cell_height,
                            .cells = 1};
    out.animations = amio_read_animations(amio_member(&sheet, "animations"), &picture.cells);
    amio_mention_at(&image, picture);
    if (!out.animations) out.animations = define_still(&sheet);
    amio_close(&sheet);
    if (!amio_failed(builder)) put_sheet(builder, &out, measure_grid(builder, &out));
}
