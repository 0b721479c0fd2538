/* The turtle: broad, mint green and calm, with a red shell and a sailor's cap. */
#include "figures/body.h"
#include "figures/figures.h"

static const build turtle = {0.34f, 0.93f, {0.33f, 0.46f, 0.1f}, 0.2f, 0.095f};
static const vec skull = {0.41f, 0.35f, 0.38f};

static uint32_t skin(void) {
    return blend(MINT, LIME, 0.3f);
}

static void mark_plate(canvas *c, joint at, float radius) {
    oval(c, at, radius, radius, CLAY | GLOSSY);
    oval(c, at, radius * 0.55f, radius * 0.55f, blend(CLAY, GOLD, 0.45f) | GLOSSY);
}

static void draw_shell(canvas *c, const body *b) {
    static const vec dome = {0.52f, 0.54f, 0.43f}, belly = {0.39f, 0.45f, 0.33f};
    joint back = nod(move(b->chest, 0, 0.37f, -0.17f), 8), front = move(b->chest, 0, 0.3f, 0.07f);
    limb(c, turn(b->hips, 20 * b->pose.sway), V(0, 0, -0.2f), V(0, -0.16f, -0.4f),
         V(0, -0.12f, -0.56f), V(0.1f, 0.07f, 0.015f), skin());
    ball(c, move(back, 0, 0, -0.04f), dome, WINE);
    joint behind = turn(move(back, 0, 0, -0.04f), 180);
    mark_plate(c, surface_of(behind, dome, 0, 0), 0.19f);
    for (int i = 0; i < 6; i++) {
        mark_plate(c, surface_of(tilt(behind, 60 * (float)i), dome, 0, 52), 0.185f);
    }
    spot(c, move(back, 0, 0, 0.4f), V(0.8f, 0.8f, 0.4f), CLAY);
    hoop(c, nod(move(back, 0, 0, 0.06f), 90), 0.51f, 0.06f, GOLD);
    ball(c, front, belly, WHITE);
    for (int i = 0; i < 3; i++) band(c, move(front, 0, 0.17f * (float)i, 0), -0.15f, -0.07f, BLUE);
    band(c, front, -1, -0.24f, blend(BLUE, IRON, 0.5f));
}

static void draw_head(canvas *c, const body *b) {
    ball(c, b->head, skull, skin());
    ball(c, move(b->head, 0, -0.12f, 0.1f), V(0.36f, 0.22f, 0.33f), skin() | JOINED);
    for (int side = 0; side < 2; side++) {
        joint half = side_of(b->head, side);
        oval(c, move(half, 0.04f, -0.07f, 0.42f), 0.012f, 0.014f, FERN);
        oval(c, surface_of(half, skull, 100, 8), 0.05f, 0.05f, blend(skin(), TEAL, 0.4f));
        oval(c, surface_of(half, skull, 122, -8), 0.035f, 0.035f, blend(skin(), TEAL, 0.4f));
    }
    mark_eyes_and_cheeks(c, b, skull, 32, TEAL);
    mark_mouth(c, move(b->head, 0, -0.14f, 0.41f), 0.11f, b->pose.mouth_open);
}

static void draw_cap(canvas *c, const body *b) {
    joint cap = nod(move(b->head, 0, 0.25f - 0.05f * fminf(0, b->pose.trail), -0.05f), -14);
    drum(c, cap, 0.12f, V(0.28f, 0.28f, 0.29f), WHITE);
    ball(c, move(cap, 0, 0.17f, 0), V(0.37f, 0.1f, 0.37f), blend(BLUE, SKY, 0.2f));
    ball(c, move(cap, 0.02f * b->pose.sway, 0.31f, -0.04f * b->pose.trail), V(0.08f, 0.075f, 0.08f),
         GOLD);
}

static void draw_shield(canvas *c, joint ground, const moment *m) {
    joint middle = move(facing_viewer(ground), 0, 0.95f, 0);
    bubble(c, middle, 1.06f, blend(LAGOON, FOAM, 0.55f));
    for (int i = 0; i < 3; i++) {
        joint spark = move(tilt(middle, m->phase / 3 + 120 * (float)i), 0, 0.92f, 0);
        twinkle(c, spark, 0.13f, SUNLIGHT);
    }
}

void draw_turtle(canvas *c, joint ground, const moment *m) {
    if (state_is(m, "dig")) {
        body buried = draw_mound(c, ground, m);
        draw_cap(c, &buried);
        return;
    }
    body b = body_of(turtle, ground, m);
    b.head = move(b.head, 0, 0, 0.1f);
    draw_legs(c, &b, skin(), V(0.13f, 0.085f, 0.16f), skin());
    draw_shell(c, &b);
    for (int side = 0; side < 2; side++) draw_arm(c, &b, side, skin(), skin());
    draw_head(c, &b);
    draw_cap(c, &b);
    if (state_is(m, "shield")) draw_shield(c, ground, m);
}
