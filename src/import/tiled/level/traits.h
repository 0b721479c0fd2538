/* What the classes and properties of a map's tiles, layers and objects say of them. */
#ifndef AMIO_MAP_TRAITS_H
#define AMIO_MAP_TRAITS_H

#include "import/tiled/level/values.h"

enum {
    AMIO_MARK_GROUND = 1 << 0,
    AMIO_MARK_CLIFF = 1 << 1,
    AMIO_MARK_RAMP = 1 << 2,
    AMIO_MARK_WATER = 1 << 3,
    AMIO_MARK_HOLE = 1 << 4,
    AMIO_MARK_BRIDGE = 1 << 5,
    AMIO_MARK_CUBE = 1 << 6,
    AMIO_MARK_DIGGABLE = 1 << 7,
    AMIO_MARK_WALL = 1 << 8,
    AMIO_MARK_BURROWABLE = 1 << 9,
    AMIO_MARK_UPRIGHT = 1 << 10,
    AMIO_MARK_OVERHEAD = 1 << 11,

    /* Of each of these two sets, a thing has one at most. */
    AMIO_SURFACE_MARKS =
        AMIO_MARK_GROUND | AMIO_MARK_CLIFF | AMIO_MARK_RAMP | AMIO_MARK_WATER | AMIO_MARK_HOLE,
    AMIO_STANCE_MARKS = AMIO_MARK_UPRIGHT | AMIO_MARK_OVERHEAD,

    AMIO_TERRAIN_MARKS = AMIO_SURFACE_MARKS | AMIO_MARK_BRIDGE | AMIO_MARK_CUBE | AMIO_MARK_DIGGABLE
};

/* North is toward row 0, and west toward column 0. */
typedef enum amio_way { AMIO_NO_WAY, AMIO_NORTH, AMIO_EAST, AMIO_SOUTH, AMIO_WEST } amio_way;

static inline amio_way amio_opposite(amio_way way) {
    return way > AMIO_EAST ? way - 2 : way + 2;
}

/* The classes of objects that become a level's things. */
typedef enum amio_thing_class {
    AMIO_NO_THING,
    AMIO_SPAWN_THING,
    AMIO_SWITCH_THING,
    AMIO_GATE_THING,
    AMIO_SIGN_THING,
    AMIO_ACTOR_THING,
    AMIO_PROP_THING,
    AMIO_PLATFORM_THING,
    AMIO_TRIGGER_THING,
    AMIO_PLATE_THING,
    AMIO_HAZARD_THING,
    AMIO_DOOR_THING,
    AMIO_ZONE_THING,
    AMIO_THING_CLASS_COUNT
} amio_thing_class;

const char *amio_thing_class_name(amio_thing_class thing);

enum { AMIO_HEIGHT_LIMIT = 100 }; /* levels, up or down */

typedef struct amio_traits {
    uint32_t marks;
    uint32_t denied; /* by a property that is false */
    amio_thing_class thing;
    amio_way rises;
    bool has_height;
    double height; /* in levels */
} amio_traits;

/* A tile's collision shapes are walls, unless its class says better what it is. */
static inline bool amio_shapes_block(const amio_traits *traits) {
    uint32_t better =
        AMIO_MARK_CUBE | AMIO_MARK_CLIFF | AMIO_MARK_WATER | AMIO_MARK_HOLE | AMIO_MARK_OVERHEAD;
    return !(traits->denied & AMIO_MARK_WALL) &&
           (traits->marks & AMIO_MARK_WALL || !(traits->marks & better));
}

typedef struct amio_map_traits {
    amio_builder *builder;
    const amio_map *map;
    amio_traits *tiles, *layers; /* in the map's order; a layer's take in its groups' */
    json_t *other_classes;       /* those seen so far, so that a slip is reported once */
} amio_map_traits;

/* Free it even if this fails the build. */
void amio_traits_read(amio_builder *builder, const amio_map *map, amio_map_traits *out);
void amio_traits_free(amio_map_traits *all);

/* A hidden layer is only a draft, unless it has a class or a height itself. */
bool amio_layer_counts(const amio_map_traits *all, const amio_map_layer *layer);

amio_traits amio_traits_of_cell(const amio_map_traits *all, const amio_map_layer *layer,
                                amio_cell cell);

/* Warns of what is wrong with them, so ask once. */
amio_traits amio_traits_of_object(amio_map_traits *all, const amio_map_layer *layer,
                                  const amio_map_object *object);

/* False, with a warning unless the property is null, if it is no height. */
bool amio_read_height(amio_builder *builder, const amio_map_place *place,
                      const amio_map_property *property, double *out);

#endif
