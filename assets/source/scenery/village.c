/* Landmarks, gardens and fires. */
#include "scenery/scenery.h"

static void draw_swirl(canvas *c, joint at, float phase) {
    ball(c, at, V(1.12f, 1.4f, 0.05f), VIOLET | UNLIT | UNINKED);
    for (int i = 0; i < 4; i++) {
        float size = 1 - 0.22f * (float)i;
        oval(c, at, size, 1.25f * size, blend(BLUE, FOAM, 0.1f + 0.25f * (float)i) | UNLIT);
    }
    for (int i = 0; i < 480; i++) {
        float t = (float)(i % 160) / 160, arm = floorf((float)i / 160),
              r = 0.02f + 0.06f * sine(180 * t);
        oval(c,
             move(tilt(stretch(at, 1, 1.25f, 1), 120 * arm + 260 * t - phase / 3), 0,
                  0.08f + 0.95f * t, 0),
             r, r, blend(WHITE, LAGOON, roundf(3 * t) / 4) | UNLIT);
    }
}

void draw_portal(canvas *c, joint ground, const moment *m) {
    enum { STONES = 11 };
    bool on = state_is(m, "on");
    joint middle = move(ground, 0, 1.5f, -0.2f);
    if (on) draw_swirl(c, middle, m->phase);
    for (int i = 0; i < STONES; i++) {
        float angle = lerp(-138, 138, (float)i / (STONES - 1)), size = i == STONES / 2 ? 1.25f : 1;
        joint stone = tilt(move(middle, 1.25f * sine(angle), 1.45f * cosine(angle), 0),
                           angle + jitter(4, i, 1));
        block(c, stone, times(V(0.3f, 0.25f, 0.26f), size), blend(STONE, CHALK, chance(i, 2)));
        joint rune = move(stone, 0, 0, 0.26f * size);
        uint32_t light = on ? LAGOON | UNLIT : SLATE;
        if (i % 2)
            oval(c, rune, 0.07f * size, 0.11f * size, light);
        else
            arc(c, rune, 0.11f, i % 4 ? 0.07f : -0.07f, 0.05f, light);
    }
    block(c, move(ground, 0, 0.13f, -0.2f), V(1.3f, 0.15f, 0.42f), STONE);
    for (int side = 0; side < 2; side++)
        grass_blades(c, move(side_of(ground, side), 1.25f, 0.02f, 0.3f), 6, 0.5f, side);
}

void draw_well(canvas *c, joint ground, const moment *m) {
    (void)m;
    joint at = move(ground, 0, 0, -0.5f);
    drum(c, at, 0.8f, V(0.8f, 0.8f, 0.8f), SLATE);
    band(c, at, 0.79f, 1, blend(TEAL, IRON, 0.5f));
    for (int i = 0; i < 36; i++) {
        int row = i / 12;
        block(c,
              move(turn(at, 30 * (float)i + 15 * (float)row), 0, 0.15f + 0.29f * (float)row, 0.78f),
              V(0.215f, 0.14f, 0.13f), blend(STONE, CHALK, chance(i, 1)));
    }
    for (int side = 0; side < 2; side++)
        block(c, move(side_of(at, side), 0.78f, 1.5f, 0), V(0.07f, 0.7f, 0.07f), WOOD);
    rod(c, at, V(-0.8f, 1.75f, 0), V(1, 1.75f, 0), 0.05f, TAN);
    rod(c, at, V(1, 1.75f, 0.05f), V(1.02f, 1.5f, 0.1f), 0.035f, IRON);
    rod(c, at, V(-0.14f, 1.75f, 0), V(0.14f, 1.75f, 0), 0.09f, SAND);
    rod(c, at, V(0, 1.7f, 0.05f), V(0, 1.35f, 0.05f), 0.015f, SAND);
    drum(c, move(at, 0, 1.1f, 0.05f), 0.28f, V(0.14f, 0.17f, 0.19f), WOOD);
    band(c, at, 1.2f, 1.25f, SLATE);
    joint roof = move(at, 0, 2.12f, 0);
    drum(c, roof, 0.7f, V(1, 0.5f, 0.05f), WINE);
    for (int row = 0; row < 4; row++) {
        int tiles = 22 - 5 * row;
        for (int i = 0; i < tiles; i++) {
            joint spoke = turn(roof, 360 * (float)i / (float)tiles);
            ball(c,
                 nod(move(spoke, 0, 0.08f + 0.19f * (float)row, 0.94f - 0.25f * (float)row), -62),
                 V(0.16f, 0.22f, 0.04f), blend(CLAY, RED, chance(i, row)));
        }
    }
    ball(c, move(roof, 0, 0.8f, 0), V(0.1f, 0.1f, 0.1f), GOLD | GLOSSY);
}

static void draw_leaves(canvas *c, joint at, int count, float length, float spread,
                        uint32_t paint) {
    for (int i = 0; i < count; i++) {
        joint root = nod(turn(at, 360 * ((float)i + 0.4f) / (float)count), spread);
        blade(c, root, V(0, length, -0.1f * length), times(V(0.1f, 0.5f, 0.2f), length), paint);
    }
}

void draw_crops(canvas *c, joint ground, const moment *m) {
    joint at = move(ground, 0, 0.1f, -0.1f);
    c->outline = 1.5f;
    if (state_is(m, "pumpkin")) {
        for (int i = 0; i < 8; i++)
            ball(c, move(turn(at, 45 * (float)i), 0, 0.2f, 0.22f), V(0.19f, 0.29f, 0.22f), ORANGE);
        limb(c, at, V(0, 0.4f, 0), V(0, 0.6f, 0), V(0.1f, 0.66f, 0), V(0.07f, 0.04f, 0.035f), FERN);
        blade(c, tilt(move(at, -0.03f, 0.52f, 0.14f), -85), V(0, 0.3f, 0), V(0.02f, 0.17f, 0.01f),
              LEAF);
    } else if (state_is(m, "carrots")) {
        for (int i = -1; i <= 1; i++) {
            joint root = tilt(move(at, 0.3f * (float)i, -0.08f, i ? 0 : 0.15f), 10 * (float)i);
            drum(c, root, 0.2f, V(0.09f, 0.13f, 0.08f), ORANGE);
            grass_blades(c, move(root, 0, 0.2f, 0), 5, 0.45f, i + 2);
        }
    } else {
        draw_leaves(c, at, 6, 0.42f, 72, blend(LEAF, TEAL, 0.25f));
        draw_leaves(c, move(at, 0, 0.04f, 0), 5, 0.42f, 45, blend(GRASS, MINT, 0.3f));
        ball(c, move(at, 0, 0.33f, 0), V(0.23f, 0.22f, 0.23f), blend(LIME, MINT, 0.5f));
        arc(c, tilt(move(at, 0.03f, 0.4f, 0.2f), 50), 0.17f, -0.05f, 0.02f, LEAF);
    }
}

void draw_flame(canvas *c, joint ground, const moment *m) {
    static const uint32_t heat[] = {RED, ORANGE, GOLD, SUNLIGHT};
    joint at = facing_viewer(ground);
    for (int layer = 0; layer < COUNT(heat); layer++) {
        float size = 1 - 0.22f * (float)layer;
        joint inner = stretch(move(at, 0, 0.02f * (float)layer, (float)layer), size, size, size);
        for (int i = -1; i <= 1; i++) {
            float x = (float)i, own = m->phase + 130 * x,
                  height = (i ? 0.72f : 1.08f) + 0.12f * sine(own);
            limb(c, inner, V(0.12f * x, 0.27f, 0),
                 V(0.3f * x - 0.08f * cosine(own), height * 0.6f, 0),
                 V(0.3f * x + 0.09f * cosine(own), height, 0), V(0.27f, i ? 0.12f : 0.22f, 0.008f),
                 heat[layer] | UNLIT | UNINKED);
        }
    }
    for (int i = 0; i < 2; i++) {
        float age = fraction(m->phase / 360 + 0.5f * (float)i);
        twinkle(c, move(at, i ? 0.24f : -0.2f, 0.8f + 0.5f * age, 0), 0.09f * (1 - age), GOLD);
    }
}

void draw_smoke(canvas *c, joint ground, const moment *m) {
    enum { PUFFS = 5 };
    for (int i = 0; i < PUFFS; i++) {
        float age = (m->phase / 360 + (float)i) / PUFFS,
              r = 0.33f * sine(180 * powf(age, 1.1f)) + 0.01f;
        joint puff = move(facing_viewer(ground), 0.4f * age * age + 0.1f * sine(420 * age),
                          0.05f + 2.2f * age, age);
        for (int lobe = 0; lobe < 3; lobe++) {
            ball(c, move(tilt(puff, 120 * (float)lobe + 200 * age), 0, 0.42f * r, 0),
                 times(V(r, r, r), 0.72f), WHITE | UNINKED);
        }
    }
}

void draw_pot_plant(canvas *c, joint ground, const moment *m) {
    (void)m;
    c->outline = 1.6f;
    drum(c, ground, 0.45f, V(0.2f, 0.28f, 0.3f), CLAY);
    band(c, ground, 0.18f, 0.26f, CREAM);
    band(c, ground, 0.445f, 1, PEAT);
    hoop(c, move(ground, 0, 0.46f, 0), 0.3f, 0.055f, CLAY);
    for (int i = 0; i < 7; i++) {
        float side = (float)(i - 3) / 3, length = 0.85f - 0.3f * fabsf(side);
        joint root = tilt(move(ground, 0, 0.46f, i % 2 ? 0.08f : -0.05f), 50 * side);
        blade(c, root, V(0.14f * side, length, 0), V(0.01f, 0.21f, 0.015f), i % 2 ? GRASS : LEAF);
    }
}
