/* Tiled's custom properties, as the keys of a level. */
#include "import/tiled/level/misfits.h"
#include "import/tiled/level/objects.h"
#include "io/files/path.h"

#include <stdlib.h>
#include <string.h>

enum { PROPERTY_BYTES = 128 };

typedef struct offer {
    amio_site *site;
    amio_map_place place;
    json_t *thing;
    bool is_marker;
} offer;

/* A file that a tileset or a template names, as the map would name it. From malloc. */
static char *file_from_map(const amio_site *site, const amio_map_property *property) {
    const char *map = site->builder->path;
    char *path = amio_path_beside(property->file, property->value);
    size_t folder = (size_t)(amio_file_name(map) - map);
    if (path && strncmp(path, map, folder) == 0)
        memmove(path, path + folder, strlen(path + folder) + 1);
    return path;
}

/* Such a sheet is named after its file, unless it is the hero's. */
static void name_sheet(amio_site *site, const char *name, const char *file) {
    amio_draft *draft = site->draft;
    amio_draft_set_text(draft, amio_draft_object(draft, draft->root, "sheets"), name, file);
}

static void offer_text(const offer *to, const amio_map_property *property, const char *text) {
    amio_draft *draft = to->site->draft;
    const char *key = property->name;
    bool is_root = to->thing == draft->root;
    bool is_spent = !is_root && amio_is_among(key, " name height end_height path ");
    const char *needed =
        to->is_marker || !*text ? NULL : amio_misfit_of(to->site, property, text, is_root);
    if (needed) {
        amio_warn_at(draft->builder, &to->place, "\"%s\" is left to the host, as it is not %s", key,
                     needed);
    }
    if (to->is_marker || is_spent || needed) {
        amio_draft_keep(draft, to->thing, key, text);
        return;
    }
    amio_draft_offer(draft, to->thing, key, text);
    if (property->type != AMIO_MAP_FILE || !*text) return;
    if (strcmp(key, is_root ? "hero" : "sheet") == 0)
        name_sheet(to->site, is_root ? key : text, text);
}

static const char *name_referred_to(const offer *to, const amio_map_property *property) {
    const amio_entry *target = amio_referred_entry(to->site, property);
    if (!target && strcmp(property->value, "0") != 0) {
        amio_warn_at(to->site->builder, &to->place,
                     "\"%.40s\" refers to object %.12s, which is gone", property->name,
                     property->value);
    }
    return target ? target->name : "";
}

static void offer_property(const offer *to, const amio_map_property *property) {
    const char *value = property->value;
    if (property->type == AMIO_MAP_REFERENCE) {
        offer_text(to, property, name_referred_to(to, property));
    } else if (property->type == AMIO_MAP_COLOR && strlen(value) == 9) {
        /* Tiled puts the alpha first. It is kept only if it says something. */
        char color[10] = "#";
        memcpy(color + 1, value + 3, 6);
        bool is_opaque = (value[1] | 32) == 'f' && (value[2] | 32) == 'f';
        if (!is_opaque && strcmp(property->name, "color") != 0) memcpy(color + 7, value + 1, 2);
        offer_text(to, property, color);
    } else if (property->type == AMIO_MAP_FILE && *value) {
        char *path = file_from_map(to->site, property);
        if (amio_builder_has(to->site->builder, path)) offer_text(to, property, path);
        free(path);
    } else {
        offer_text(to, property, value);
    }
}

void amio_offer_properties(amio_site *site, const amio_entry *entry, json_t *thing) {
    offer to = {site, amio_place_of_object(site->builder, entry->object), thing,
                .is_marker = !entry->traits.thing};
    amio_map_properties own = entry->object->properties;
    const amio_map_tile *tile = amio_map_tile_of(site->map, entry->object->cell);
    for (uint32_t i = 0; tile && i < tile->properties.count; i++) {
        const amio_map_property *property = &tile->properties.items[i];
        if (!amio_may_copy(site, PROPERTY_BYTES + strlen(property->name) + strlen(property->value)))
            return;
        if (!amio_map_find_property(own, property->name)) offer_property(&to, property);
    }
    for (uint32_t i = 0; i < own.count; i++) offer_property(&to, &own.items[i]);
}

void amio_offer_map_properties(amio_site *site) {
    amio_map_properties all = site->map->properties;
    offer to = {site, {"the map", site->builder->path, 0}, site->draft->root, false};
    for (uint32_t i = 0; i < all.count; i++) {
        to.place.line = all.items[i].line;
        offer_property(&to, &all.items[i]);
    }
}
