/* `sheets`. */
#include "io/format/sections.h"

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
    amio_builder_put(builder, &builder->level->sheets, &out, sizeof out);
}
