/* What the parts of the map reader share. */
#ifndef AMIO_TMX_READER_H
#define AMIO_TMX_READER_H

#include "import/tiled/read/limits.h"
#include "import/tiled/read/map.h"
#include "import/tiled/read/node.h"
#include "import/tiled/read/numbering.h"

typedef enum amio_tmx_kind {
    AMIO_TMX_UNKNOWN,
    AMIO_TMX_MAP,
    AMIO_TMX_TILESET,
    AMIO_TMX_TEMPLATE,
    AMIO_TMX_PROJECT,
    AMIO_TMX_WORLD,
    AMIO_TMX_PICTURE
} amio_tmx_kind;

/* A file that the map names. Each is read once, however often it is named. */
typedef struct amio_tmx_file {
    const char *path;       /* lasts as long as the level */
    amio_tmx_node root;     /* of a tileset or a template */
    void *meaning;          /* what has been made of it; null at first */
    uint32_t width, height; /* of a picture; 0 if it cannot be read */
} amio_tmx_file;

typedef struct amio_tmx_tileset amio_tmx_tileset;

/* The tilesets of a map or of a template, sorted by their first gids. */
typedef struct amio_tmx_gids {
    struct amio_tmx_range *ranges;
    size_t count;
} amio_tmx_gids;

typedef struct amio_tmx_reader {
    amio_builder *builder;
    amio_map *map;
    amio_pool scratch; /* for what only reading needs */

    json_t *file_numbers; /* by kind and path; they count from 1 in `files` */
    amio_list files;      /* amio_tmx_file * */
    size_t name_count;
    size_t text_size; /* of the tilesets and templates */

    amio_tmx_gids gids; /* the map's */
    uint32_t tileset_count;
    amio_numbering tile_numbers; /* by tileset and id */
    amio_list tiles;             /* amio_map_tile */
    amio_list tile_sources;      /* amio_tmx_tileset *, for each of those */

    amio_list layers;   /* amio_map_layer */
    size_t layer_count; /* with the groups */
    amio_list patches;  /* amio_tmx_patch */
    uint64_t inherited_size;
    uint32_t object_count;
} amio_tmx_reader;

/* memory.c. All fail the build if memory runs out; texts are then empty. What is kept lasts as long
 * as the map, and what is borrowed as long as the reader. */
void *amio_tmx_keep(amio_tmx_reader *reader, size_t count, size_t size);
void *amio_tmx_keep_list(amio_tmx_reader *reader, const amio_list *list, size_t size);
const char *amio_tmx_keep_text(amio_tmx_reader *reader, const char *text);
void *amio_tmx_borrow(amio_tmx_reader *reader, size_t count, size_t size);

/* documents.c: fails the build unless the root is of that kind. */
bool amio_tmx_expect(const amio_tmx_node *root, amio_tmx_kind kind);

/* The tileset, template or picture that `node` calls `name`. Null if that failed the build, which
 * a missing picture does not. */
amio_tmx_file *amio_tmx_open(amio_tmx_reader *reader, const amio_tmx_node *node, const char *name,
                             amio_tmx_kind kind);
void amio_tmx_close_files(amio_tmx_reader *reader);

/* images.c: the picture of a tileset, a tile or an image layer. */
bool amio_tmx_has_image(const amio_tmx_node *owner);
amio_map_image amio_tmx_read_image(amio_tmx_reader *reader, const amio_tmx_node *owner);

/* Finds the size of a picture that is new, and has the review look at it. */
void amio_tmx_measure_image(const amio_tmx_node *node, amio_tmx_file *file);

/* properties.c */
amio_map_properties amio_tmx_read_properties(amio_tmx_reader *reader, const amio_tmx_node *owner);

/* Those of a JSON object from names to values, and one from names to types: the old form. */
amio_map_properties amio_tmx_read_property_table(amio_tmx_reader *reader,
                                                 const amio_tmx_node *values, const json_t *types);
amio_map_properties amio_tmx_merge_properties(amio_tmx_reader *reader, amio_map_properties base,
                                              amio_map_properties own);

/* The class of an object or a tile, which most versions call its type. */
const char *amio_tmx_read_class(amio_tmx_reader *reader, const amio_tmx_node *node);

/* tilesets.c: those of a map or a template. */
amio_tmx_gids amio_tmx_read_tilesets(amio_tmx_reader *reader, const amio_tmx_node *root);

typedef struct amio_tmx_spot {
    int32_t column, row;
} amio_tmx_spot;

/* tiles.c: the cell for a gid with its flags. As in Tiled, one that is in no tileset fails the
 * build, while one whose tile has been deleted is empty, with a warning. Both name `spot` unless
 * that is null. */
amio_cell amio_tmx_cell(amio_tmx_reader *reader, const amio_tmx_node *node,
                        const amio_tmx_gids *gids, uint32_t gid, const amio_tmx_spot *spot);

/* Reads the rest of each tile that is in use, and hands them to the map. */
void amio_tmx_finish_tiles(amio_tmx_reader *reader);

/* objects.c: those of a layer, or with null `gids` a tile's collision shapes. */
const amio_map_object *amio_tmx_read_objects(amio_tmx_reader *reader, const amio_tmx_node *group,
                                             const amio_tmx_gids *gids, uint32_t *count);

/* layers.c */
void amio_tmx_read_layers(amio_tmx_reader *reader, const amio_tmx_node *root);

/* cells.c. All layers' cells are claimed before any are read, so that too many cost nothing. */
void amio_tmx_claim_cells(amio_tmx_reader *reader, const amio_tmx_node *layer, size_t index);
void amio_tmx_read_cells(amio_tmx_reader *reader);

#endif
