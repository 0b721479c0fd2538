/* paint-tiles KIT FOLDER [NAME...]: as paint does, for the pictures of examples/tiled/. */
#include "base/fail.h"
#include "base/request.h"
#include "figures/figures.h"
#include "scenery/scenery.h"
#include "sheets.h"
#include "tiles/tiles.h"

#include <stdlib.h>

enum { COLORS = 256, PIXELS_PER_UNIT = 32 };

/* A tile is 1.5 units wide. Each of these stands a quarter of a tile above its bottom edge. */
static const struct {
    const char *name;
    subject *draw;
    int width, height;
} standing[] = {{"oak", draw_tree, 192, 204},  {"fir", draw_pine, 144, 222},
                {"shrub", draw_bush, 80, 66},  {"boulder", draw_rock, 72, 60},
                {"notice", draw_sign, 56, 66}, {"posy", draw_flowers, 48, 48}};

static const struct {
    const char *name;
    material *paint;
    int side;
} lying[] = {{"lift", paint_deck, 2 * TILE},
             {"raft", paint_planks, 2 * TILE},
             {"gateway", paint_door, TILE + TILE / 2}};

static void save(request *r, const char *name, image picture) {
    image_save(&picture, COLORS, request_path(r, name, "png"));
    free(picture.pixels);
}

static void save_sheet(request *r, json_t *kit, const char *name, subject *draw) {
    json_t *layout = json_object_get(json_object_get(kit, "sheets"), name);
    if (!layout) fail(name, "the kit has no such sheet");
    if (request_wants(r, name)) save(r, name, sheet_paint(name, layout, draw));
}

int main(int count, char **arguments) {
    if (count < 3) fail("usage", "paint-tiles KIT FOLDER [NAME...]");
    json_error_t error;
    json_t *kit = json_load_file(arguments[1], JSON_REJECT_DUPLICATES, &error);
    if (!kit) fail(arguments[1], error.text);
    request r = {.folder = arguments[2], .names = arguments + 3, .count = count - 3};
    if (request_wants(&r, "ground")) save(&r, "ground", paint_ground_tiles());
    if (request_wants(&r, "blocks")) save(&r, "blocks", paint_block_tiles());
    save_sheet(&r, kit, "hero", draw_fox);
    save_sheet(&r, kit, "lever", draw_lever);
    for (int i = 0; i < COUNT(standing); i++) {
        const char *name = standing[i].name;
        int width = standing[i].width, height = standing[i].height;
        if (!request_wants(&r, name)) continue;
        json_t *layout = json_pack("{s[ii]s[ii]si}", "cell", width, height, "anchor", width / 2,
                                   height - TILE / 4, "pixels_per_unit", PIXELS_PER_UNIT);
        save(&r, name, sheet_paint(name, layout, standing[i].draw));
        json_decref(layout);
    }
    for (int i = 0; i < COUNT(lying); i++) {
        if (request_wants(&r, lying[i].name))
            save(&r, lying[i].name, swatch(lying[i].paint, lying[i].side));
    }
    json_decref(kit);
    return EXIT_SUCCESS;
}
