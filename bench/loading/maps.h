/* Generated Tiled maps: a country of terraces, with rocks, walls and objects. */
#ifndef BENCH_MAPS_H
#define BENCH_MAPS_H

#include <stdint.h>

#define BASE64_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

typedef enum map_form { MAP_CSV, MAP_ZLIB, MAP_JSON, MAP_FORMS } map_form;

enum { MAP_LAYERS = 4 };

typedef struct map_plan {
    const char *path;
    map_form form;
    uint32_t side; /* in cells */
} map_plan;

/* 2,000 at a side of 256. */
uint32_t map_objects(const map_plan *plan);

/* The cells that are not empty, in all layers. */
uint32_t map_tiles(const map_plan *plan);

/* Writes the map, and its tileset and picture into the working folder. */
void map_write(const map_plan *plan);

#endif
