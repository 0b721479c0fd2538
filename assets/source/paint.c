/* paint KIT FOLDER [NAME...]: writes FOLDER/NAME.png for each name that is a picture's, or all. */
#include "base/fail.h"
#include "base/request.h"
#include "figures/figures.h"
#include "materials/materials.h"
#include "scenery/scenery.h"
#include "sheets.h"

#include <stdlib.h>

#define SHEET(name) \
    { #name, draw_##name }
static const struct {
    const char *name;
    subject *draw;
} sheets[] = {SHEET(fox),     SHEET(owl),     SHEET(turtle),    SHEET(rabbit),    SHEET(frog),
              SHEET(elder),   SHEET(cat),     SHEET(submarine), SHEET(sign),      SHEET(lever),
              SHEET(crystal), SHEET(lantern), SHEET(beacon),    SHEET(flag),      SHEET(tree),
              SHEET(pine),    SHEET(palm),    SHEET(blossom),   SHEET(bush),      SHEET(rock),
              SHEET(flowers), SHEET(tuft),    SHEET(reeds),     SHEET(mushrooms), SHEET(fence_post),
              SHEET(barrel),  SHEET(thorns),  SHEET(sparkle),   SHEET(portal),    SHEET(well),
              SHEET(crops),   SHEET(flame),   SHEET(smoke),     SHEET(pot_plant), SHEET(boat),
              SHEET(buoy),    SHEET(gull),    SHEET(bed),       SHEET(table),     SHEET(shelf),
              SHEET(ivy)};

#define MATERIAL(name, side) \
    { #name, paint_##name, side }
static const struct {
    const char *name;
    material *paint;
    int side; /* pixels */
} materials[] = {MATERIAL(grass, 512),     MATERIAL(path, 512),    MATERIAL(sand, 512),
                 MATERIAL(soil, 256),      MATERIAL(cliff, 512),   MATERIAL(hedge, 256),
                 MATERIAL(embers, 256),    MATERIAL(water, 256),   MATERIAL(seabed, 256),
                 MATERIAL(paving, 384),    MATERIAL(masonry, 384), MATERIAL(planks, 384),
                 MATERIAL(floor, 384),     MATERIAL(wall, 384),    MATERIAL(roof, 256),
                 MATERIAL(gate, 256),      MATERIAL(fence, 256),   MATERIAL(door, 256),
                 MATERIAL(window, 256),    MATERIAL(rug, 256),     MATERIAL(crate, 256),
                 MATERIAL(lilypad, 256),   MATERIAL(deck, 256),    MATERIAL(electric, 256),
                 MATERIAL(plate, 256),     MATERIAL(trim, 128),    MATERIAL(hazard_stripes, 128),
                 MATERIAL(roof_blue, 256), MATERIAL(net, 256),     MATERIAL(clockwork, 256),
                 MATERIAL(timber, 128)};

enum { SHEET_COLORS = 96, MATERIAL_COLORS = 40 };

static void save(request *r, const char *name, image picture, int colors) {
    image_save(&picture, colors, request_path(r, name, "png"));
    free(picture.pixels);
}

int main(int count, char **arguments) {
    if (count < 3) fail("usage", "paint KIT FOLDER [NAME...]");
    json_error_t error;
    json_t *kit = json_load_file(arguments[1], JSON_REJECT_DUPLICATES, &error);
    if (!kit) fail(arguments[1], error.text);
    request r = {.folder = arguments[2], .names = arguments + 3, .count = count - 3};
    for (int i = 0; i < COUNT(sheets); i++) {
        const char *name = sheets[i].name;
        if (!request_wants(&r, name)) continue;
        json_t *layout = json_object_get(json_object_get(kit, "sheets"), name);
        if (!layout) fail(name, "the kit has no such sheet");
        save(&r, name, sheet_paint(name, layout, sheets[i].draw), SHEET_COLORS);
    }
    for (int i = 0; i < COUNT(materials); i++) {
        if (!request_wants(&r, materials[i].name)) continue;
        image picture = image_make(materials[i].side, materials[i].side);
        materials[i].paint(&picture);
        save(&r, materials[i].name, picture, MATERIAL_COLORS);
    }
    json_decref(kit);
    return EXIT_SUCCESS;
}
