/* Trees and bushes. Their leaves are single dabs, in a few tones by how much sun each gets. */
#include "scenery/scenery.h"

enum { TONES = 5 };
static const uint32_t summer[TONES] = {PINE, FERN, LEAF, GRASS, LIME};
static const uint32_t autumn[TONES] = {WINE, CLAY, ORANGE, GOLD, SUNLIGHT};
static const uint32_t spring[TONES] = {WINE, ROSE, ROSE, PETAL, WHITE};

static uint32_t tone_of(const uint32_t *tones, float light) {
    return hex_of(gradient(tones, TONES, roundf(light * 8) / 8));
}

typedef struct clump {
    vec center;
    float radius;
} clump;

typedef struct crown {
    const clump *clumps;
    int count;
    const uint32_t *tones;
    float leaf; /* its length */
} crown;

/* `lift` brightens a clump that is on the sunny side of its crown. */
static void draw_clump(canvas *c, joint at, const crown *w, int index, float lift) {
    float r = w->clumps[index].radius;
    vec radii = V(r, r * 0.8f, r * 0.8f);
    at = facing_viewer(move_to(at, w->clumps[index].center));
    ball(c, at, times(radii, 0.94f), tone_of(w->tones, 0.2f + lift) | FLAT | JOINED);
    int leaves = (int)(24 * r * r / (w->leaf * w->leaf));
    for (int i = 0; i < leaves; i++) {
        int key = index * 4096 + i;
        float z = 1 - 1.1f * ((float)i + 0.5f) / (float)leaves, out = sqrtf(1 - z * z);
        float angle = 137.5f * (float)i + jitter(12, key, 0);
        vec n = V(out * sine(angle), out * cosine(angle), z);
        float light = 0.26f + 0.3f * sunlight_on(n) + 0.27f * n.y + lift + jitter(0.06f, key, 1);
        vec place = joint_point(at, V(n.x * radii.x, n.y * radii.y, n.z * radii.z));
        place = add(place, times(n, w->leaf * jitter(0.3f, key, 5)));
        /* Higher leaves lie over lower ones, like tiles. */
        place.z += 0.14f * n.y + 0.1f + jitter(0.04f, key, 2);
        float droop = atan2f(n.x, n.y - 0.9f) * (360 / TAU) + jitter(25, key, 3);
        float length = w->leaf * between(0.85f, 1.2f, key, 4);
        dab(c, place, length, length * 0.66f, droop, tone_of(w->tones, light));
    }
}

static void draw_crown(canvas *c, joint at, crown w) {
    vec middle = {0};
    for (int i = 0; i < w.count; i++)
        middle = add(middle, times(w.clumps[i].center, 1 / (float)w.count));
    c->part++;
    c->outline = 1.7f;
    c->shade_reach = w.leaf;
    for (int i = 0; i < w.count; i++) {
        vec out = unit(sub(w.clumps[i].center, middle));
        draw_clump(c, at, &w, i, 0.1f + 0.14f * out.y - 0.07f * out.x);
    }
}

/* Hangs fruit on whatever is nearest to the viewer at each place. */
static void draw_fruit(canvas *c, vec middle, vec reach, int count, uint32_t paint) {
    for (int i = 0; i < count; i++) {
        float out = sqrtf(((float)i + 0.5f) / (float)count), angle = 137.5f * (float)i;
        vec place = add(middle, V(reach.x * out * sine(angle), reach.y * out * cosine(angle), 0));
        window w = canvas_window(c, place, 0, 0);
        place.z = sample_at(c, w.left, w.top)->depth + 0.06f;
        ball(c, facing_viewer((joint){.origin = place}), V(reach.z, reach.z, reach.z),
             paint | GLOSSY);
    }
}

static void draw_trunk(canvas *c, joint at, float girth, float bend, uint32_t bark) {
    vec fork = V(bend * 0.3f, 1.9f, 0);
    limb(c, at, V(0, girth * 1.1f, 0), V(bend, 1.1f, 0), fork,
         V(girth * 1.1f, girth * 0.75f, girth * 0.85f), bark);
    for (int i = 0; i < 5; i++) {
        joint spoke = turn(at, 72 * (float)i + 58);
        limb(c, spoke, V(0, 0.7f, 0), V(0, 0.12f, girth * 0.7f), V(0, 0.1f, girth * 1.9f),
             V(girth * 0.6f, girth * 0.55f, 0.07f), bark | JOINED);
    }
    for (int i = -1; i <= 1; i++) {
        float x = (float)i;
        limb(c, at, sub(fork, V(0, 0.25f, 0)), V(x * 0.9f, 2.2f, 0), V(x * 1.25f, 3.1f, 0),
             V(girth * 0.62f, girth * 0.42f, girth * 0.3f), bark | JOINED);
    }
    for (int i = 0; i < 12; i++) {
        float height = 0.35f + 0.13f * (float)i;
        joint furrow = move(at, bend * 0.5f * sine(height * 80) + jitter(girth * 0.7f, i, 1),
                            height, girth * 0.7f);
        arc(c, tilt(furrow, 90), between(0.1f, 0.22f, i, 2), jitter(0.03f, i, 3), 0.03f,
            blend(bark, PEAT, 0.5f));
    }
    grass_blades(c, move(at, -girth * 1.3f, 0.05f, 0.4f), 5, 0.42f, 1);
    grass_blades(c, move(at, girth * 1.5f, 0.05f, 0.3f), 4, 0.34f, 2);
}

void draw_tree(canvas *c, joint ground, const moment *m) {
    static const clump clumps[] = {{{-0.9f, 2.75f, -0.9f}, 0.85f}, {{0.9f, 2.7f, -0.9f}, 0.85f},
                                   {{-0.1f, 4.55f, -0.1f}, 1.05f}, {{-1.15f, 4.0f, 0}, 0.9f},
                                   {{1.05f, 4.1f, 0}, 0.92f},      {{-1.6f, 3.05f, 0.1f}, 0.78f},
                                   {{1.6f, 3.15f, 0.1f}, 0.8f},    {{0.05f, 3.85f, 0.75f}, 0.95f},
                                   {{-0.75f, 3.05f, 0.95f}, 0.8f}, {{0.75f, 3.0f, 0.95f}, 0.76f}};
    draw_trunk(c, ground, 0.38f, 0.16f, blend(WOOD, BARK, 0.4f));
    draw_crown(c, ground,
               (crown){clumps, COUNT(clumps), state_is(m, "autumn") ? autumn : summer, 0.3f});
    if (state_is(m, "apples")) draw_fruit(c, V(0, 3.45f, 0), V(1.85f, 1.15f, 0.125f), 11, RED);
}

void draw_blossom(canvas *c, joint ground, const moment *m) {
    static const clump clumps[] = {{{0.1f, 3.0f, -0.9f}, 0.95f},  {{-0.45f, 4.05f, -0.1f}, 0.85f},
                                   {{0.7f, 3.9f, 0}, 0.85f},      {{-1.3f, 3.4f, 0.1f}, 0.75f},
                                   {{1.6f, 3.15f, 0.1f}, 0.68f},  {{-1.7f, 2.65f, 0.2f}, 0.56f},
                                   {{-0.3f, 3.3f, 0.75f}, 0.82f}, {{0.9f, 2.9f, 0.8f}, 0.68f},
                                   {{-0.95f, 2.7f, 0.8f}, 0.5f}};
    (void)m;
    draw_trunk(c, ground, 0.3f, -0.24f, BARK);
    draw_crown(c, ground, (crown){clumps, COUNT(clumps), spring, 0.22f});
    for (int i = 0; i < 7; i++) {
        vec petal = V(jitter(1.9f, i, 8), 0.7f + 0.18f * (float)i, 1);
        dab(c, petal, 0.15f, 0.1f, 360 * chance(i, 9), PETAL | UNINKED | UNLIT);
    }
}

void draw_bush(canvas *c, joint ground, const moment *m) {
    static const clump clumps[] = {{{-0.05f, 0.88f, -0.1f}, 0.56f},
                                   {{-0.55f, 0.48f, 0.1f}, 0.46f},
                                   {{0.55f, 0.5f, 0.1f}, 0.47f},
                                   {{0.02f, 0.48f, 0.35f}, 0.47f}};
    draw_crown(c, ground, (crown){clumps, COUNT(clumps), summer, 0.21f});
    if (state_is(m, "berries")) draw_fruit(c, V(0, 0.6f, 0), V(0.72f, 0.42f, 0.07f), 10, ROSE);
}

static void draw_bough(canvas *c, joint at, float radius, float height, int tier) {
    static const uint32_t tones[TONES] = {PINE, PINE, FERN, LEAF, GRASS};
    drum(c, move(at, 0, 0.1f, 0), height - 0.1f, V(radius * 0.85f, radius * 0.35f, 0.02f),
         PINE | FLAT);
    for (int row = 0; row < 6; row++) {
        float t = (float)row / 6.5f, r = radius * (1 - t) * (1 - 0.3f * t);
        int needles = (int)(r * 15) + 3;
        for (int i = 0; i < needles; i++) {
            int key = tier * 1000 + row * 50 + i;
            float angle = lerp(-105, 105, ((float)i + chance(key, 0)) / (float)needles);
            vec place = joint_point(
                at, V(r * sine(angle), height * t + jitter(0.05f, key, 1), r * cosine(angle)));
            place.z += 0.3f * t + 0.1f;
            float light = 0.7f - 0.22f * sine(angle + 15) - 0.3f * t + 0.03f * (float)tier;
            dab(c, place, 0.56f, 0.22f, 180 - lerp(52, 25, t) * sine(angle),
                tone_of(tones, light + jitter(0.07f, key, 2)));
        }
    }
}

void draw_pine(canvas *c, joint ground, const moment *m) {
    (void)m;
    c->outline = 1.7f;
    c->shade_reach = 0.3f;
    drum(c, ground, 1.8f, V(0.38f, 0.2f, 0.2f), BARK);
    grass_blades(c, move(ground, 0.3f, 0.03f, 0.3f), 5, 0.36f, 3);
    for (int tier = 0; tier < 5; tier++) {
        float up = (float)tier;
        draw_bough(c, tilt(move(ground, 0, 1.45f + 0.88f * up, 0), jitter(3, tier, 5)),
                   1.6f - 0.27f * up, 1.65f - 0.07f * up, tier);
    }
}

static void draw_frond(canvas *c, joint top, float turn_by, float rise, float light) {
    joint at = turn(top, turn_by);
    float length = 2.15f - 0.5f * rise;
    const vec spine[3] = {
        {0, 0, 0}, {0, 0.6f + rise, length * 0.55f}, {0, -0.85f + 1.75f * rise, length}};
    limb(c, at, spine[0], spine[1], spine[2], V(0.05f, 0.04f, 0.015f),
         tone_of(summer, light + 0.25f) | FLAT);
    for (int i = 0; i < 32; i++) {
        float t = 0.14f + 0.86f * floorf((float)i / 2) / 15, side = i % 2 ? 1 : -1;
        vec place = joint_point(at, curve(spine, t));
        vec ahead = sub(joint_point(at, curve(spine, t + 0.02f)), place);
        ahead = unit(V(ahead.x, ahead.y, 0));
        vec way = unit(add(times(ahead, 0.8f), V(side * ahead.y, -side * ahead.x - 0.4f, 0)));
        float size = 0.3f + 0.4f * sine(170 * t);
        dab(c, add(place, times(way, size * 0.42f)), size, 0.17f,
            atan2f(way.x, way.y) * (360 / TAU), tone_of(summer, light + 0.2f * way.y + 0.1f * t));
    }
}

void draw_palm(canvas *c, joint ground, const moment *m) {
    static const vec spine[3] = {{0, 0, 0}, {-0.75f, 2, 0}, {0.05f, 3.9f, 0}};
    static const vec fronds[] = {{130, 0.45f, 0.4f},  {-135, 0.5f, 0.45f}, {100, 0, 0.45f},
                                 {-95, 0.05f, 0.55f}, {70, 0.85f, 0.7f},   {-60, 0.9f, 0.8f},
                                 {42, 0.2f, 0.65f},   {-38, 0.25f, 0.75f}};
    (void)m;
    c->outline = 1.6f;
    for (int i = 0; i < 10; i++) {
        float t = (float)i / 10, r = lerp(0.27f, 0.16f, t);
        joint ring = tilt(move_to(ground, curve(spine, t)), i ? lerp(-16, 22, t) : -6);
        drum(c, ring, 0.45f, V(r * 0.9f, r, r * 1.15f), i % 2 ? TAN : blend(TAN, WOOD, 0.5f));
    }
    joint top = move_to(ground, spine[2]);
    for (int i = 0; i < 3; i++) {
        ball(c, move(turn(top, 70 * (float)i - 70), 0, -0.2f, 0.27f), V(0.18f, 0.2f, 0.18f),
             BARK | GLOSSY);
    }
    for (int i = 0; i < COUNT(fronds); i++)
        draw_frond(c, top, fronds[i].x, fronds[i].y, fronds[i].z);
}
