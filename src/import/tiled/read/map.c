#include "import/tiled/read/reader.h"

#include <string.h>

static void read_orientation(const amio_tmx_node *root, amio_map *map) {
    const char *name = amio_tmx_text(root, "orientation");
    map->isometric = strcmp(name, "isometric") == 0;
    if (!map->isometric && *name && strcmp(name, "orthogonal") != 0) {
        amio_tmx_fail(root,
                      "the map is %.40s, and amble plays only orthogonal and isometric maps; in "
                      "Tiled, choose one of those as Orientation under Map > Map Properties",
                      name);
    }
    root->builder->level->source.orientation = map->isometric ? "isometric" : "orthogonal";
}

static void read_grid(const amio_tmx_node *root, amio_map *map) {
    static const char *const orders[] = {"right-down", "right-up", "left-down", "left-up", NULL};
    map->infinite = amio_tmx_flag(root, "infinite", false);
    map->width = amio_tmx_size(root, "width", AMIO_MAP_REACH_LIMIT);
    map->height = amio_tmx_size(root, "height", AMIO_MAP_REACH_LIMIT);
    map->tile_width = amio_tmx_size(root, "tilewidth", AMIO_MAP_TILE_SIZE_LIMIT);
    map->tile_height = amio_tmx_size(root, "tileheight", AMIO_MAP_TILE_SIZE_LIMIT);
    if (!map->tile_width || !map->tile_height) {
        amio_tmx_fail(root, "the map needs a \"tilewidth\" and a \"tileheight\" above 0");
    }
    uint32_t order = amio_tmx_choice(root, "renderorder", orders);
    map->upward = order % 2;
    map->leftward = order / 2;
    if (map->infinite) return;
    if (!map->width || !map->height) {
        amio_tmx_fail(root, "the map needs a \"width\" and a \"height\" above 0");
    }
    if ((uint64_t)map->width * map->height > AMIO_MAP_AREA_LIMIT) {
        amio_tmx_fail(root, "the map is %u x %u, which is more than %d cells; split it", map->width,
                      map->height, AMIO_MAP_AREA_LIMIT);
    }
    map->box = (amio_cell_box){0, 0, (int32_t)map->width, (int32_t)map->height};
}

static void read_root(amio_tmx_reader *reader, const amio_tmx_node *root) {
    amio_map *map = reader->map;
    read_orientation(root, map);
    read_grid(root, map);
    if (amio_failed(reader->builder)) return;
    map->class_name = amio_tmx_keep_text(reader, amio_tmx_text(root, "class"));
    map->properties = amio_tmx_read_properties(reader, root);
    map->parallax_origin.x = amio_tmx_number(root, "parallaxoriginx", 0);
    map->parallax_origin.y = amio_tmx_number(root, "parallaxoriginy", 0);
    amio_tmx_rgba(root, "backgroundcolor", map->background);
    reader->gids = amio_tmx_read_tilesets(reader, root);
    amio_tmx_read_layers(reader, root);
    amio_tmx_finish_tiles(reader);
}

bool amio_map_read(amio_builder *builder, const amio_text *text, const json_t *json,
                   amio_map *out) {
    *out = (amio_map){.class_name = ""};
    if (amio_failed(builder)) return false;
    amio_tmx_reader reader = {builder, out, .file_numbers = json_object()};
    amio_tmx_node root = {builder, builder->path, .json = json};
    if (amio_builder_has(builder, reader.file_numbers) && !json) {
        amio_xml_parse(text, builder->path, &reader.scratch, &root.xml, &builder->error);
    }
    if (!amio_failed(builder) && amio_tmx_expect(&root, AMIO_TMX_MAP)) read_root(&reader, &root);
    amio_tmx_close_files(&reader);
    amio_numbering_free(&reader.tile_numbers);
    amio_list *lists[] = {&reader.tiles, &reader.tile_sources, &reader.layers, &reader.patches};
    for (size_t i = 0; i < sizeof lists / sizeof lists[0]; i++) amio_list_free(lists[i]);
    amio_pool_free(&reader.scratch);
    return !amio_failed(builder);
}

void amio_map_free(amio_map *map) {
    amio_pool_free(&map->pool);
}
