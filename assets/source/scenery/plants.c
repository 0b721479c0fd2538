/* What grows, or lies, close to the ground. */
#include "canvas/afloat.h"
#include "scenery/scenery.h"

void grass_blades(canvas *c, joint at, int count, float height, int seed) {
    for (int i = 0; i < count; i++) {
        float side = 2 * ((float)i + 0.5f) / (float)count - 1;
        float length = height * (1 - 0.35f * side * side) * between(0.75f, 1, i, seed);
        joint root = tilt(move(at, side * height * 0.25f, 0, i % 2 ? 0.04f : 0), 14 * side);
        uint32_t green = i % 2 ? blend(GRASS, LIME, 0.5f) : blend(LEAF, GRASS, 0.4f);
        blade(c, root, V(side * height * 0.3f, length, 0), V(0.04f, 0.055f, 0.006f),
              green | FLAT | UNINKED);
        band(c, root, -1, length * 0.3f, blend(green, FERN, 0.4f) | FLAT);
    }
}

void draw_tuft(canvas *c, joint ground, const moment *m) {
    (void)m;
    grass_blades(c, ground, 9, 0.66f, 4);
}

static void draw_bloom(canvas *c, joint at, uint32_t petals, uint32_t heart) {
    for (int i = 0; i < 6; i++) {
        ball(c, move(tilt(at, 60 * (float)i), 0, 0.095f, 0), V(0.055f, 0.075f, 0.02f),
             petals | FLAT | (i ? JOINED : 0));
    }
    ball(c, move(at, 0, 0, 0.02f), V(0.05f, 0.05f, 0.04f), heart | JOINED);
}

void draw_flowers(canvas *c, joint ground, const moment *m) {
    static const vec heads[] = {
        {-0.03f, 0.74f, -0.05f}, {-0.33f, 0.5f, 0.05f}, {0.32f, 0.56f, 0}, {0.07f, 0.34f, 0.16f}};
    uint32_t petals = state_is(m, "pink") ? ROSE : state_is(m, "blue") ? SKY : WHITE;
    c->outline = 1.1f;
    grass_blades(c, ground, 7, 0.46f, 5);
    for (int i = 0; i < COUNT(heads); i++) {
        vec head = heads[i];
        limb(c, ground, V(head.x * 0.2f, 0, 0), V(head.x * 0.3f, head.y * 0.6f, 0),
             sub(head, V(0, 0, 0.04f)), V(0.02f, 0.018f, 0.016f), FERN | UNINKED);
        draw_bloom(c, nod(turn(move_to(ground, head), 60 * head.x), -28), petals, GOLD);
    }
}

void draw_reeds(canvas *c, joint ground, const moment *m) {
    static const vec tips[] = {{-0.3f, 1.4f, 0}, {0.02f, 1.7f, 0}, {0.33f, 1.25f, 0.1f}};
    (void)m;
    c->outline = 1.2f;
    grass_blades(c, stretch(ground, 0.9f, 1, 1), 8, 1.15f, 6);
    for (int i = 0; i < COUNT(tips); i++) {
        const vec stem[3] = {{tips[i].x * 0.3f, 0, 0}, {tips[i].x * 0.4f, 0.7f, 0}, tips[i]};
        limb(c, ground, stem[0], stem[1], stem[2], V(0.025f, 0.02f, 0.012f), FERN | UNINKED);
        rod(c, ground, curve(stem, 0.76f), curve(stem, 0.91f), 0.062f, WOOD);
    }
}

static void draw_mushroom(canvas *c, joint at) {
    static const vec cap = {0.33f, 0.3f, 0.33f};
    limb(c, at, V(0, 0.1f, 0), V(0, 0.25f, 0), V(0, 0.42f, 0), V(0.12f, 0.09f, 0.08f), CREAM);
    joint top = nod(move(at, 0, 0.42f, 0), -10);
    drum(c, top, cap.y, V(cap.x, cap.x * 0.98f, 0.05f), RED | GLOSSY);
    for (int i = 0; i < 5; i++) {
        oval(c, surface_of(top, cap, 36 * (float)i - 72, i % 2 ? 45 : 17), 0.05f, 0.042f, WHITE);
    }
}

void draw_mushrooms(canvas *c, joint ground, const moment *m) {
    (void)m;
    c->outline = 1.5f;
    draw_mushroom(c, tilt(move(ground, -0.1f, 0, -0.1f), -7));
    draw_mushroom(c, tilt(stretch(move(ground, 0.25f, 0, 0.15f), 0.6f, 0.6f, 0.6f), 14));
    grass_blades(c, move(ground, -0.28f, 0, 0.1f), 4, 0.26f, 7);
}

void draw_thorns(canvas *c, joint ground, const moment *m) {
    (void)m;
    c->outline = 1.5f;
    for (int i = 0; i < 8; i++) {
        float from = lerp(-0.55f, 0.55f, (float)i / 7), way = i % 2 ? 1 : -1,
              z = jitter(0.25f, i, 1);
        float height = between(1.3f, 2, i, 2) * (1 - 0.6f * fabsf(from));
        const vec vine[3] = {{from - 0.25f * way, 0.08f, z},
                             {from, height, z},
                             {from * 0.8f + 0.42f * way, 0.3f, z + 0.1f}};
        limb(c, ground, vine[0], vine[1], vine[2], V(0.085f, 0.07f, 0.025f),
             blend(WINE, VIOLET, 0.7f * chance(i, 3)));
        for (int k = 1; k < 7; k++) {
            float t = (float)k / 7;
            vec ahead = unit(sub(curve(vine, t + 0.01f), curve(vine, t)));
            vec out = times(V(-ahead.y, ahead.x, 0), k % 2 ? 0.19f * way : -0.16f * way);
            limb(c, move_to(ground, curve(vine, t)), V(0, 0, 0), times(out, 0.5f), out,
                 V(0.05f, 0.025f, 0.003f), PETAL | JOINED);
        }
    }
}

/* Ashore it has moss and grass, and at sea a ring of foam. */
void draw_rock(canvas *c, joint ground, const moment *m) {
    bool at_sea = state_is(m, "sea");
    joint base = at_sea ? waterline(ground) : move(ground, 0, 0.08f, 0),
          big = move(base, -0.12f, 0.3f, -0.12f);
    c->outline = 1.7f;
    boulder(c, turn(big, 20), V(0.68f, 0.78f, 0.48f), 3, blend(STONE, CHALK, 0.7f));
    for (int i = 0; i < 6 && !at_sea; i++) {
        spot(c, move(big, -0.45f + 0.13f * (float)i, 0.66f, 0.1f),
             V(0.17f, between(0.16f, 0.34f, i, 1), 0.5f), GRASS);
    }
    arc(c, tilt(move(big, 0.1f, 0.14f, 0.42f), 65), 0.16f, 0.04f, 0.025f, SLATE);
    boulder(c, move(base, 0.55f, 0.1f, 0.14f), V(0.34f, 0.38f, 0.27f), 5,
            blend(STONE, CHALK, 0.4f));
    boulder(c, move(base, -0.6f, 0.04f, 0.26f), V(0.2f, 0.2f, 0.16f), 8, CHALK);
    sink(c, base);
    if (at_sea) {
        draw_foam(c, move(base, 0.03f, 0, 0), V(0.82f, 0.045f, 0.44f), 0);
        return;
    }
    grass_blades(c, move(base, -0.3f, -0.02f, 0.42f), 5, 0.3f, 8);
    grass_blades(c, move(base, 0.22f, -0.02f, 0.44f), 4, 0.26f, 9);
}

/* Strands that hang from a mat of leaves, for the face of a cliff. */
void draw_ivy(canvas *c, joint ground, const moment *m) {
    enum { STRANDS = 9 };
    static const uint32_t greens[] = {FERN, LEAF, GRASS, LIME};
    joint top = move(facing_viewer(ground), 0, 3.75f, 0);
    (void)m;
    c->outline = 1.2f;
    for (int strand = 0; strand < STRANDS; strand++) {
        float side = 2 * (float)strand / (STRANDS - 1) - 1;
        float length =
            (strand % 2 ? 1.9f : 3.55f) * (1 - 0.55f * side * side) * between(0.8f, 1, strand, 1);
        int leaves = (int)(length * 7.5f);
        c->part++;
        for (int i = 0; i < leaves; i++) {
            int key = strand * 100 + i;
            float t = (float)i / (float)leaves, down = length * t, way = i % 2 ? 1 : -1,
                  size = lerp(0.44f, 0.27f, t);
            float x = side + 0.12f * sine(130 * down + 70 * (float)strand) + way * size * 0.36f;
            vec place = joint_point(top, V(x, -down - 0.25f * side * side,
                                           0.1f * chance(key, 2) + (strand % 2 ? 0.1f : 0)));
            color green = gradient(greens, COUNT(greens),
                                   roundf(4 * chance(key, 3)) / 6 + (strand % 2 ? 0.15f : 0));
            dab(c, V(place.x - way * size * 0.36f, place.y, -0.1f), 0.4f, 0.05f, 0, FERN);
            dab(c, place, size, size * 0.68f, 180 - way * between(40, 80, key, 4), hex_of(green));
        }
    }
}
