/* Tiled's custom properties, as the keys of a level. */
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

/* Whether `key` is one of `keys`, each of which has a space at both ends. */
static bool is_among(const char *key, const char *keys) {
    size_t length = strlen(key);
    if (!length || strchr(key, ' ')) return false;
    for (const char *at = strstr(keys, key); at; at = strstr(at + 1, key)) {
        if (at[-1] == ' ' && at[length] == ' ') return true;
    }
    return false;
}

/* Whether anything could give the level a material or a sheet for an object to name. */
static bool may_have(const amio_site *site, const char *section) {
    const json_t *root = site->draft->root;
    return !amio_is_whole_level(site) || json_object_get(root, "include") ||
           json_object_get(root, section);
}

static const char *misfit_of_word(const amio_site *site, const amio_map_property *property) {
    const char *key = property->name, *text = property->value;
    if (strcmp(key, "mode") == 0 && !is_among(text, " path pingpong loop "))
        return "path, pingpong or loop";
    if (strcmp(key, "kind") == 0 && !is_among(text, " plain lilypad electric "))
        return "plain, lilypad or electric";
    if (strcmp(key, "material") == 0 && !may_have(site, "materials")) return "a material's name";
    if (strcmp(key, "sheet") == 0 && property->type != AMIO_MAP_FILE && !may_have(site, "sheets"))
        return "a file, or a sheet's name";
    return NULL;
}

/* Other games use the plainest of amble's keys too, with values of another kind. Gives what the key
 * needs if `text` is nothing like that, and else null. */
static const char *misfit_of(const offer *to, const amio_map_property *property, const char *text) {
    const char *key = property->name;
    double number;
    bool truth;
    amio_map_property value = {.value = text};
    char first = text[strspn(text, " \t\r\n")];
    if (to->thing == to->site->draft->root) {
        bool needs_object =
            is_among(key, " tuning camera ambience materials sheets sounds keymaps ");
        return needs_object && first != '{' ? "a JSON object" : NULL;
    }
    if (is_among(key, " tag speed yaw mask layers radius start rest dwell scale seat friction "))
        return amio_property_number(&value, &number) ? NULL : "a number";
    if (is_among(key, " on enabled hidden latch shield pushable immovable "))
        return amio_property_bool(&value, &truth) ? NULL : "true or false";
    if (is_among(key, " size position center heading trigger nodes data angles outline "))
        return first == '[' ? NULL : "a JSON array, such as [1, 0, 0]";
    if (is_among(key, " camera animations ")) return first == '{' ? NULL : "a JSON object";
    if (strcmp(key, "color") == 0) return first == '#' ? NULL : "a colour";
    return misfit_of_word(to->site, property);
}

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
    bool is_spent = !is_root && is_among(key, " name height end_height path ");
    const char *needed = to->is_marker || !*text ? NULL : misfit_of(to, property, text);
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
