/* Layers, flattened out of their groups. */
#include "import/tiled/read/reader.h"

#include <math.h>
#include <string.h>

static const amio_map_layer no_group = {.visible = true, .parallax = {1, 1}, .color = {1, 1, 1, 1}};

/* False for whatever else a map or a group holds. */
static bool read_type(const amio_tmx_node *node, amio_map_layer_type *out) {
    static const char *const names[] = {"tilelayer", "objectgroup", "imagelayer", "group"};
    const char *name = node->xml ? node->xml->name : amio_tmx_text(node, "type");
    if (strcmp(name, "layer") == 0) name = names[AMIO_TILE_LAYER];
    for (*out = AMIO_TILE_LAYER; *out <= AMIO_GROUP_LAYER; (*out)++) {
        if (strcmp(name, names[*out]) == 0) return true;
    }
    if (node->json) {
        amio_tmx_fail(
            node,
            "a layer's \"type\" must be \"tilelayer\", \"objectgroup\", \"imagelayer\" or "
            "\"group\", not \"%.40s\"",
            name);
    }
    return false;
}

static void read_appearance(const amio_tmx_node *node, const amio_map_layer *group,
                            amio_map_layer *layer) {
    /* Before Tiled 0.15, an image layer had a position instead of an offset. */
    bool placed = layer->type == AMIO_IMAGE_LAYER && !amio_tmx_has(node, "offsetx") &&
                  !amio_tmx_has(node, "offsety");
    layer->visible = amio_tmx_flag(node, "visible", true) && group->visible;
    layer->offset.x = group->offset.x + amio_tmx_number(node, placed ? "x" : "offsetx", 0);
    layer->offset.y = group->offset.y + amio_tmx_number(node, placed ? "y" : "offsety", 0);
    layer->parallax.x = group->parallax.x * amio_tmx_number(node, "parallaxx", 1);
    layer->parallax.y = group->parallax.y * amio_tmx_number(node, "parallaxy", 1);
    if (fabs(layer->parallax.x) > 1e6 || fabs(layer->parallax.y) > 1e6) {
        amio_tmx_fail(node, "its parallax factor must be within a million of 0");
    }
    float tint[4] = {1, 1, 1, 1};
    amio_tmx_rgba(node, "tintcolor", tint);
    tint[3] *= (float)fmin(fmax(amio_tmx_number(node, "opacity", 1), 0), 1);
    for (int i = 0; i < 4; i++) layer->color[i] = group->color[i] * tint[i];
    const char *mode = amio_tmx_text(node, "mode");
    if (*mode && strcmp(mode, "normal") != 0) {
        amio_tmx_warn(node, "amble has no blend mode \"%.40s\", and draws it as \"normal\"", mode);
    }
}

static void read_contents(amio_tmx_reader *reader, const amio_tmx_node *node,
                          amio_map_layer *layer) {
    static const char *const orders[] = {"topdown", "index", NULL};
    if (layer->type == AMIO_TILE_LAYER) {
        amio_tmx_claim_cells(reader, node, reader->layers.count);
    } else if (layer->type == AMIO_OBJECT_LAYER) {
        layer->top_down = amio_tmx_choice(node, "draworder", orders) == 0;
        layer->objects = amio_tmx_read_objects(reader, node, &reader->gids, &layer->object_count);
        reader->builder->level->source.objects += layer->object_count;
    } else {
        layer->image = amio_tmx_read_image(reader, node);
        layer->repeats_x = amio_tmx_flag(node, "repeatx", false);
        layer->repeats_y = amio_tmx_flag(node, "repeaty", false);
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): its depth is bounded */
static void read_group(amio_tmx_reader *reader, const amio_tmx_node *parent,
                       const amio_map_layer *group, int depth) {
    if (depth > AMIO_NESTING_LIMIT) {
        amio_tmx_fail(parent, "groups are nested more than %d deep", AMIO_NESTING_LIMIT);
    }
    for (amio_tmx_walk walk = amio_tmx_children(parent, NULL, "layers"); amio_tmx_next(&walk);) {
        amio_tmx_node node = walk.node;
        node.place = (amio_tmx_place){.kind = "layer", .name = amio_tmx_text(&node, "name")};
        amio_map_layer layer = {.line = amio_tmx_line(&node), .group = group};
        if (!read_type(&node, &layer.type)) continue;
        if (++reader->layer_count > AMIO_MAP_LAYER_LIMIT) {
            amio_tmx_fail(&node, "the map has more than %d layers", AMIO_MAP_LAYER_LIMIT);
        }
        layer.id = amio_tmx_size(&node, "id", INT32_MAX);
        layer.name = amio_tmx_keep_text(reader, node.place.name);
        layer.class_name = amio_tmx_keep_text(reader, amio_tmx_text(&node, "class"));
        layer.properties = amio_tmx_read_properties(reader, &node);
        read_appearance(&node, group ? group : &no_group, &layer);
        if (layer.type != AMIO_GROUP_LAYER) {
            read_contents(reader, &node, &layer);
            amio_builder_push(reader->builder, &reader->layers, &layer, sizeof layer);
            continue;
        }
        amio_map_layer *kept = amio_tmx_keep(reader, 1, sizeof *kept);
        if (!kept) return;
        *kept = layer;
        read_group(reader, &node, kept, depth + 1);
    }
}

void amio_tmx_read_layers(amio_tmx_reader *reader, const amio_tmx_node *root) {
    read_group(reader, root, NULL, 0);
    amio_tmx_read_cells(reader);
    reader->map->layers = amio_tmx_keep_list(reader, &reader->layers, sizeof(amio_map_layer));
    reader->map->layer_count = (uint32_t)reader->layers.count;
}
