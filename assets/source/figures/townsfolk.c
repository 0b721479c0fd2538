/* The villagers: a rabbit who bakes, a frog who fishes, an old goat, and a cat made of paper. */
#include "figures/body.h"
#include "figures/figures.h"

static void draw_rabbit_head(canvas *c, const body *b) {
    static const vec skull = {0.41f, 0.36f, 0.37f};
    for (int side = 0; side < 2; side++) {
        joint ear = turn(move(side_of(b->head, side), 0.16f, 0.28f, -0.04f), 20);
        ear = nod(tilt(ear, 7 + 3 * b->pose.sway), -18 * b->pose.trail);
        blade(c, stretch(ear, 1, 1, 1.4f), V(0.07f, 0.66f, 0), V(0.06f, 0.19f, 0.055f), WHITE);
        spot(c, move(ear, 0.02f, 0.38f, 0.07f), V(0.065f, 0.26f, 0.06f), PETAL);
    }
    ball(c, b->head, skull, WHITE);
    ball(c, move(b->head, 0, -0.13f, 0.05f), V(0.43f, 0.23f, 0.34f), WHITE | JOINED);
    mark_eyes_and_cheeks(c, b, skull, 30, WINE);
    oval(c, move(b->head, 0, -0.08f, 0.38f), 0.04f, 0.028f, ROSE);
    mark_mouth(c, move(b->head, 0, -0.155f, 0.38f), 0.055f, b->pose.mouth_open);
}

void draw_rabbit(canvas *c, joint ground, const moment *m) {
    body b = body_of((build){0.4f, 0.8f, {0.22f, 0.37f, 0}, 0.13f, 0.065f}, ground, m);
    draw_legs(c, &b, WHITE, V(0.095f, 0.07f, 0.19f), WHITE);
    joint skirt = tilt(move(b.chest, 0, -0.14f, 0), 3 * b.pose.sway);
    drum(c, skirt, 0.62f, V(0.39f, 0.32f, 0.13f), ROSE);
    band(c, skirt, 0.04f, 0.08f, WHITE);
    spot(c, move(skirt, 0, 0.22f, 0.32f), V(0.2f, 0.17f, 0.2f), CREAM);
    band(c, skirt, 0.34f, 0.4f, CREAM);
    ball(c, move(skirt, 0, 0.2f, -0.38f), V(0.12f, 0.12f, 0.12f), WHITE);
    hoop(c, move(b.chest, 0, 0.45f, 0), 0.14f, 0.05f, WINE);
    for (int side = 0; side < 2; side++) draw_arm(c, &b, side, ROSE, WHITE);
    draw_rabbit_head(c, &b);
}

static void draw_frog_head(canvas *c, const body *b) {
    static const vec skull = {0.5f, 0.3f, 0.39f}, lid = {0.17f, 0.18f, 0.16f};
    const uint32_t skin = blend(GRASS, LEAF, 0.5f);
    ball(c, b->head, skull, skin);
    spot(c, move(b->head, 0, -0.27f, 0.2f), V(0.48f, 0.22f, 0.4f), blend(LIME, CREAM, 0.6f));
    mark_mouth(c, surface_of(b->head, skull, 0, -4), b->pose.mouth_open ? 0.16f : 0.22f,
               b->pose.mouth_open);
    for (int side = 0; side < 2; side++) {
        joint half = side_of(b->head, side), eye = move(half, 0.26f, 0.25f, 0.13f);
        oval(c, surface_of(half, skull, 44, 2), 0.07f, 0.045f, ROSE);
        ball(c, eye, lid, skin | JOINED);
        if (b->pose.eyes == EYES_OPEN) oval(c, surface_of(eye, lid, 10, 5), 0.12f, 0.13f, WHITE);
        mark_eye(c, surface_of(eye, lid, 6, 5), 0.19f, b->pose.eyes, WOOD);
    }
    joint hat = nod(move(b->head, 0, 0.27f, -0.14f), -22);
    drum(c, hat, 0.06f, V(0.4f, 0.33f, 0.2f), STRAW);
    drum(c, hat, 0.27f, V(0.22f, 0.22f, 0.13f), STRAW);
    band(c, hat, 0.06f, 0.14f, RED);
}

void draw_frog(canvas *c, joint ground, const moment *m) {
    body b = body_of((build){0.36f, 0.76f, {0.33f, 0.38f, 0}, 0.17f, 0.07f}, ground, m);
    draw_legs(c, &b, LEAF, V(0.115f, 0.1f, 0.17f), RED | GLOSSY);
    drum(c, move(b.chest, 0, -0.07f, 0), 0.62f, V(0.38f, 0.38f, 0.22f), GOLD | GLOSSY);
    for (int i = 0; i < 3; i++) {
        oval(c, move(b.chest, 0, 0.04f + 0.14f * (float)i, 0.35f), 0.03f, 0.03f, BARK);
    }
    for (int side = 0; side < 2; side++) draw_arm(c, &b, side, GOLD, LEAF);
    draw_frog_head(c, &b);
}

static void draw_elder_head(canvas *c, const body *b) {
    static const vec skull = {0.38f, 0.35f, 0.36f};
    for (int side = 0; side < 2; side++) {
        joint half = side_of(b->head, side);
        limb(c, half, V(0.16f, 0.26f, 0.02f), V(0.24f, 0.72f, -0.1f), V(0.44f, 0.5f, -0.34f),
             V(0.09f, 0.085f, 0.02f), TAN);
        joint ear = tilt(move(half, 0.33f, 0.08f, -0.03f), 112 - 12 * b->pose.trail);
        blade(c, ear, V(0, 0.3f, 0), V(0.05f, 0.14f, 0.03f), CHALK);
        spot(c, move(ear, 0, 0.16f, 0.05f), V(0.05f, 0.12f, 0.05f), PETAL);
    }
    limb(c, b->head, V(0, -0.27f, 0.26f), V(0, -0.48f, 0.42f),
         V(0.05f * b->pose.sway, -0.72f, 0.4f), V(0.13f, 0.19f, 0.01f), WHITE);
    ball(c, b->head, skull, CHALK);
    ball(c, move(b->head, 0, -0.14f, 0.26f), V(0.2f, 0.16f, 0.21f), CREAM | JOINED);
    oval(c, move(b->head, 0, -0.08f, 0.46f), 0.05f, 0.03f, PEAT);
    mark_mouth(c, move(b->head, 0, -0.16f, 0.45f), 0.08f, b->pose.mouth_open);
    for (int side = 0; side < 2; side++) {
        joint eye = surface_of(side_of(b->head, side), skull, 29, 9);
        oval(c, eye, 0.13f, 0.13f, WOOD);
        oval(c, eye, 0.105f, 0.105f, FOAM);
        mark_eye(c, eye, 0.13f, b->pose.eyes, PEAT);
    }
    for (int side = 0; side < 2; side++) {
        limb(c, surface_of(side_of(b->head, side), skull, 28, 35), V(-0.07f, 0, 0),
             V(0.05f, 0.05f, 0.03f), V(0.16f, -0.06f, 0), V(0.035f, 0.06f, 0.012f), WHITE);
    }
}

void draw_elder(canvas *c, joint ground, const moment *m) {
    body b = body_of((build){0.4f, 0.88f, {0.31f, 0.38f, 0.04f}, 0.14f, 0.08f}, ground, m);
    b.head = move(b.head, 0, 0, 0.06f);
    b.pose.arm_swing[0] = 45 + 0.2f * b.pose.arm_swing[0];
    b.pose.arm_spread[0] = 50;
    draw_legs(c, &b, CHALK, V(0.09f, 0.07f, 0.13f), PEAT);
    joint robe = move(b.chest, 0, -0.24f, 0);
    drum(c, robe, 0.8f, V(0.4f, 0.38f, 0.18f), WINE);
    band(c, robe, 0.05f, 0.11f, GOLD);
    drum(c, move(robe, 0, 0.54f, 0), 0.26f, V(0.37f, 0.34f, 0.16f), TEAL);
    band(c, robe, 0.5f, 0.59f, CREAM);
    draw_arm(c, &b, 1, WINE, CHALK);
    joint staff = facing_viewer(draw_arm(c, &b, 0, WINE, CHALK));
    rod(c, staff, V(0, -0.5f, 0), V(0.03f, 0.5f, 0), 0.035f, BARK);
    ball(c, move(staff, 0.03f, 0.56f, 0), V(0.085f, 0.095f, 0.085f), GOLD | GLOSSY);
    draw_elder_head(c, &b);
}

static void draw_cat_head(canvas *c, const body *b, uint32_t fur) {
    static const vec skull = {0.47f, 0.37f, 0.38f};
    for (int side = 0; side < 2; side++) {
        joint ear = tilt(move(side_of(b->head, side), 0.26f, 0.22f, 0), 20 + 6 * b->pose.trail);
        blade(c, ear, V(0, 0.33f, 0), V(0.17f, 0.14f, 0.015f), fur);
        spot(c, move(ear, 0, 0.13f, 0.07f), V(0.085f, 0.15f, 0.06f), PETAL);
    }
    ball(c, b->head, skull, fur | JOINED);
    spot(c, move(b->head, 0, -0.22f, 0.3f), V(0.3f, 0.2f, 0.25f), WHITE);
    for (int i = -1; i <= 1; i++) {
        oval(c, surface_of(b->head, skull, 17 * (float)i, 42), 0.028f, 0.1f, SLATE);
        oval(c, surface_of(b->head, skull, 180, 26 * (float)i + 14), 0.2f, 0.03f, SLATE);
    }
    mark_eyes_and_cheeks(c, b, skull, 28, LIME);
    oval(c, surface_of(b->head, skull, 0, -12), 0.04f, 0.028f, ROSE);
    mark_mouth(c, surface_of(b->head, skull, 0, -25), 0.065f, b->pose.mouth_open);
    for (int i = 0; i < 4; i++) {
        rod(c, side_of(b->head, i % 2), V(0.4f, -0.1f, 0.16f),
            V(0.56f, i < 2 ? -0.02f : -0.2f, 0.16f), 0.012f, INK | UNINKED);
    }
}

void draw_cat(canvas *c, joint ground, const moment *m) {
    const uint32_t fur = blend(SKY, STONE, 0.5f);
    body b = body_of((build){0.42f, 0.82f, {0.21f, 0.36f, 0}, 0.14f, 0.07f}, ground, m);
    c->paper = true;
    vec tip = V(-0.35f + 0.1f * b.pose.sway, 0.52f, -0.55f);
    limb(c, b.hips, V(0, 0, -0.2f), V(-0.35f, -0.1f, -0.7f), tip, V(0.06f, 0.07f, 0.085f), fur);
    spot(c, move_to(b.hips, tip), V(0.2f, 0.14f, 0.2f), SLATE);
    draw_legs(c, &b, fur, V(0.1f, 0.075f, 0.14f), WHITE);
    drum(c, move(b.chest, 0, -0.05f, 0), 0.55f, V(0.27f, 0.29f, 0.16f), WHITE);
    for (int i = 0; i < 3; i++) {
        band(c, move(b.chest, 0, 0.16f * (float)i, 0), -0.06f, 0.03f, RED);
    }
    for (int side = 0; side < 2; side++) draw_arm(c, &b, side, fur, WHITE);
    draw_cat_head(c, &b, fur);
}
