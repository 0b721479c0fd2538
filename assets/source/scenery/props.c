/* Things that somebody made. Those with a signal have a state `on`. */
#include "scenery/scenery.h"

void draw_sign(canvas *c, joint ground, const moment *m) {
    (void)m;
    block(c, turn(move(ground, 0, 0.76f, -0.1f), 20), V(0.085f, 0.78f, 0.07f), WOOD);
    joint board = tilt(move(ground, 0, 1.02f, 0.06f), -3);
    block(c, board, V(0.66f, 0.38f, 0.06f), TAN);
    band(c, board, -0.14f, -0.115f, WOOD);
    band(c, board, 0.115f, 0.14f, WOOD);
    joint paper = tilt(move(board, 0, 0, 0.08f), 4);
    block(c, paper, V(0.47f, 0.27f, 0.012f), CREAM | FLAT);
    for (int line = 0; line < 3; line++) {
        for (int word = 0; word < (line == 2 ? 2 : 3); word++) {
            joint at = move(paper, 0.25f * (float)(word - 1), 0.11f - 0.13f * (float)line, 0);
            arc(c, at, between(0.06f, 0.1f, line, word), jitter(0.015f, word, line), 0.036f,
                BARK | FLAT);
        }
    }
    ball(c, move(paper, 0, 0.24f, 0.03f), V(0.04f, 0.04f, 0.03f), RED | GLOSSY);
}

void draw_lever(canvas *c, joint ground, const moment *m) {
    bool on = state_is(m, "on");
    joint pivot = move(ground, 0, 0.27f, -0.1f), arm = tilt(pivot, on ? 33 : -33);
    block(c, move(pivot, 0, -0.15f, 0), V(0.52f, 0.13f, 0.28f), STONE);
    rod(c, arm, V(0, 0, 0), V(0, 0.8f, 0), 0.05f, CHALK | GLOSSY);
    ball(c, move(arm, 0, 0.84f, 0), V(0.16f, 0.16f, 0.16f), (on ? LAGOON : RED) | GLOSSY);
    ball(c, pivot, V(0.32f, 0.3f, 0.2f), GOLD | GLOSSY);
    oval(c, move(pivot, 0, 0.11f, 0.19f), 0.09f, 0.09f, WOOD);
    oval(c, move(pivot, 0, 0.11f, 0.19f), 0.06f, 0.06f, on ? FOAM | UNLIT : PEAT);
}

static void draw_shard(canvas *c, joint at, float height, uint32_t paint) {
    float r = height * 0.21f;
    at = turn(at, 18);
    drum(c, at, height * 0.7f, V(r * 0.65f, r, r), paint | FACETED);
    drum(c, move(at, 0, height * 0.7f, 0), height * 0.3f, V(r, r, 0.002f),
         blend(paint, WHITE, 0.45f) | FACETED | JOINED);
    arc(c, tilt(move(at, -r * 0.5f, height * 0.46f, r * 0.7f), 86), height * 0.14f, 0, 0.035f,
        WHITE | UNLIT);
}

void draw_crystal(canvas *c, joint ground, const moment *m) {
    bool on = state_is(m, "on");
    uint32_t paint = on ? blend(LAGOON, FOAM, 0.45f) : blend(LILAC, VIOLET, 0.35f);
    joint root = move(ground, 0, 0.17f, -0.1f);
    boulder(c, root, V(0.56f, 0.24f, 0.36f), 2, CHALK);
    draw_shard(c, tilt(root, 3), 1.42f, paint);
    draw_shard(c, tilt(move(root, -0.2f, 0.05f, 0.14f), -27), 0.8f, paint);
    draw_shard(c, tilt(move(root, 0.22f, 0.05f, 0.16f), 30), 0.66f, paint);
    if (!on) return;
    glow(c, move(root, 0, 0.7f, 0), 0.78f, FOAM, 0.5f + 0.1f * sine(m->phase));
    for (int i = 0; i < 3; i++) {
        joint spark = move(tilt(move(root, 0, 0.8f, 0), 105 * (float)i - 55), 0, 0.52f, 0);
        twinkle(c, spark, 0.09f + 0.1f * sine(m->phase + 120 * (float)i), FOAM);
    }
}

void draw_lantern(canvas *c, joint ground, const moment *m) {
    const uint32_t metal = blend(PINE, TEAL, 0.3f) | GLOSSY;
    bool on = state_is(m, "on");
    drum(c, ground, 0.2f, V(0.27f, 0.27f, 0.22f), STONE);
    drum(c, move(ground, 0, 0.2f, 0), 0.4f, V(0.17f, 0.08f, 0.07f), metal);
    rod(c, ground, V(0, 0.5f, 0), V(0, 1.4f, 0), 0.055f, metal | JOINED);
    hoop(c, move(ground, 0, 0.62f, 0), 0.07f, 0.035f, GOLD);
    joint lamp = move(ground, 0, 1.5f, 0);
    drum(c, move(lamp, 0, -0.16f, 0), 0.17f, V(0.06f, 0.08f, 0.22f), metal);
    drum(c, lamp, 0.5f, V(0.18f, 0.24f, 0.29f), on ? GOLD | UNLIT : blend(SKY, SLATE, 0.5f));
    oval(c, move(lamp, 0, 0.22f, 0.2f), on ? 0.13f : 0.04f,
         on ? 0.18f + 0.025f * sine(m->phase) : 0.1f, on ? WHITE | UNLIT : CHALK);
    for (int i = 0; i < 4; i++) {
        rod(c, turn(lamp, 45 + 90 * (float)i), V(0, 0, 0.19f), V(0, 0.5f, 0.3f), 0.014f, metal);
    }
    drum(c, move(lamp, 0, 0.5f, 0), 0.27f, V(0.39f, 0.14f, 0.05f), metal);
    ball(c, move(lamp, 0, 0.82f, 0), V(0.065f, 0.065f, 0.065f), GOLD | GLOSSY);
    if (on) glow(c, move(lamp, 0, 0.24f, 0), 0.76f, SUNLIGHT, 0.55f + 0.06f * sine(m->phase));
}

void draw_flag(canvas *c, joint ground, const moment *m) {
    patch cloth = {.rows = 5, .columns = PATCH_SIDE};
    for (int row = 0; row < cloth.rows; row++) {
        for (int i = 0; i < cloth.columns; i++) {
            float along = (float)i / (PATCH_SIDE - 1), up = (float)row / 2 - 1;
            float wave = sine(430 * along - m->phase) * sqrtf(along);
            float length = 1.0f + 0.36f * fabsf(up); /* a swallow's tail */
            cloth.points[row][i] =
                V(0.05f + along * length,
                  up * (0.42f - 0.1f * along) + 0.08f * wave - 0.08f * along, -0.13f * wave);
        }
    }
    joint hoist = move(ground, 0, 2.65f, 0);
    patch_draw(c, hoist, &cloth, RED);
    oval(c, move(hoist, 0.5f, 0.05f * sine(190 - m->phase) - 0.04f, 0), 0.2f, 0.2f, GOLD);
    rod(c, ground, V(0, 0.1f, 0), V(0, 3.15f, 0), 0.05f, CREAM);
    ball(c, move(ground, 0, 3.24f, 0), V(0.11f, 0.11f, 0.11f), GOLD | GLOSSY);
    drum(c, ground, 0.24f, V(0.26f, 0.25f, 0.15f), STONE);
}

void draw_fence_post(canvas *c, joint ground, const moment *m) {
    (void)m;
    drum(c, ground, 1.2f, V(0.16f, 0.15f, 0.18f), WOOD);
    band(c, ground, 1.195f, 2, STRAW);
    for (int i = 0; i < 3; i++) {
        arc(c, tilt(move(ground, jitter(0.1f, i, 4), 0.2f + 0.2f * (float)i, 0.13f), 90), 0.12f,
            0.01f, 0.02f, BARK);
    }
    for (int i = 0; i < 2; i++)
        hoop(c, tilt(move(ground, 0, 0.84f + 0.09f * (float)i, 0), 6), 0.18f, 0.045f, SAND);
}

void draw_barrel(canvas *c, joint ground, const moment *m) {
    (void)m;
    joint at = move(ground, 0, 0.03f, -0.1f);
    drum(c, at, 1.2f, V(0.43f, 0.68f, 0.43f), blend(TAN, WOOD, 0.5f));
    for (int i = 0; i < 7; i++) {
        spot(c, move(turn(at, 26 * (float)i - 12), 0, 0.6f, 0), V(0.012f, 2, 2), BARK);
    }
    band(c, at, 0.2f, 0.32f, SLATE | GLOSSY);
    band(c, at, 0.86f, 0.98f, SLATE | GLOSSY);
    band(c, at, 1.195f, 2, TAN);
    hoop(c, move(at, 0, 1.2f, 0), 0.41f, 0.04f, WOOD);
}

void draw_sparkle(canvas *c, joint ground, const moment *m) {
    joint middle = move(facing_viewer(ground), 0, 0.5f, 0);
    glow(c, middle, 0.48f, SUNLIGHT, 0.6f);
    twinkle(c, middle, 0.38f + 0.09f * sine(m->phase), GOLD);
    for (int i = 0; i < 3; i++) {
        twinkle(c, move(tilt(middle, 45 + 100 * (float)i), 0, 0.36f, 0),
                0.15f * sine(m->phase + 120 * (float)i), GOLD);
    }
}
