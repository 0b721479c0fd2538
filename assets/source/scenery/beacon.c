/* The lighthouse at the end of the way, dark or lit. */
#include "scenery/scenery.h"

static const float plinth_height = 1.15f, tower_height = 4.5f;
static const vec tower_radii = {1.28f, 1.0f, 0.88f};

static void draw_plinth(canvas *c, joint at) {
    drum(c, at, plinth_height, V(1.42f, 1.38f, 1.32f), SLATE);
    for (int row = 0; row < 3; row++) {
        for (int i = 0; i < 9; i++) {
            joint spoke = turn(at, 25 * (float)i - 106 + 12.5f * (float)(row % 2));
            block(c, move(spoke, 0, 0.19f + 0.37f * (float)row, 1.33f - 0.04f * (float)row),
                  V(0.295f, 0.175f, 0.14f), blend(STONE, CHALK, chance(row, i)));
        }
    }
    hoop(c, move(at, 0, plinth_height, 0), 1.3f, 0.1f, CHALK);
}

/* A slab with a round top, which stands on the joint. */
static void draw_arch(canvas *c, joint at, float half_width, float height, uint32_t paint) {
    float straight = (height - half_width) / 2;
    block(c, move(at, 0, straight + 0.03f, 0), V(half_width, straight + 0.03f, 0.06f), paint);
    drum(c, nod(move(at, 0, 2 * straight, -0.06f), 90), 0.12f,
         V(half_width, half_width, half_width), paint | JOINED);
}

static void draw_door(canvas *c, joint at) {
    draw_arch(c, at, 0.6f, 1.75f, CREAM);
    joint leaf = move(at, 0, 0, 0.04f);
    draw_arch(c, leaf, 0.45f, 1.6f, TEAL);
    for (int i = -1; i <= 1; i++) {
        spot(c, move(leaf, 0.22f * (float)i, 0.8f, 0), V(0.014f, 2, 1), blend(TEAL, PINE, 0.6f));
    }
    ball(c, move(leaf, 0.29f, 0.72f, 0.1f), V(0.055f, 0.055f, 0.055f), GOLD | GLOSSY);
}

static void draw_tower(canvas *c, joint at, uint32_t glass) {
    drum(c, at, tower_height, tower_radii, WHITE);
    for (int i = 0; i < 2; i++) {
        band(c, tilt(at, -9), 0.95f + 1.85f * (float)i, 1.85f + 1.85f * (float)i, RED);
    }
    for (int i = 0; i < 14; i++) {
        float height = (i % 2 ? 2.1f : 0.35f) + 0.42f * chance(i, 1);
        joint brick = move(turn(at, 11 * (float)i - 75), 0, height, i % 2 ? 1.02f : 1.2f);
        arc(c, brick, 0.09f, 0, 0.08f, blend(WHITE, SAND, 0.5f));
    }
    for (int i = 0; i < 2; i++) {
        joint sill =
            move(turn(at, i ? -16 : 18), 0, 1.4f + 1.65f * (float)i, 1.1f - 0.14f * (float)i);
        draw_arch(c, sill, 0.29f, 0.8f, CREAM);
        draw_arch(c, move(sill, 0, 0.09f, 0.03f), 0.19f, 0.61f, glass);
        spot(c, move(sill, 0, 0.38f, 0), V(0.018f, 1, 1), BARK);
        band(c, sill, 0.36f, 0.395f, BARK);
    }
}

static void draw_gallery(canvas *c, joint at) {
    drum(c, move(at, 0, -0.4f, 0), 0.4f, V(0.88f, 0.95f, 1.25f), CREAM);
    drum(c, at, 0.14f, V(1.36f, 1.38f, 1.36f), TEAL);
    for (int i = 0; i < 16; i++) {
        rod(c, turn(at, 22.5f * (float)i + 11), V(0, 0.14f, 1.27f), V(0, 0.6f, 1.27f), 0.024f,
            CREAM);
    }
    hoop(c, move(at, 0, 0.62f, 0), 1.27f, 0.045f, TEAL);
}

static void draw_lamp_room(canvas *c, joint at, uint32_t glass, bool lit) {
    drum(c, at, 0.5f, V(0.8f, 0.8f, 0.8f), RED);
    drum(c, move(at, 0, 0.5f, 0), 1.15f, V(0.72f, 0.78f, 0.76f), glass);
    joint lens = move(at, 0, 1.08f, 0.72f);
    oval(c, lens, 0.42f, 0.44f, lit ? SUNLIGHT | UNLIT : blend(SKY, SLATE, 0.35f));
    oval(c, lens, 0.26f, 0.28f, lit ? WHITE | UNLIT : SKY);
    for (int i = 0; i < 6; i++) {
        rod(c, turn(at, 60 * (float)i + 30), V(0, 0.5f, 0.75f), V(0, 1.65f, 0.78f), 0.03f, GOLD);
    }
    joint roof = move(at, 0, 1.65f, 0);
    drum(c, roof, 0.95f, V(1.08f, 0.62f, 0.06f), RED | GLOSSY);
    for (int i = 0; i < 5; i++) spot(c, turn(roof, 36 * (float)i + 18), V(0.014f, 3, 3), WINE);
    hoop(c, roof, 1.05f, 0.07f, GOLD | GLOSSY);
    ball(c, move(roof, 0, 1.05f, 0), V(0.16f, 0.16f, 0.16f), GOLD | GLOSSY);
    limb(c, roof, V(0, 1.15f, 0), V(0, 1.3f, 0), V(0, 1.55f, 0), V(0.05f, 0.03f, 0.01f),
         GOLD | JOINED);
}

static void draw_creeper(canvas *c, joint at) {
    c->part++;
    for (int i = 0; i < 110; i++) {
        float up = powf(chance(i, 1), 1.6f),
              angle = -58 + 14 * sine(500 * up) + jitter(32 - 27 * up, i, 2);
        vec place = joint_point(turn(at, angle), V(0, 0.2f + 2.9f * up, 1.56f - 0.46f * up));
        place.z += 0.15f;
        dab(c, place, 0.25f, 0.19f, 180 + jitter(60, i, 3),
            blend(FERN, GRASS, roundf(3 * chance(i, 4)) / 3));
    }
}

void draw_beacon(canvas *c, joint ground, const moment *m) {
    bool lit = state_is(m, "on");
    uint32_t glass = lit ? GOLD | UNLIT : blend(IRON, BLUE, 0.4f);
    /* Its front stands near the anchor, or the ground would cut through the plinth. */
    joint base = move(ground, 0, 0, -0.9f), top = move(base, 0, plinth_height + tower_height, 0);
    c->shade_reach = 0.25f;
    draw_plinth(c, base);
    draw_tower(c, move(base, 0, plinth_height, 0), glass);
    draw_door(c, move(base, 0, 0.02f, 1.5f));
    draw_creeper(c, base);
    draw_gallery(c, top);
    draw_lamp_room(c, move(top, 0, 0.14f, 0), glass, lit);
    if (!lit) return;
    joint lamp = facing_viewer(move(top, 0, 1.1f, 0));
    glow(c, lamp, 2.0f, SUNLIGHT, 0.7f);
    twinkle(c, lamp, 0.95f + 0.2f * sine(m->phase), SUNLIGHT);
    for (int i = 0; i < 6; i++) {
        joint spark = move(tilt(lamp, 60 * (float)i + 30), 0, i % 2 ? 1.55f : 1.85f, 0);
        twinkle(c, spark, 0.1f + 0.16f * sine(m->phase + 130 * (float)i), GOLD);
    }
}
