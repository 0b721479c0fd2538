/* For rooms. Each is seen from a little higher than the rest, to show what is on it. */
#include "scenery/scenery.h"

void draw_bed(canvas *c, joint ground, const moment *m) {
    (void)m;
    joint at = move(nod(ground, 9), 0, 0, -0.5f);
    for (int i = 0; i < 4; i++) {
        joint post = move(at, i < 2 ? -1.25f : 1.25f, 0, i % 2 ? 0.6f : -0.6f);
        float height = i < 2 ? 1.2f : 0.85f;
        drum(c, post, height, V(0.08f, 0.08f, 0.08f), WOOD);
        ball(c, move(post, 0, height + 0.06f, 0), V(0.11f, 0.11f, 0.11f), TAN);
        if (i % 2) block(c, move(post, 0, height - 0.35f, -0.6f), V(0.05f, 0.28f, 0.58f), WOOD);
    }
    block(c, move(at, 0, 0.3f, 0), V(1.22f, 0.1f, 0.62f), WOOD);
    block(c, move(at, 0, 0.52f, 0), V(1.17f, 0.13f, 0.58f), WHITE);
    ball(c, move(at, -0.86f, 0.76f, 0), V(0.29f, 0.15f, 0.45f), WHITE);
    block(c, move(at, 0.36f, 0.54f, 0), V(0.82f, 0.2f, 0.66f), BLUE);
    for (int i = 0; i < 9; i++) {
        int row = i / 3;
        spot(c,
             move(at, 0.42f * (float)(i % 3) + 0.05f, row == 2 ? 0.52f : 0.74f,
                  0.5f * (float)row - 0.34f),
             V(0.08f, 0.08f, 0.13f), i % 2 ? GOLD : SKY);
    }
    block(c, move(at, -0.38f, 0.55f, 0), V(0.12f, 0.22f, 0.68f), CREAM);
}

static void draw_teapot(canvas *c, joint at) {
    hoop(c, nod(move(at, -0.2f, 0.18f, 0), 90), 0.09f, 0.022f, TEAL);
    limb(c, at, V(0.12f, 0.12f, 0), V(0.27f, 0.12f, 0), V(0.31f, 0.27f, 0),
         V(0.05f, 0.035f, 0.025f), TEAL);
    ball(c, move(at, 0, 0.16f, 0), V(0.2f, 0.17f, 0.2f), TEAL | GLOSSY);
    band(c, at, 0.14f, 0.19f, CREAM);
    ball(c, move(at, 0, 0.35f, 0), V(0.04f, 0.04f, 0.04f), GOLD);
}

void draw_table(canvas *c, joint ground, const moment *m) {
    (void)m;
    joint at = move(nod(ground, 7), 0, 0, -0.2f), top = move(at, 0, 0.95f, 0);
    drum(c, at, 0.8f, V(0.45f, -0.05f, 0.16f), WOOD);
    drum(c, move(top, 0, -0.26f, 0), 0.26f, V(0.9f, 0.88f, 0.84f), CREAM);
    band(c, top, -0.22f, -0.15f, RED);
    draw_teapot(c, move(top, -0.22f, 0, -0.1f));
    for (int i = 0; i < 2; i++) {
        joint cup = move(top, i ? 0.48f : 0.15f, 0, i ? 0 : 0.45f);
        drum(c, cup, 0.02f, V(0.15f, 0.15f, 0.15f), WHITE);
        drum(c, cup, 0.15f, V(0.06f, 0.1f, 0.1f), ROSE);
        band(c, cup, 0.148f, 1, BARK);
    }
}

static void draw_books(canvas *c, joint at, int count, int seed) {
    static const uint32_t covers[] = {RED, TEAL, GOLD, VIOLET, FERN, CLAY, BLUE};
    for (int i = 0; i < count; i++) {
        float half = between(0.19f, 0.26f, i, seed);
        joint book = tilt(move(at, 0.16f * (float)i, half, 0), i == count - 1 ? -9 : 0);
        block(c, book, V(0.07f, half, 0.16f), covers[(i + seed) % COUNT(covers)]);
        band(c, book, half * 0.4f, half * 0.6f, CREAM);
    }
}

void draw_shelf(canvas *c, joint ground, const moment *m) {
    (void)m;
    joint at = move(ground, 0, 0, -0.15f);
    block(c, move(at, 0, 1.2f, -0.2f), V(0.85f, 1.15f, 0.03f), BARK);
    for (int side = 0; side < 2; side++)
        block(c, move(side_of(at, side), 0.88f, 1.2f, 0), V(0.06f, 1.2f, 0.25f), WOOD);
    for (int i = 0; i < 4; i++)
        block(c, move(at, 0, 0.15f + 0.75f * (float)i, 0), V(i == 3 ? 1 : 0.84f, 0.05f, 0.26f),
              TAN);
    draw_books(c, move(at, -0.7f, 0.2f, 0.05f), 9, 0);
    draw_books(c, move(at, 0.05f, 0.95f, 0.05f), 5, 3);
    draw_books(c, move(at, -0.7f, 1.7f, 0.05f), 4, 5);
    draw_teapot(c, move(at, -0.46f, 0.95f, 0.05f));
    for (int i = 0; i < 2; i++) {
        joint jar = move(at, 0.2f + 0.38f * (float)i, 1.7f, 0.08f);
        drum(c, jar, 0.34f, V(0.12f, 0.2f, 0.1f), (i ? GOLD : ROSE) | GLOSSY);
        band(c, jar, 0.28f, 1, CREAM);
    }
}
