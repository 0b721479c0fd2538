/* The fox: pointed, orange and quick, with a blue tunic, a scarf and a spade. */
#include "figures/body.h"
#include "figures/figures.h"

static const build fox = {0.42f, 0.8f, {0.2f, 0.36f, 0}, 0.14f, 0.07f};
static const vec skull = {0.45f, 0.375f, 0.39f};

static void draw_ears(canvas *c, const body *b) {
    for (int side = 0; side < 2; side++) {
        joint ear = turn(move(side_of(b->head, side), 0.24f, 0.23f, -0.03f), 18);
        ear = nod(tilt(ear, 17 + 7 * b->pose.trail), -24 * b->pose.trail);
        blade(c, stretch(ear, 1, 1, 1.4f), V(0, 0.5f, 0), V(0.17f, 0.2f, 0.015f), ORANGE);
        band(c, ear, 0.36f, 1, PEAT);
        spot(c, move(ear, 0, 0.16f, 0.1f), V(0.09f, 0.2f, 0.08f), CREAM);
    }
}

static void draw_head(canvas *c, const body *b) {
    joint head = b->head;
    draw_ears(c, b);
    ball(c, head, skull, ORANGE);
    for (int side = 0; side < 2; side++) {
        joint cheek = move(side_of(head, side), 0.3f, -0.13f, 0.03f);
        limb(c, cheek, V(0, 0, 0), V(0.15f, -0.02f, 0), V(0.28f, 0.05f, -0.06f),
             V(0.16f, 0.1f, 0.008f), ORANGE | JOINED);
        limb(c, cheek, V(-0.03f, -0.05f, 0), V(0.1f, -0.1f, 0), V(0.22f, -0.11f, -0.04f),
             V(0.12f, 0.07f, 0.008f), ORANGE | JOINED);
    }
    limb(c, head, V(0, -0.13f, 0.24f), V(0, -0.13f, 0.4f), V(0, -0.1f, 0.49f),
         V(0.16f, 0.11f, 0.05f), ORANGE | JOINED);
    for (int side = 0; side < 2; side++) {
        joint half = side_of(head, side);
        spot(c, move(half, 0.27f, -0.27f, 0.27f), V(0.42f, 0.26f, 0.42f), CREAM);
        oval(c, surface_of(half, skull, 27, 29), 0.05f, 0.03f, CREAM);
    }
    spot(c, move(head, 0, -0.24f, 0.42f), V(0.2f, 0.15f, 0.24f), CREAM);
    mark_eyes_and_cheeks(c, b, skull, 29, WOOD);
    mark_mouth(c, nod(move(head, 0, -0.205f, 0.42f), 20), 0.075f, b->pose.mouth_open);
    ball(c, move(head, 0, -0.075f, 0.525f), V(0.058f, 0.043f, 0.045f), INK | GLOSSY | JOINED);
}

static void draw_tail(canvas *c, const body *b) {
    joint root = turn(move(b->hips, 0, 0.02f, -0.17f), 24 * b->pose.sway);
    root = nod(root, -22 * b->pose.trail);
    vec tip = V(0.12f * b->pose.sway, 0.5f, -0.72f);
    limb(c, root, V(0, 0, 0), V(0, -0.08f, -0.6f), tip, V(0.05f, 0.42f, 0.012f), ORANGE);
    spot(c, move_to(root, tip), V(0.34f, 0.3f, 0.34f), CREAM);
    for (int i = 0; i < 7; i++) {
        joint tuft = move(turn(move(root, tip.x * 0.5f, 0.24f, -0.6f), 51 * (float)i), 0, 0, 0.17f);
        spot(c, tuft, V(0.07f, 0.12f, 0.09f), CREAM);
    }
}

static void draw_clothes(canvas *c, const body *b) {
    drum(c, move(b->chest, 0, -0.06f, 0), 0.54f, V(0.28f, 0.26f, 0.15f), BLUE);
    band(c, b->chest, -0.1f, -0.015f, SKY);
    band(c, b->chest, 0.08f, 0.15f, PEAT);
    oval(c, move(b->chest, 0, 0.115f, 0.26f), 0.055f, 0.05f, GOLD);
    hoop(c, nod(move(b->chest, 0, 0.44f, 0.01f), 8), 0.17f, 0.085f, GOLD);
    for (int i = 0; i < 2; i++) {
        joint knot = tilt(move(b->chest, 0, 0.44f, -0.24f), 14 * b->pose.sway + 40 * (float)i - 20);
        blade(c, turn(nod(knot, -150 + 55 * fabsf(b->pose.trail)), 50),
              V(0.08f * b->pose.sway, 0.34f - 0.07f * (float)i, 0), V(0.04f, 0.11f, 0.05f), GOLD);
    }
}

static void draw_spade(canvas *c, joint hand) {
    joint shaft = nod(hand, 160);
    rod(c, shaft, V(0, -0.1f, 0), V(0, 0.3f, 0), 0.03f, WOOD);
    blade(c, move(turn(shaft, 60), 0, 0.35f, 0), V(0, 0.25f, 0), V(0.1f, 0.15f, 0.015f),
          FOAM | GLOSSY);
}

static void draw_burrowing(canvas *c, joint ground, const moment *m) {
    body b = draw_mound(c, ground, m);
    draw_ears(c, &b);
    limb(c, tilt(b.hips, 14 * b.pose.sway), V(0, 0.15f, -0.42f), V(0, 0.35f, -0.6f),
         V(0, 0.62f, -0.62f), V(0.12f, 0.2f, 0.01f), CREAM);
    band(c, b.hips, 0, 0.3f, ORANGE);
}

void draw_fox(canvas *c, joint ground, const moment *m) {
    if (state_is(m, "dig")) {
        draw_burrowing(c, ground, m);
        return;
    }
    body b = body_of(fox, ground, m);
    draw_tail(c, &b);
    draw_legs(c, &b, ORANGE, V(0.1f, 0.085f, 0.15f), PEAT);
    draw_clothes(c, &b);
    draw_arm(c, &b, 0, ORANGE, PEAT);
    joint hand = draw_arm(c, &b, 1, ORANGE, PEAT);
    draw_head(c, &b);
    if (state_is(m, "slash")) draw_spade(c, stretch(hand, 1.1, 1.1, 1.1));
}
