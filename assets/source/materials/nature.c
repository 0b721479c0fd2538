/* Ground, rock and water. They fill most of the screen, so their contrast is kept low. */
#include "materials/materials.h"

#include <stdbool.h>

static void strew_pebbles(image *m, int count, float radius, uint32_t light, uint32_t dark) {
    for (int i = 0; i < count; i++) {
        shape s = strewn(i, 21, radius * between(0.5f, 1.2f, i, 22));
        s.half_width *= 1.4f;
        emboss(m, turned(s, jitter(40, i, 23)), tint(rgb(light), dark, chance(i, 24)),
               s.half_height * 0.35f);
    }
}

static color meadow(float u, float v) {
    float t = clouds(u, v, 4, 1);
    return tint(tint(rgb(GRASS), LEAF, 0.42f * ramp(0.52f, 0.28f, t)), LIME,
                0.4f * ramp(0.48f, 0.74f, t));
}

static void paint_sprig(image *m, shape at, color c) {
    for (int k = -1; k <= 1; k++) {
        float angle = 26 * (float)k, length = at.half_width * (k ? 0.8f : 1);
        paint(m,
              leaf(at.u + 0.62f * length * sine(angle), at.v - 0.5f * length * cosine(angle),
                   0.0055f, length, angle),
              c, 1);
    }
}

static void paint_floret(image *m, shape at, int petals, color c) {
    for (int k = 0; k < petals; k++) {
        float angle = 360 * (float)k / (float)petals + 900 * at.u, r = at.half_width;
        paint(m, disc(at.u + r * sine(angle), at.v + r * cosine(angle), r * 0.85f), c, 1);
    }
}

void paint_grass(image *m) {
    wash(m, meadow);
    brushwork(m, 5000, 0.045f, 0, 22);
    for (int i = 0; i < 230; i++) {
        shape at = strewn(i, 2, between(0.022f, 0.036f, i, 3));
        color own = meadow(at.u, at.v);
        paint_sprig(m, at, i % 2 ? tint(own, FERN, 0.24f) : tint(own, LIME, 0.5f));
    }
    for (int i = 0; i < 40; i++) {
        shape at = strewn(i / 4, 4, 0.0048f);
        at.u += jitter(0.035f, i, 5);
        at.v += jitter(0.035f, i, 6);
        paint_floret(m, at, 3, tint(meadow(at.u, at.v), FERN, 0.3f));
    }
    for (int i = 0; i < 16; i++) {
        shape at = strewn(i, 7, 0.0036f);
        paint_floret(m, at, 5, rgb(i % 3 ? CREAM : SUNLIGHT));
        paint(m, disc(at.u, at.v, 0.0026f), rgb(GOLD), 1);
    }
}

static color trodden_earth(float u, float v) {
    float t = clouds(u, v, 5, 2);
    return tint(tint(rgb(STRAW), TAN, 0.5f * ramp(0.5f, 0.25f, t)), SAND,
                0.5f * ramp(0.5f, 0.75f, t));
}

void paint_path(image *m) {
    wash(m, trodden_earth);
    brushwork(m, 2600, 0.06f, 90, 20);
    for (int i = 0; i < 160; i++) {
        paint(m, strewn(i, 3, between(0.002f, 0.004f, i, 4)), rgb(i % 2 ? WOOD : CREAM), 0.35f);
    }
    strew_pebbles(m, 34, 0.012f, SAND, blend(STRAW, STONE, 0.5f));
}

static color rippled_sand(float u, float v) {
    float ripple = fraction(13 * v + 2 * u + 1.3f * noise(u, v, 4, 5, 4));
    float where = 0.8f * ramp(0.3f, 0.7f, noise(u, v, 7, 9, 5));
    color c = tint(rgb(SAND), CREAM, 0.55f * ramp(0.35f, 0.75f, clouds(u, v, 4, 6)));
    c = tint(c, STRAW, 0.5f * where * ramp(0, 0.06f, ripple) * ramp(0.45f, 0.1f, ripple));
    return tint(c, CREAM, 0.5f * where * ramp(0.7f, 0.94f, ripple) * ramp(1, 0.94f, ripple));
}

void paint_sand(image *m) {
    wash(m, rippled_sand);
    for (int i = 0; i < 260; i++) {
        paint(m, strewn(i, 3, between(0.0014f, 0.003f, i, 4)), rgb(i % 2 ? TAN : WHITE), 0.45f);
    }
    strew_pebbles(m, 9, 0.007f, WHITE, PETAL);
}

static color shallows(float u, float v) {
    return tint(rippled_sand(u, v), TEAL, 0.12f + 0.25f * ramp(0.5f, 0.7f, clouds(u, v, 4, 9)));
}

void paint_seabed(image *m) {
    wash(m, shallows);
    strew_pebbles(m, 20, 0.016f, CHALK, MINT);
}

static color loam(float u, float v) {
    return tint(rgb(BARK), WOOD, 0.2f + 0.6f * ramp(0.3f, 0.7f, clouds(u, v, 4, 8)));
}

void paint_soil(image *m) {
    wash(m, loam);
    brushwork(m, 700, 0.1f, 90, 30);
    for (int i = 0; i < 90; i++) {
        shape clod = strewn(i, 5, between(0.012f, 0.034f, i, 6));
        clod.half_width *= 1.35f;
        emboss(m, clod, loam(clod.u, clod.v), 0.008f);
    }
    strew_pebbles(m, 8, 0.013f, STRAW, STONE);
}

static cell crag_at(float u, float v) {
    return cell_at(u + 0.012f * noise(u, v, 7, 15, 1), v + 0.035f * noise(u, v, 17, 3, 2), 7, 5, 3);
}

/* How far a block stands out of the cliff. */
static float height_of(cell block) {
    return chance(block.id, 6);
}

/* Blocks that stand out by more or less, and shade those behind them, crossed by beds. */
static color crag(float u, float v) {
    static const uint32_t beds[] = {WOOD, TAN, STRAW};
    cell rock = crag_at(u, v), face = cell_at(u, v, 19, 7, 9);
    float height = height_of(rock);
    float bed = noise(u, v + 0.04f * noise(u, v, 3, 3, 4) + 0.012f * height, 2, 19, 5);
    float tone =
        0.52f + 0.2f * height + 0.13f * ramp(0.52f, 0.56f, bed) - 0.1f * ramp(0.38f, 0.34f, bed);
    color c = tint(gradient(beds, COUNT(beds), tone - 0.2f * rock.v), STONE, 0.24f);
    c = shade(c, 0.14f * chance(face.id, 3) +
                     0.26f * ramp(0.08f, 0.11f, rock.u + 0.1f * face.u + 0.15f * rock.v));
    float ledge = 0.008f + 0.016f * chance(face.id, 4);
    cell above = crag_at(u - 0.003f, v - ledge), far_above = crag_at(u - 0.016f, v - 0.04f);
    if (height_of(above) < height) c = tint(c, SAND, 0.5f);
    if (height_of(far_above) > height) c = shade(c, 0.35f + 0.6f * (height_of(far_above) - height));
    float crack = ramp(0.4f, 0.7f, noise(u, v, 6, 6, 6));
    return tint(c, PEAT, 0.4f * crack * ramp(0.003f, 0, rock.edge));
}

void paint_cliff(image *m) {
    wash(m, crag);

    for (int i = 0; i < 150; i++) {
        shape at = strewn(i, 8, 0.04f);
        bool on_ledge = height_of(crag_at(at.u, at.v)) > height_of(crag_at(at.u, at.v - 0.014f));
        if (!on_ledge) continue;
        paint_sprig(m, at, rgb(LEAF));
        at.u += 0.009f;
        at.half_width *= 0.75f;
        paint_sprig(m, at, rgb(GRASS));
    }
}

void paint_hedge(image *m) {
    static const uint32_t greens[] = {PINE, FERN, LEAF, GRASS};
    enum { LEAVES = 900 };
    flood(m, tint(rgb(FERN), PINE, 0.5f));
    for (int i = 0; i < LEAVES; i++) {
        shape at = strewn(i, 1, 0);
        float light = 0.1f + 0.45f * (float)i / LEAVES + 0.5f * noise(at.u, at.v, 4, 4, 2);
        emboss(m, leaf(at.u, at.v, 0.052f, 0.088f, jitter(55, i, 3)),
               gradient(greens, COUNT(greens), light), 0.005f);
    }
}

/* Lumps of coal, with fire between them that comes and goes. */
static color coals(float u, float v) {
    static const uint32_t heat[] = {PEAT, WINE, CLAY, ORANGE, GOLD};
    cell coal = cell_at(u + 0.02f * noise(u, v, 8, 8, 1), v, 5, 5, 5);
    float fire = ramp(0.25f, 0.7f, noise(u, v, 3, 3, 2));
    float warmth = 0.12f * chance(coal.id, 1) + 0.2f * fire * ramp(0.07f, 0, coal.edge);
    return gradient(heat, COUNT(heat),
                    warmth + lerp(0.4f, 0.75f, fire) * ramp(0.02f, 0, coal.edge));
}

void paint_embers(image *m) {
    wash(m, coals);
}

static color sea(float u, float v) {
    cell c = cell_at(u + 0.05f * noise(u, v, 7, 7, 1), v + 0.05f * noise(u, v, 7, 7, 2), 6, 7, 4);
    float width = 0.008f * noise(u, v, 5, 5, 3) - 0.001f;
    color water = tint(rgb(LAGOON), TEAL, 0.2f + 0.25f * ramp(0, 0.05f, c.edge));
    return tint(water, FOAM, 0.6f * ramp(width + 0.002f, width - 0.002f, c.edge));
}

void paint_water(image *m) {
    wash(m, sea);
}
