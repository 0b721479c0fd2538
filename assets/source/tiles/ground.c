#include "materials/brush.h"
#include "tiles/tiles.h"

#include <stdlib.h>

enum { COLUMNS = 8, PATCH = 2 * TILE, SAMPLES = 4 };

image swatch(material *paint_material, int side) {
    image large = image_make(SAMPLES * side, SAMPLES * side), small = image_make(side, side);
    paint_material(&large);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            color *mean = image_at(&small, x, y);
            for (int i = 0; i < SAMPLES * SAMPLES; i++) {
                color one = *image_at(&large, SAMPLES * x + i % SAMPLES, SAMPLES * y + i / SAMPLES);
                *mean = mix(*mean, one, 1 / (float)(i + 1));
            }
        }
    }
    free(large.pixels);
    return small;
}

static color faded(color c, float opacity) {
    return mix((color){0}, c, opacity);
}

static color over(color below, color above) {
    color rest = faded(below, 1 - above.a);
    return (color){rest.r + above.r, rest.g + above.g, rest.b + above.b, rest.a + above.a};
}

static color stairs(float u, float v) {
    float down = fraction(3 * v);
    color stone = tint(rgb(CHALK), STONE, 0.6f * noise(u, v, 4, 6, 3));
    color riser = tint(shade(stone, 1), SLATE, 0.5f * ramp(0.6f, 1, down));
    return mix(tint(stone, WHITE, 0.5f * ramp(0.35f, 0.5f, down)), riser, ramp(0.5f, 0.58f, down));
}

static color slope(float u, float v) {
    color earth = tint(rgb(STRAW), TAN, 0.4f + 0.5f * noise(u, v, 6, 4, 5));
    float down = fraction(2 * v);
    earth = shade(earth, 0.7f * ramp(0.75f, 0.55f, down) * ramp(0.4f, 0.5f, down));
    return tint(earth, WOOD, ramp(0.3f, 0.36f, down) * ramp(0.56f, 0.5f, down));
}

/* The edges lie along the top of their tile. A map turns them to the other sides. */
static color turf(float u, float v) {
    float edge = 0.08f + 0.16f * noise(u, 0, 7, 1, 7);
    color shadow = faded(rgb(PEAT), 0.3f * ramp(edge + 0.12f, edge, v));
    color grass = tint(rgb(GRASS), LEAF, 0.15f + 0.7f * ramp(edge - 0.08f, edge, v));
    return over(shadow, faded(grass, ramp(edge + 0.02f, edge - 0.01f, v)));
}

static color rim(float u, float v) {
    float edge = 0.07f + 0.07f * noise(u, 0, 6, 1, 8);
    color light = faded(rgb(LIME), 0.8f * ramp(edge + 0.16f, edge, v));
    color earth = tint(rgb(WOOD), PEAT, ramp(edge, 0, v));
    return over(light, faded(earth, ramp(edge + 0.02f, edge - 0.01f, v)));
}

static color shadow(float u, float v) {
    return faded(rgb(PINE), 0.4f * ramp(0.5f + 0.1f * noise(u, 0, 3, 1, 9), 0, v));
}

static color shore(float u, float v) {
    float foam = 0.27f + 0.1f * noise(u, 0, 5, 1, 10);
    return over(faded(rgb(FOAM), 0.85f * ramp(foam + 0.03f, foam, v)),
                over(faded(rgb(TAN), ramp(foam - 0.07f, foam - 0.1f, v)), turf(u, v)));
}

static color beam(float u, float v) {
    color wood = tint(tint(rgb(WOOD), TAN, noise(u, v, 2, 24, 11)), PEAT, ramp(0.06f, 0.2f, v));
    return faded(wood, ramp(0.2f, 0.17f, v));
}

static color dusk(float u, float v) {
    (void)u, (void)v;
    return faded(rgb(PINE), 0.3f);
}

image paint_ground_tiles(void) {
    static material *const patches[] = {paint_grass, paint_path,   paint_water,  paint_soil,
                                        paint_cliff, paint_planks, paint_paving, paint_hedge};
    static color (*const singles[COLUMNS])(float, float) = {stairs, slope, turf, rim,
                                                            shadow, shore, beam, dusk};
    image tiles = image_make(COLUMNS * TILE, 2 * PATCH + TILE);
    for (int i = 0; i < COUNT(patches); i++) {
        image patch = swatch(patches[i], PATCH);
        for (int at = 0; at < PATCH * PATCH; at++) {
            *image_at(&tiles, i % 4 * PATCH + at % PATCH, i / 4 * PATCH + at / PATCH) =
                patch.pixels[at];
        }
        free(patch.pixels);
    }
    for (int y = 0; y < TILE; y++) {
        for (int x = 0; x < tiles.width; x++) {
            *image_at(&tiles, x, 2 * PATCH + y) =
                singles[x / TILE](((float)(x % TILE) + 0.5f) / TILE, ((float)y + 0.5f) / TILE);
        }
    }
    return tiles;
}
