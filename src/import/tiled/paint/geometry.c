#include "import/tiled/paint/geometry.h"

#include "io/angles.h"

#include <math.h>

/* Tiled puts the top corner of an isometric map at a whole pixel. */
static double top_corner(const amio_map *map) {
    return floor((double)map->height * map->tile_width / 2);
}

amio_point amio_grid_to_pixel(const amio_map *map, double column, double row) {
    if (!map->isometric) return (amio_point){column * map->tile_width, row * map->tile_height};
    return (amio_point){top_corner(map) + (column - row) * map->tile_width / 2,
                        (column + row) * map->tile_height / 2};
}

amio_point amio_pixel_to_grid(const amio_map *map, amio_point pixel) {
    double down = pixel.y / map->tile_height;
    if (!map->isometric) return (amio_point){pixel.x / map->tile_width, down};
    double across = (pixel.x - top_corner(map)) / map->tile_width;
    return (amio_point){down + across, down - across};
}

amio_lattice amio_map_lattice(const amio_map *map) {
    double width = map->tile_width, height = map->tile_height;
    if (map->isometric) {
        return (amio_lattice){
            {top_corner(map) - floor(width / 2), height}, {width, height / 2}, true};
    }
    return (amio_lattice){
        {0, height}, {map->leftward ? -width : width, map->upward ? -height : height}, false};
}

amio_slot amio_slot_of(const amio_map *map, int32_t column, int32_t row) {
    if (map->isometric) return (amio_slot){(column - row - ((column + row) & 1)) / 2, column + row};
    return (amio_slot){map->leftward ? -column : column, map->upward ? -row : row};
}

amio_fit amio_tile_fit(const amio_map_tile *tile) {
    return (amio_fit){
        {tile->width, tile->height}, tile->tileset->offset, tile->tileset->keeps_aspect};
}

amio_point amio_cell_size(const amio_map *map, const amio_map_tile *tile) {
    if (tile->tileset->fits_grid) return (amio_point){map->tile_width, map->tile_height};
    return (amio_point){tile->width, tile->height};
}

amio_affine amio_cell_affine(const amio_map *map, const amio_map_layer *layer, int32_t column,
                             int32_t row, amio_cell cell) {
    const amio_map_tile *tile = amio_map_tile_of(map, cell);
    amio_lattice lattice = amio_map_lattice(map);
    amio_point corner = amio_slot_corner(&lattice, amio_slot_of(map, column, row));
    amio_point size = amio_cell_size(map, tile);
    amio_affine affine = amio_fit_picture(amio_tile_fit(tile), size, cell);
    affine.origin.x += layer->offset.x + corner.x;
    affine.origin.y += layer->offset.y + corner.y - size.y;
    return affine;
}

/* On an isometric grid, objects are measured along its axes, with a cell's height for a cell. */
static amio_affine object_plane(bool isometric, double width, double height, amio_point origin) {
    if (!isometric) return (amio_affine){origin, {1, 0}, {0, 1}};
    return (amio_affine){origin, {width / height / 2, 0.5}, {-width / height / 2, 0.5}};
}

static amio_affine layer_plane(const amio_map *map, const amio_map_layer *layer) {
    amio_point origin = {layer->offset.x + (map->isometric ? top_corner(map) : 0), layer->offset.y};
    return object_plane(map->isometric, map->tile_width, map->tile_height, origin);
}

/* Objects turn on screen, also on an isometric grid. */
static amio_affine turned_about(const amio_affine *plane, const amio_map_object *object) {
    double sine = amio_sine(object->rotation), cosine = amio_cosine(object->rotation);
    amio_point pivot = amio_affine_apply(plane, (amio_point){object->x, object->y});
    return (amio_affine){pivot, {cosine, sine}, {-sine, cosine}};
}

static amio_affine lying_in(const amio_affine *plane, const amio_map_object *object) {
    amio_affine turn = turned_about(plane, object);
    if (object->shape == AMIO_MAP_TEXT) return turn;
    return amio_affine_after(&turn, &(amio_affine){{0, 0}, plane->across, plane->down});
}

amio_point amio_object_pixel(const amio_map *map, const amio_map_layer *layer,
                             const amio_map_object *object) {
    amio_affine plane = layer_plane(map, layer);
    return amio_affine_apply(&plane, (amio_point){object->x, object->y});
}

amio_affine amio_object_box(const amio_map *map, const amio_map_layer *layer,
                            const amio_map_object *object) {
    amio_affine plane = layer_plane(map, layer), box = turned_about(&plane, object);
    amio_point alignment = amio_map_tile_of(map, object->cell)->tileset->alignment;
    box.origin = amio_affine_apply(
        &box, (amio_point){-alignment.x * object->width, -alignment.y * object->height});
    return box;
}

amio_affine amio_object_affine(const amio_map *map, const amio_map_layer *layer,
                               const amio_map_object *object) {
    if (!object->cell) {
        amio_affine plane = layer_plane(map, layer);
        return lying_in(&plane, object);
    }
    amio_affine box = amio_object_box(map, layer, object);
    amio_affine picture =
        amio_fit_picture(amio_tile_fit(amio_map_tile_of(map, object->cell)),
                         (amio_point){object->width, object->height}, object->cell);
    return amio_affine_after(&box, &picture);
}

amio_affine amio_shape_affine(const amio_affine *of_tile, const amio_map_tile *tile,
                              const amio_map_object *shape) {
    const amio_map_tileset *tileset = tile->tileset;
    double width = tileset->grid_width, height = tileset->grid_height;
    /* An isometric grid's one cell lies at the bottom left of the picture. */
    amio_point origin = {0, 0};
    if (tileset->isometric) origin = (amio_point){floor(width / 2), tile->height - height};
    amio_affine plane = object_plane(tileset->isometric, width, height, origin);
    amio_affine in_tile = lying_in(&plane, shape);
    return amio_affine_after(of_tile, &in_tile);
}

/* A capsule is a circle pulled apart, each point of which goes with its own end. */
static void outline_round(const amio_map_object *object, amio_point room[AMIO_ROUND_POINTS]) {
    amio_point half = {object->width / 2, object->height / 2}, radius = half;
    bool is_capsule = object->shape == AMIO_MAP_CAPSULE;
    if (is_capsule) radius.x = radius.y = fmin(half.x, half.y);
    for (int i = 0; i < AMIO_ROUND_POINTS; i++) {
        double degrees = (i + (is_capsule ? 0.5 : 0)) * 360 / AMIO_ROUND_POINTS;
        double across = amio_cosine(degrees), down = amio_sine(degrees);
        room[i].x = half.x + across * radius.x + (across < 0 ? -1 : 1) * (half.x - radius.x);
        room[i].y = half.y + down * radius.y + (down < 0 ? -1 : 1) * (half.y - radius.y);
    }
}

const amio_point *amio_object_outline(const amio_map *map, const amio_map_object *object,
                                      amio_point room[AMIO_ROUND_POINTS], uint32_t *count) {
    if (object->shape == AMIO_MAP_POLYGON || object->shape == AMIO_MAP_POLYLINE) {
        *count = object->point_count;
        return object->points;
    }
    if (object->shape == AMIO_MAP_ELLIPSE || object->shape == AMIO_MAP_CAPSULE) {
        outline_round(object, room);
        *count = AMIO_ROUND_POINTS;
        return room;
    }
    const amio_map_tile *tile = amio_map_tile_of(map, object->cell);
    double width = tile ? tile->width : object->width,
           height = tile ? tile->height : object->height;
    room[0] = (amio_point){0, 0};
    room[1] = (amio_point){width, 0};
    room[2] = (amio_point){width, height};
    room[3] = (amio_point){0, height};
    *count = object->shape == AMIO_MAP_POINT ? 1 : 4;
    return room;
}
