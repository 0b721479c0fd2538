/* The list of a map's objects: which are things, and what each is called. */
#include "import/tiled/level/objects.h"

#include "io/words.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct amio_by_id {
    uint32_t id;
    size_t entry;
} amio_by_id;

/* Should a file give two objects one id, every C library then puts the same one first. */
static int compare_ids_and_order(const void *a, const void *b) {
    const amio_by_id *first = a, *second = b;
    if (first->id != second->id) return first->id > second->id ? 1 : -1;
    return (first->entry > second->entry) - (first->entry < second->entry);
}

static bool is_blank(const amio_map_property *property) {
    return !*property->value ||
           (property->type == AMIO_MAP_REFERENCE && strcmp(property->value, "0") == 0);
}

const amio_map_property *amio_entry_property(const amio_site *site, const amio_entry *entry,
                                             const char *name) {
    const amio_map_tile *tile = amio_map_tile_of(site->map, entry->object->cell);
    const amio_map_property *found = amio_map_find_property(entry->object->properties, name);
    if (!found && tile) found = amio_map_find_property(tile->properties, name);
    return found && !is_blank(found) ? found : NULL;
}

amio_entry *amio_referred_entry(const amio_site *site, const amio_map_property *property) {
    uint32_t id;
    if (!property || property->type != AMIO_MAP_REFERENCE ||
        !amio_parse_whole(property->value, &id) || id == 0) {
        return NULL;
    }
    size_t low = 0, high = site->entry_count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (site->by_id[middle].id < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    bool found = low < site->entry_count && site->by_id[low].id == id;
    return found ? &site->entries[site->by_id[low].entry] : NULL;
}

amio_thing_class amio_class_of_name(const amio_site *site, const char *name) {
    return (amio_thing_class)json_integer_value(json_object_get(site->names, name));
}

static bool claim(amio_site *site, amio_entry *entry, const char *name) {
    if (json_object_get(site->names, name)) return false;
    int failed = json_object_set_new_nocheck(site->names, name, json_integer(entry->traits.thing));
    if (amio_builder_has(site->builder, failed ? NULL : site))
        entry->name = json_object_iter_key(json_object_iter_at(site->names, name));
    return true;
}

/* Its own name or its class, and then its id, as in "lever_12". */
static void make_up_name(amio_site *site, amio_entry *entry) {
    const char *stem = entry->object->name;
    if (!*stem) stem = entry->traits.thing ? amio_thing_class_name(entry->traits.thing) : "object";
    size_t capacity = strlen(stem) + 64;
    char *name = amio_builder_allocate(site->builder, capacity, 1);
    if (!name) return;
    unsigned long id = entry->object->id;
    size_t number = (size_t)(entry - site->entries);
    snprintf(name, capacity, "%s_%lu", stem, id);
    while (!claim(site, entry, name)) {
        snprintf(name, capacity, "%s_%lu_%zu", stem, id, number);
        number += site->entry_count;
    }
    free(name);
}

static void name_what_is_referred_to(amio_site *site, amio_map_properties properties) {
    for (uint32_t i = 0; i < properties.count; i++) {
        amio_entry *target = amio_referred_entry(site, &properties.items[i]);
        if (target && !*target->name) make_up_name(site, target);
    }
}

/* Names that makers gave come first, so that none of them is lost to one that is made up. */
static void name_entries(amio_site *site) {
    amio_entry *end = site->entries + site->entry_count;
    for (amio_entry *entry = site->entries; entry < end; entry++) {
        const char *given = entry->object->name;
        entry->name = entry->traits.thing ? "" : given;
        if (entry->traits.thing && *given) claim(site, entry, given);
    }
    for (amio_entry *entry = site->entries; entry < end; entry++) {
        bool is_twin = !*entry->name && *entry->object->name;
        if (is_twin || (!*entry->name && entry->traits.thing == AMIO_SPAWN_THING))
            make_up_name(site, entry);
        if (!is_twin) continue;
        amio_map_place place = amio_place_of_object(site->builder, entry->object);
        amio_warn_at(site->builder, &place, "an earlier object has that name, so this is \"%s\"",
                     entry->name);
    }
    for (amio_entry *entry = site->entries; entry < end; entry++) {
        name_what_is_referred_to(site, entry->object->properties);
    }
    name_what_is_referred_to(site, site->map->properties);
}

static void find_paths(amio_site *site) {
    for (size_t i = 0; i < site->entry_count; i++) {
        amio_entry *entry = &site->entries[i];
        if (entry->traits.thing != AMIO_PLATFORM_THING) continue;
        amio_entry *path = amio_path_of(site, entry);
        if (path && path != entry) path->is_path = true;
    }
}

void amio_list_objects(amio_site *site) {
    const amio_map *map = site->map;
    amio_builder *builder = site->builder;
    size_t count = 0;
    for (uint32_t i = 0; i < map->layer_count; i++) count += map->layers[i].object_count;
    site->entries = amio_builder_allocate(builder, count + 1, sizeof *site->entries);
    site->by_id = amio_builder_allocate(builder, count + 1, sizeof *site->by_id);
    site->first_entries = amio_builder_allocate(builder, map->layer_count + 1, sizeof(size_t));
    site->names = json_object();
    if (!site->entries || !site->by_id || !site->first_entries ||
        !amio_builder_has(builder, site->names)) {
        return;
    }
    for (uint32_t i = 0; i < map->layer_count; i++) {
        const amio_map_layer *layer = &map->layers[i];
        site->first_entries[i] = site->entry_count;
        for (uint32_t k = 0; k < layer->object_count; k++, site->entry_count++) {
            const amio_map_object *object = &layer->objects[k];
            site->by_id[site->entry_count] = (amio_by_id){object->id, site->entry_count};
            site->entries[site->entry_count] = (amio_entry){
                layer, object, amio_traits_of_object(&site->traits, layer, object), .name = ""};
        }
    }
    qsort(site->by_id, count, sizeof *site->by_id, compare_ids_and_order);
    find_paths(site);
    name_entries(site);
}
