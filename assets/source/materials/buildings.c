/* Stonework, woodwork and tiles that repeat. */
#include "materials/materials.h"

#include <stdbool.h>
#include <stdlib.h>

static color stone_color(int id) {
    return tint(tint(rgb(CHALK), STONE, between(0.15f, 0.7f, id, 1)), id % 3 ? SAND : LILAC,
                0.2f * chance(id, 2));
}

static color flagstones(float u, float v) {
    cell flag =
        cell_at(u + 0.012f * noise(u, v, 9, 9, 1), v + 0.012f * noise(u, v, 9, 9, 2), 4, 4, 7);
    color c = shade(stone_color(flag.id), 0.15f * ramp(0.5f, 0.55f, clouds(u, v, 7, 3)));
    float rim = ramp(0.022f, 0.016f, flag.edge), sun = -0.9f * flag.out_v - 0.4f * flag.out_u;
    c = shade(tint(c, CREAM, 0.5f * rim * saturate(sun)), 0.6f * rim * saturate(-sun));
    color gap =
        tint(tint(rgb(STONE), BARK, 0.4f), LEAF, 0.7f * ramp(0.5f, 0.65f, noise(u, v, 4, 4, 4)));
    return mix(c, gap, ramp(0.008f, 0.004f, flag.edge));
}

void paint_paving(image *m) {
    wash(m, flagstones);
}

/* The `i`th of `count` uneven pieces that fill a row, of `rows`, less a gap between them. */
static shape piece_of(int row, int rows, int i, int count, float gap) {
    float shift = 0.618f * (float)row;
    float from = ((float)i + jitter(0.2f, row, i)) / (float)count;
    float to = ((float)i + 1 + jitter(0.2f, row, (i + 1) % count)) / (float)count;
    return box(fraction(shift + (from + to) / 2), ((float)row + 0.5f) / (float)rows,
               to - from - gap, 1 / (float)rows - gap, 0.02f);
}

void paint_masonry(image *m) {
    flood(m, tint(rgb(STONE), SLATE, 0.3f));
    for (int i = 0; i < 24; i++) {
        emboss(m, turned(piece_of(i / 4, 6, i % 4, 4, 0.012f), jitter(1.2f, i, 5)), stone_color(i),
               0.012f);
    }
}

static void paint_nail(image *m, float u, float v, float radius) {
    emboss(m, disc(u, v, radius), tint(rgb(SLATE), BARK, 0.4f), radius * 0.45f);
}

static void lay_boards(image *m, int rows, uint32_t light, uint32_t dark, bool nailed) {
    flood(m, tint(rgb(dark), PEAT, nailed ? 0.6f : 0.3f));
    for (int i = 0; i < rows * 2; i++) {
        shape s = piece_of(i / 2, rows, i % 2, 2, nailed ? 0.008f : 0.004f);
        board(m, turned(box(s.u, s.v, 2 * s.half_height, 2 * s.half_width, 0.008f), 90),
              tint(rgb(light), dark, 0.7f * chance(i, 3)), i);
        for (int k = 0; nailed && k < 4; k++) {
            paint_nail(m, s.u + (s.half_width - 0.025f) * (k % 2 ? 1.0f : -1.0f),
                       s.v + s.half_height * (k / 2 ? 0.45f : -0.45f), 0.0055f);
        }
    }
}

void paint_planks(image *m) {
    lay_boards(m, 7, blend(TAN, STRAW, 0.3f), WOOD, true);
}

void paint_floor(image *m) {
    lay_boards(m, 9, blend(TAN, ORANGE, 0.15f), WOOD, false);
}

static color upright_grain(float u, float v) {
    float grain = noise(u + 0.04f * noise(u, v, 3, 3, 1), v, 17, 2, 2);
    return tint(tint(rgb(WOOD), BARK, 0.45f * ramp(0.57f, 0.64f, grain)), TAN,
                0.6f * ramp(0.45f, 0.38f, grain));
}

void paint_timber(image *m) {
    wash(m, upright_grain);
}

static color plaster(float u, float v) {
    return tint(rgb(CREAM), SAND, 0.6f * ramp(0.4f, 0.75f, clouds(u, v, 4, 5)));
}

/* Its only timbers are upright, so that it suits a wall of any height. */
void paint_wall(image *m) {
    wash(m, plaster);
    brushwork(m, 900, 0.1f, 70, 30);
    for (int i = 0; i < 12; i++) {
        int group = i / 3, k = i % 3;
        float u = (group % 2 ? 0.7f : 0.2f) + jitter(0.08f, group, 1),
              v = 0.13f + 0.25f * (float)group;
        emboss(m, box(u + 0.037f * (float)k, v + (k == 1 ? 0.04f : 0), 0.066f, 0.033f, 0.009f),
               tint(rgb(SAND), CLAY, between(0, 0.25f, i, 2)), 0.003f);
    }
    for (int i = 0; i < 4; i++) {
        board(m, box(i % 2 ? 0.5f : 0, i / 2 ? 0.5f : 0, 0.062f, 0.5f, 0.003f),
              tint(rgb(WOOD), BARK, 0.5f), i);
    }
}

static void lay_tiles(image *m, uint32_t usual, uint32_t light, uint32_t dark) {
    enum { TILES = 6 };
    const float size = 1.0f / TILES;
    /* Each row overlaps the one below it, which a picture that wraps has no first of. So the rows
     * are laid on a picture of twice the width, and one period is cut from its middle. */
    image big = image_make(m->width * 2, m->height * 2);
    flood(&big, rgb(dark));
    for (int row = 2 * TILES - 1; row > 0; row--) {
        for (int i = 0; i < 2 * TILES; i++) {
            int id = row % TILES * TILES + i % TILES;
            float u = size * ((float)i + 0.5f * (float)(row % 2)),
                  v = size * ((float)row + jitter(0.05f, id, 1));
            color c = tint(rgb(usual), chance(id, 2) < 0.5f ? light : dark, 0.3f * chance(id, 3));
            emboss(&big, box(u / 2, v / 2, size * 0.48f, size * 0.9f, size * 0.2f), c, 0.007f);
            paint(&big, leaf(u / 2 - size * 0.1f, v / 2 + size * 0.2f, 0.008f, size * 0.28f, 0),
                  rgb(SAND), 0.25f);
        }
    }
    for (int y = 0; y < m->height; y++) {
        for (int x = 0; x < m->width; x++)
            *image_at(m, x, y) = *image_at(&big, x + m->width / 2, y + m->height / 2);
    }
    free(big.pixels);
}

void paint_roof(image *m) {
    lay_tiles(m, CLAY, ORANGE, WINE);
}

void paint_roof_blue(image *m) {
    lay_tiles(m, blend(BLUE, TEAL, 0.45f), SKY, IRON);
}

void paint_gate(image *m) {
    flood(m, rgb(PEAT));
    for (int i = 0; i < 8; i++) {
        board(m, box(0.125f + 0.25f * (float)(i % 4), i / 4 ? 0.75f : 0.25f, 0.235f, 0.52f, 0.01f),
              tint(rgb(WOOD), BARK, 0.6f * chance(i % 4, 1)), i);
    }
    for (int i = 0; i < 8; i++) {
        float u = 0.125f + 0.25f * (float)(i % 4), v = i / 4 ? 0.5f : 0;
        emboss(m, box(u, v, 0.255f, 0.12f, 0.004f), tint(rgb(SLATE), TEAL, 0.3f), 0.014f);
        emboss(m, disc(u, v, 0.028f), rgb(GOLD), 0.01f);
    }
}

/* A lattice, with holes. */
void paint_fence(image *m) {
    for (int i = 0; i < 18; i++) {
        int k = i % 9, row = k / 3;
        shape lath = box((float)(k % 3) / 3, (float)row / 3, 0.075f, 0.48f, 0.005f);
        board(m, turned(lath, i < 9 ? 45 : -45), i < 9 ? rgb(TAN) : tint(rgb(STRAW), CREAM, 0.3f),
              i / 9);
    }
    for (int i = 0; i < 9; i++) {
        int row = i / 3;
        paint_nail(m, (float)(i % 3) / 3, (float)row / 3, 0.013f);
    }
}

void paint_net(image *m) {
    enum { MESHES = 4 };
    const float half = 0.5f / MESHES;
    for (int pass = 0; pass < 2; pass++) {
        color rope = rgb(pass ? SAND : BARK);
        float width = pass ? 0.022f : 0.038f;
        for (int i = 0; i < MESHES * MESHES; i++) {
            int row = i / MESHES;
            float u = (float)(i % MESHES) / MESHES, v = (float)row / MESHES;
            paint(m, line(u - half, v - half, u + half, v + half, width), rope, 1);
            paint(m, line(u + half, v - half, u - half, v + half, width), rope, 1);
            paint(m, disc(u, v, width / 2 + 0.013f), rope, 1);
        }
    }
}
