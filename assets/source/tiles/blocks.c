#include "materials/brush.h"
#include "tiles/tiles.h"

#include <stdbool.h>
#include <stdlib.h>

enum { SIDE = 2 * TILE };

typedef struct block {
    material *top, *sides;
    bool slopes; /* up to the north */
} block;

/* `east` and `south` are where a line of sight meets the floor, in a cube of side 1. At a height h
 * it is h further along both. */
static color seen(const block *b, const image *top, const image *sides, float east, float south) {
    float height = b->slopes ? (1 - south) / 2 : 1;
    float u = east + height, v = south + height;
    if (u < 0 || v < 0 || height < 0) return (color){0};
    if (u <= 1 && v <= 1) {
        color c = color_at(top, u, v);
        if (b->slopes) c = shade(c, 0.25f + 0.5f * ramp(0.7f, 1, fraction(4 * v)));
        return tint(c, SUNLIGHT, 0.2f * ramp(0.94f, 1, fmaxf(u, v)));
    }
    bool is_right = east > south || b->slopes;
    height = 1 - (is_right ? east : south);
    float along = height + (is_right ? south : east);
    if (height < 0 || along < 0) return (color){0};
    bool is_turf = b->top == paint_grass && height > 0.88f - 0.14f * noise(along, 0, 7, 1, 2);
    color c = color_at(is_turf ? top : sides, along, 1 - height);
    return shade(c, is_right ? 1 : 0.4f);
}

image paint_block_tiles(void) {
    static const block blocks[] = {{paint_grass, paint_cliff, false},
                                   {paint_paving, paint_masonry, false},
                                   {paint_water, paint_water, false},
                                   {paint_paving, paint_masonry, true}};
    image tiles = image_make(COUNT(blocks) * SIDE, SIDE);
    for (int i = 0; i < COUNT(blocks); i++) {
        image top = swatch(blocks[i].top, TILE + TILE / 2), sides = swatch(blocks[i].sides, TILE);
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                float across = ((float)x + 0.5f - TILE) / SIDE;
                float down = ((float)y + 0.5f - TILE) / TILE;
                *image_at(&tiles, i * SIDE + x, y) =
                    seen(&blocks[i], &top, &sides, down + across, down - across);
            }
        }
        free(top.pixels);
        free(sides.pixels);
    }
    return tiles;
}
