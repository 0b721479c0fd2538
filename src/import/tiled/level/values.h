/* Reading the words and numbers that makers type into Tiled, and warning about them. */
#ifndef AMIO_MAP_VALUES_H
#define AMIO_MAP_VALUES_H

#include "import/tiled/read/map.h"

/* Whether `given` is `word`, but for case, spaces, hyphens and underscores. */
bool amio_is_class(const char *given, const char *word);

/* These take null, and go by the text, since old maps give their properties no type. */
bool amio_property_number(const amio_map_property *property, double *out);
bool amio_property_bool(const amio_map_property *property, bool *out);

/* Where something is written. */
typedef struct amio_map_place {
    char name[64]; /* such as `object 7 "lift"` */
    const char *file;
    uint32_t line;
} amio_map_place;

amio_map_place amio_place_of_object(const amio_builder *builder, const amio_map_object *object);
amio_map_place amio_place_of_layer(const amio_builder *builder, const amio_map_layer *layer);
amio_map_place amio_place_of_tile(const amio_map_tile *tile);

void amio_warn_at(amio_builder *builder, const amio_map_place *place, const char *format, ...)
    AMIO_PRINTF(3, 4);

#endif
