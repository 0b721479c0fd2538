/* Custom properties, in all the forms that they have had. */
#include "import/tiled/read/reader.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static amio_map_value_type type_named(const char *name) {
    static const char *const names[] = {"string", "int",    "float", "bool", "color",
                                        "file",   "object", "class", "list"};
    for (size_t i = 0; name && i < sizeof names / sizeof names[0]; i++) {
        if (strcmp(name, names[i]) == 0) return (amio_map_value_type)i;
    }
    return AMIO_MAP_STRING;
}

/* Text of several lines is the element's content. */
static const char *xml_text(const amio_tmx_node *node, amio_map_value_type type) {
    const char *text = amio_tmx_text(node, "value"), *content = node->xml->text;
    if (!*text && content[strspn(content, " \t\n")]) text = content;
    if (type != AMIO_MAP_BOOL) return text;
    return *text && strcmp(text, "false") != 0 && strcmp(text, "0") != 0 ? "true" : "false";
}

static bool is_too_deep(const amio_tmx_node *node, int depth) {
    if (depth <= AMIO_NESTING_LIMIT) return false;
    amio_tmx_fail(node, "a property is nested more than %d deep", AMIO_NESTING_LIMIT);
    return true;
}

/* A <property> or an <item> as JSON. Null if memory ran out or the build failed. */
/* NOLINTNEXTLINE(misc-no-recursion): is_too_deep bounds it */
static json_t *value_of_xml(const amio_tmx_node *node, int depth) {
    amio_map_value_type type = type_named(amio_tmx_text(node, "type"));
    if (is_too_deep(node, depth)) return NULL;
    if (type != AMIO_MAP_CLASS && type != AMIO_MAP_LIST) {
        const char *text = xml_text(node, type);
        bool is_text = type == AMIO_MAP_STRING || type == AMIO_MAP_COLOR || type == AMIO_MAP_FILE;
        json_t *value = is_text ? NULL : json_loads(text, JSON_DECODE_ANY, NULL);
        return value ? value : json_string(text);
    }
    bool is_list = type == AMIO_MAP_LIST;
    amio_tmx_node parent = is_list ? *node : amio_tmx_child(node, "properties");
    amio_tmx_walk walk = amio_tmx_children(&parent, is_list ? "item" : "property", "");
    json_t *whole = is_list ? json_array() : json_object();
    while (amio_tmx_next(&walk)) {
        json_t *part = value_of_xml(&walk.node, depth + 1);
        int fault = is_list ? json_array_append_new(whole, part)
                            : json_object_set_new(whole, amio_tmx_text(&walk.node, "name"), part);
        if (fault) amio_builder_has(node->builder, NULL);
    }
    return whole;
}

/* A copy whose whole numbers are written without a point, and whose lists hold bare values. */
/* NOLINTNEXTLINE(misc-no-recursion): is_too_deep bounds it */
static json_t *plain_value(const amio_tmx_node *node, json_t *value, int depth) {
    if (is_too_deep(node, depth)) return NULL;
    double number = json_real_value(value);
    if (json_is_real(value) && fabs(number) < 1e15 && number == floor(number)) {
        return json_integer((json_int_t)number);
    }
    if (!json_is_array(value) && !json_is_object(value)) return json_incref(value);
    json_t *whole = json_is_array(value) ? json_array() : json_object(), *part;
    const char *name;
    size_t index;
    int fault = 0;
    json_array_foreach(value, index, part) {
        json_t *bare = json_object_get(part, "type") ? json_object_get(part, "value") : NULL;
        fault |= json_array_append_new(whole, plain_value(node, bare ? bare : part, depth + 1));
    }
    json_object_foreach(value, name, part) {
        fault |= json_object_set_new(whole, name, plain_value(node, part, depth + 1));
    }
    if (fault) amio_builder_has(node->builder, NULL);
    return whole;
}

static const char *keep_json(amio_tmx_reader *reader, const amio_tmx_node *node, json_t *value) {
    if (!value || json_is_null(value)) return "";
    if (json_is_string(value)) return amio_tmx_keep_text(reader, json_string_value(value));
    json_t *plain = plain_value(node, value, 0);
    char *text = json_dumps(plain, JSON_ENCODE_ANY | JSON_COMPACT | JSON_SORT_KEYS |
                                       JSON_REAL_PRECISION(15));
    const char *kept =
        amio_builder_has(reader->builder, text) ? amio_tmx_keep_text(reader, text) : "";
    free(text);
    json_decref(plain);
    return kept;
}

/* For JSON that states no type. */
static amio_map_value_type type_of(const json_t *value, const char *stated) {
    if (stated && *stated) return type_named(stated);
    if (json_is_boolean(value)) return AMIO_MAP_BOOL;
    if (json_is_number(value)) return AMIO_MAP_FLOAT;
    if (json_is_object(value)) return AMIO_MAP_CLASS;
    return json_is_array(value) ? AMIO_MAP_LIST : AMIO_MAP_STRING;
}

static amio_map_property read_property(amio_tmx_reader *reader, const amio_tmx_node *node) {
    json_t *value = json_object_get(node->json, "value");
    amio_map_property property = {
        .name = amio_tmx_keep_text(reader, amio_tmx_text(node, "name")),
        .type = type_of(value, amio_tmx_text(node, "type")),
        .custom_type = amio_tmx_keep_text(reader, amio_tmx_text(node, "propertytype")),
        .file = node->file,
        .line = amio_tmx_line(node)};
    if (node->json) {
        property.value = keep_json(reader, node, value);
    } else if (property.type == AMIO_MAP_CLASS || property.type == AMIO_MAP_LIST) {
        value = value_of_xml(node, 0);
        amio_builder_has(reader->builder, value);
        property.value = keep_json(reader, node, value);
        json_decref(value);
    } else {
        property.value = amio_tmx_keep_text(reader, xml_text(node, property.type));
    }
    return property;
}

static int compare_names(const void *a, const void *b) {
    return strcmp(((const amio_map_property *)a)->name, ((const amio_map_property *)b)->name);
}

static int compare_properties(const void *a, const void *b) {
    const amio_map_property *first = a, *second = b;
    int order = compare_names(a, b);
    if (order == 0) order = (first->line > second->line) - (first->line < second->line);
    return order ? order : strcmp(first->value, second->value);
}

static amio_map_properties sorted(const amio_tmx_node *node, amio_map_property *items,
                                  size_t count) {
    if (count > 1) qsort(items, count, sizeof *items, compare_properties);
    uint32_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (i + 1 < count && compare_names(&items[i], &items[i + 1]) == 0) {
            amio_tmx_warn(node, "has the property \"%.60s\" twice; keep only one", items[i].name);
        } else {
            items[kept++] = items[i];
        }
    }
    return (amio_map_properties){items, kept};
}

amio_map_properties amio_tmx_read_property_table(amio_tmx_reader *reader,
                                                 const amio_tmx_node *values, const json_t *types) {
    json_t *table = (json_t *)values->json, *value;
    amio_map_property *items = amio_tmx_keep(reader, json_object_size(table), sizeof *items);
    if (!items) return (amio_map_properties){0};
    size_t count = 0;
    const char *name;
    json_object_foreach(table, name, value) {
        items[count++] = (amio_map_property){
            .name = amio_tmx_keep_text(reader, name),
            .value = keep_json(reader, values, value),
            .type = type_of(value, json_string_value(json_object_get(types, name))),
            .custom_type = "",
            .file = values->file};
    }
    return sorted(values, items, count);
}

amio_map_properties amio_tmx_read_properties(amio_tmx_reader *reader, const amio_tmx_node *owner) {
    amio_tmx_node all = amio_tmx_child(owner, "properties");
    if (!amio_tmx_present(&all)) return (amio_map_properties){0};
    if (json_is_object(all.json)) {
        return amio_tmx_read_property_table(reader, &all,
                                            json_object_get(owner->json, "propertytypes"));
    }
    amio_tmx_walk walk = amio_tmx_children(all.xml ? &all : owner, "property", "properties");
    amio_map_property *items = amio_tmx_keep(reader, amio_tmx_count(walk), sizeof *items);
    size_t count = 0;
    while (items && amio_tmx_next(&walk)) items[count++] = read_property(reader, &walk.node);
    return sorted(owner, items, count);
}

amio_map_properties amio_tmx_merge_properties(amio_tmx_reader *reader, amio_map_properties base,
                                              amio_map_properties own) {
    if (!base.count || !own.count) return own.count ? own : base;
    amio_map_property *items = amio_tmx_keep(reader, (size_t)base.count + own.count, sizeof *items);
    if (!items) return own;
    uint32_t count = 0;
    for (uint32_t b = 0, o = 0; b < base.count || o < own.count;) {
        int order = b == base.count  ? 1
                    : o == own.count ? -1
                                     : compare_names(&base.items[b], &own.items[o]);
        items[count++] = order < 0 ? base.items[b] : own.items[o++];
        b += order <= 0;
    }
    return (amio_map_properties){items, count};
}

const amio_map_property *amio_map_find_property(amio_map_properties properties, const char *name) {
    amio_map_property key = {.name = name};
    if (!properties.count) return NULL;
    return bsearch(&key, properties.items, properties.count, sizeof key, compare_names);
}

const char *amio_tmx_read_class(amio_tmx_reader *reader, const amio_tmx_node *node) {
    const char *name = amio_tmx_text(node, "class");
    return amio_tmx_keep_text(reader, *name ? name : amio_tmx_text(node, "type"));
}
