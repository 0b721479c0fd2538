#include "import/tiled/level/scale.h"

#include "import/tiled/level/values.h"

/* A hero of the usual size has room to spare in a gap of one tile. */
#define CELL_UNITS 1.5
#define ROOT_OF_TWO 1.4142135623730951

static double read_setting(amio_builder *builder, const amio_map *map, const char *name,
                           double least, double most, const char *range, double otherwise) {
    const amio_map_property *property = amio_map_find_property(map->properties, name);
    double value;
    if (!property) return otherwise;
    if (amio_property_number(property, &value)) {
        if (value == 0) return otherwise; /* the project's default, which cannot know the map */
        if (value >= least && value <= most) return value;
    }
    if (!amio_failed(builder)) {
        amio_fail(&builder->error, AMBLE_ERR_VALUE, property->file, property->line,
                  "the map's \"%s\" must be %s, but is \"%.40s\"", name, range, property->value);
    }
    return otherwise;
}

amio_map_scale amio_scale_of_map(amio_builder *builder, const amio_map *map) {
    double rows = map->tile_height;
    double cell =
        read_setting(builder, map, "tile_units", 0.05, 50, "a number from 0.05 to 50", CELL_UNITS);
    double level = read_setting(builder, map, "level_pixels", rows / 16, rows * 8,
                                "from a sixteenth of a tile's height to eight times that", rows);
    double pixels_per_unit = map->tile_width / (map->isometric ? cell * ROOT_OF_TWO : cell);
    return (amio_map_scale){.isometric = map->isometric,
                            .cell = cell,
                            .level = level / pixels_per_unit,
                            .lean = level / rows,
                            .pixels_per_unit = pixels_per_unit,
                            .middle = {((double)map->box.left + map->box.right) / 2,
                                       ((double)map->box.top + map->box.bottom) / 2}};
}
