/* A Tiled map as a level. docs/tiled.md has the convention. */
#include "import/importers.h"
#include "import/tiled/level/solids.h"

/* In units: walls end this far above the highest place to stand, out of any jump's reach. */
#define HEADROOM 12

bool amio_is_map_json(const json_t *json) {
    return json_object_get(json, "tilewidth") != NULL;
}

static void add_solids(amio_site *site) {
    amio_masonry masonry = {.builder = site->builder};
    float sky = (float)((site->reach + 2) * site->terrain.scale.level + HEADROOM);
    amio_build_terrain(&site->terrain, &masonry, sky);
    amio_build_shaped_walls(site, &masonry, sky);
    amio_masonry_finish(&masonry);
}

static void build_site(amio_site *site) {
    /* Things come before the walls, which must rise above the highest of them. The start comes
     * last, as all the others can rule a place out. */
    static void (*const steps[])(amio_site *) = {
        amio_list_objects, amio_lay_terrain, amio_set_map_settings, amio_add_map_things,
        add_solids,        amio_paint_site,  amio_find_map_start};
    site->terrain.scale = amio_scale_of_map(site->builder, site->map);
    amio_traits_read(site->builder, site->map, &site->traits);
    for (size_t i = 0; i < sizeof steps / sizeof steps[0] && !amio_failed(site->builder); i++) {
        steps[i](site);
    }
}

void amio_import_map(amio_draft *draft, const amio_text *text, const json_t *json) {
    amio_map map;
    if (amio_map_read(draft->builder, text, json, &map)) {
        amio_site site = {draft, draft->builder, &map, .terrain.builder = draft->builder};
        build_site(&site);
        amio_site_free(&site);
    }
    amio_map_free(&map);
}
