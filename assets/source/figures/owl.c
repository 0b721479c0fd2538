/* The owl: round, violet and wide-eyed, with a red bow tie. */
#include "figures/body.h"
#include "figures/figures.h"

static const build owl = {0.3f, 0.92f, {0.37f, 0.56f, -0.02f}, 0.17f, 0.04f};
static const vec skull = {0.52f, 0.42f, 0.45f};

static void draw_tufts(canvas *c, const body *b) {
    for (int i = 0; i < 4; i++) {
        joint root = turn(move(side_of(b->head, i / 2), 0.27f, 0.27f, 0.02f), 20);
        float fan = (float)(i % 2), length = 0.37f - 0.07f * fan;
        root = tilt(nod(root, -8 - 25 * b->pose.trail), 44 + 38 * fan);
        blade(c, stretch(root, 1, 1, 1.8f), V(-0.1f, length, 0),
              V(0.11f, 0.16f - 0.03f * fan, 0.008f), VIOLET | (i ? JOINED : 0));
        spot(c, move(root, -0.1f, length, 0), V(0.16f, 0.15f, 0.2f), LILAC);
    }
}

static void draw_head(canvas *c, const body *b) {
    draw_tufts(c, b);
    ball(c, b->head, skull, VIOLET | JOINED);
    for (int side = 0; side < 2; side++) {
        oval(c, surface_of(side_of(b->head, side), skull, 26, -3), 0.27f, 0.29f, LILAC);
    }
    for (int side = 0; side < 2; side++) {
        oval(c, surface_of(side_of(b->head, side), skull, 25, -5), 0.235f, 0.25f, WHITE);
    }
    for (int side = 0; side < 2; side++) {
        joint half = side_of(b->head, side), eye = surface_of(half, skull, 26, -1);
        oval(c, surface_of(half, skull, 42, -24), 0.065f, 0.04f, PETAL);
        mark_eye(c, stretch(eye, 1.22f, 1, 1), 0.27f, b->pose.eyes, GOLD);
    }
    for (int i = -1; i <= 1; i++) {
        arc(c, surface_of(b->head, skull, 180 + 28 * (float)i, i ? 0 : -14), 0.06f, 0.05f, 0.03f,
            LILAC);
    }
    if (b->pose.mouth_open) mark_mouth(c, surface_of(b->head, skull, 0, -29), 0.065f, true);
    limb(c, surface_of(b->head, skull, 0, -12), V(0, 0, -0.02f), V(0, 0.02f, 0.1f),
         V(0, -0.09f, 0.12f), V(0.07f, 0.06f, 0.008f), ORANGE);
}

/* Its back is what a player sees most. */
static void draw_satchel(canvas *c, joint trunk) {
    joint bag = nod(move(turn(trunk, 180), 0, 0.12f, 0.43f), -10);
    block(c, bag, V(0.22f, 0.18f, 0.1f), WOOD);
    spot(c, move(bag, 0, 0.16f, 0), V(0.3f, 0.22f, 0.6f), STRAW);
    oval(c, move(bag, 0, -0.05f, 0.1f), 0.04f, 0.045f, RED);
    rod(c, bag, V(-0.24f, 0.24f, 0), V(0.24f, 0.24f, 0), 0.07f, CREAM);
    spot(c, move(bag, 0, 0.24f, 0), V(0.035f, 0.3f, 0.3f), RED);
}

static void draw_trunk(canvas *c, const body *b) {
    static const vec radii = {0.44f, 0.46f, 0.41f};
    joint trunk = move(b->chest, 0, 0.34f, 0);
    for (int i = -1; i <= 1; i++) {
        joint root = turn(move(trunk, 0, -0.22f, -0.27f), 26 * (float)i + 12 * b->pose.sway);
        blade(c, nod(root, -98 + 22 * b->pose.trail), V(0, 0.33f, 0.04f), V(0.07f, 0.13f, 0.06f),
              i ? VIOLET : LILAC);
    }
    ball(c, trunk, radii, VIOLET);
    spot(c, move(trunk, 0, -0.06f, 0.3f), V(0.33f, 0.38f, 0.3f), CREAM);
    for (int i = -2; i <= 2; i++) {
        arc(c, surface_of(trunk, radii, 13 * (float)i, i % 2 ? -24 : -4), 0.045f, 0.04f, 0.026f,
            TAN);
    }
    draw_satchel(c, trunk);
    joint bow = surface_of(trunk, radii, 0, 20);
    for (int side = 0; side < 2; side++) {
        blade(c, tilt(move(side_of(bow, side), 0, 0, 0.04f), 90), V(0, 0.13f, -0.01f),
              V(0.03f, 0.05f, 0.075f), RED);
    }
    ball(c, move(bow, 0, 0, 0.06f), V(0.045f, 0.05f, 0.04f), RED);
}

/* The feathers fan out, and turn their flat side forward, as the wing is raised. */
static void draw_wing(canvas *c, const body *b, int side) {
    float open = ramp(28, 60, b->pose.arm_spread[side]);
    /* Swept back, or from the side it would be seen end on. */
    body swept = *b;
    swept.chest = turn(move(b->chest, 0, 0, -0.04f * open), (side ? -32.0f : 32.0f) * open);
    joint root = turn(tilt(shoulder_of(&swept, side), 180), lerp(-70, -42, open));
    for (int i = 3; i >= 0; i--) {
        float length = lerp(0.46f, 0.86f, open) * (1 - 0.11f * (float)i);
        joint feather = tilt(move(root, 0, 0, -0.01f * (float)i), lerp(9, 19, open) * (float)i - 6);
        blade(c, feather, V(0, length, 0), V(0.08f, 0.15f, 0.05f), blend(VIOLET, IRON, 0.3f));
        band(c, feather, length * 0.78f, 2, LILAC);
    }
    ball(c, move(tilt(root, 14), 0, 0.13f, 0), V(0.17f, lerp(0.22f, 0.29f, open), 0.09f), VIOLET);
}

void draw_owl(canvas *c, joint ground, const moment *m) {
    if (state_is(m, "dig")) {
        body buried = draw_mound(c, ground, m);
        draw_tufts(c, &buried);
        ball(c, move(buried.head, 0, 0.15f, 0), V(0.37f, 0.23f, 0.33f), VIOLET | JOINED);
        return;
    }
    body b = body_of(owl, ground, m);
    draw_legs(c, &b, ORANGE, V(0.11f, 0.05f, 0.15f), ORANGE);
    draw_trunk(c, &b);
    for (int side = 0; side < 2; side++) draw_wing(c, &b, side);
    draw_head(c, &b);
}
