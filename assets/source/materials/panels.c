/* Pictures that show once on a face. What glows is light, on a darker plate. */
#include "materials/materials.h"

/* The same shape, turned about the picture's middle. */
static shape swung(shape s, float angle) {
    float u = s.u - 0.5f, v = s.v - 0.5f;
    s.u = 0.5f + u * cosine(angle) - v * sine(angle);
    s.v = 0.5f + u * sine(angle) + v * cosine(angle);
    s.angle += angle;
    return s;
}

static shape square(float side, float round) {
    return box(0.5, 0.5, side, side, round);
}

static void paint_rivets(image *m, float inset, uint32_t metal) {
    for (int i = 0; i < 4; i++)
        emboss(m, swung(disc(inset, inset, 0.022), 90 * (float)i), rgb(metal), 0.008f);
}

/* It is about twice as high as wide, so its round things are painted flat. */
void paint_door(image *m) {
    flood(m, rgb(BARK));
    for (int i = 0; i < 4; i++) {
        board(m, box(0.2f + 0.2f * (float)i, 0.52f, 0.19f, 0.92f, 0.01f),
              tint(rgb(TEAL), LAGOON, 0.3f * chance(i, 1)), i);
    }
    for (int i = 0; i < 2; i++) {
        emboss(m, box(0.29f, i ? 0.82f : 0.45f, 0.4f, 0.035f, 0.017f), rgb(IRON), 0.008f);
        board(m, box(i ? 0.945f : 0.055f, 0.5f, 0.095f, 0.98f, 0.005f), rgb(WOOD), i);
    }
    board(m, turned(box(0.5f, 0.04f, 0.07f, 0.98f, 0.005f), 90), rgb(WOOD), 3);
    emboss(m, (shape){OVAL, 0.5f, 0.25f, 0.21f, 0.125f, 0, 0}, rgb(CREAM), 0.01f);
    paint(m, (shape){OVAL, 0.5f, 0.25f, 0.16f, 0.095f, 0, 0}, rgb(GOLD), 1);
    paint(m, box(0.5, 0.25, 0.03, 0.2, 0), rgb(CREAM), 1);
    paint(m, box(0.5, 0.25, 0.34, 0.018, 0), rgb(CREAM), 1);
    emboss(m, (shape){OVAL, 0.77f, 0.6f, 0.055f, 0.033f, 0, 0}, rgb(GOLD), 0.01f);
}

static color pane(float u, float v) {
    float streak = fraction(1.3f * (u + v));
    return tint(tint(rgb(SKY), BLUE, 0.7f * v), FOAM,
                0.45f * ramp(0.6f, 0.61f, streak) * ramp(0.81f, 0.8f, streak));
}

void paint_window(image *m) {
    wash(m, pane);
    for (int i = 0; i < 2; i++) {
        emboss(m, leaf(i ? 0.84f : 0.16f, 0.34f, 0.26f, 0.62f, i ? -14 : 14), rgb(CREAM), 0.012f);
    }
    for (int i = 0; i < 2; i++)
        emboss(m, swung(box(0.5, 0.5, 0.045, 0.9, 0), 90 * (float)i), rgb(WHITE), 0.01f);
    for (int i = 0; i < 4; i++)
        board(m, swung(box(0.05, 0.5, 0.1, 1, 0.003), 90 * (float)i), rgb(WOOD), i);
    for (int i = 0; i < 26; i++) {
        emboss(m,
               leaf(0.1f + 0.032f * (float)i, 0.8f + jitter(0.03f, i, 1), 0.06f, 0.13f,
                    jitter(50, i, 2)),
               rgb(i % 2 ? LEAF : GRASS), 0.005f);
    }
    for (int i = 0; i < 7; i++) {
        shape bloom = disc(0.15f + 0.117f * (float)i, 0.76f + jitter(0.035f, i, 3), 0.04f);
        emboss(m, bloom, rgb(i % 2 ? ROSE : RED), 0.008f);
        paint(m, disc(bloom.u, bloom.v, 0.014f), rgb(GOLD), 1);
    }
    board(m, turned(box(0.5, 0.91, 0.14, 0.94, 0.015), 90), rgb(TEAL), 5);
}

void paint_rug(image *m) {
    static const struct {
        float side;
        uint32_t color;
    } borders[] = {{0.95f, WINE}, {0.9f, GOLD}, {0.88f, TEAL}, {0.72f, GOLD}, {0.7f, CLAY}};
    flood(m, rgb(CREAM));
    for (int i = 0; i < COUNT(borders); i++)
        paint(m, square(borders[i].side, 0.01f), rgb(borders[i].color), 1);
    for (int i = 0; i < 32; i++) {
        int side = i / 8;
        shape diamond = turned(box(0.1f + 0.1f * (float)(i % 8), 0.1f, 0.036f, 0.036f, 0), 45);
        paint(m, swung(diamond, 90 * (float)side), rgb(i % 2 ? CREAM : GOLD), 1);
    }
    paint(m, turned(square(0.45f, 0.02f), 45), rgb(WINE), 1);
    for (int i = 0; i < 8; i++) {
        paint(m, swung(leaf(0.5, 0.36, 0.07, 0.18, 0), 45 * (float)i), rgb(i % 2 ? GOLD : CREAM),
              1);
        if (i % 2) paint(m, swung(leaf(0.5, 0.13, 0.05, 0.12, 0), 45 * (float)i), rgb(SAND), 1);
    }
    paint(m, disc(0.5, 0.5, 0.045), rgb(TEAL), 1);
}

void paint_crate(image *m) {
    flood(m, rgb(BARK));
    for (int i = 0; i < 4; i++) {
        board(m, box(0.2f + 0.2f * (float)i, 0.5, 0.19, 0.9, 0.005),
              tint(rgb(TAN), WOOD, between(0.2f, 0.6f, i, 1)), i);
    }
    board(m, turned(box(0.5, 0.5, 0.15, 1.1, 0.005), 45), tint(rgb(STRAW), TAN, 0.4f), 4);
    for (int i = 0; i < 4; i++)
        board(m, swung(box(0.075, 0.5, 0.14, 0.98, 0.01), 90 * (float)i), rgb(STRAW), i);
    for (int i = 0; i < 4; i++)
        emboss(m, swung(box(0.09, 0.09, 0.175, 0.175, 0.02), 90 * (float)i), rgb(SLATE), 0.01f);
    paint_rivets(m, 0.09f, CHALK);
}

void paint_lilypad(image *m) {
    const color green = tint(rgb(LEAF), GRASS, 0.5f);
    paint(m, disc(0.5, 0.5, 0.497), rgb(FERN), 1);
    paint(m, disc(0.5, 0.5, 0.482), tint(rgb(GRASS), LIME, 0.6f), 1);
    paint(m, disc(0.5, 0.5, 0.45), tint(green, FERN, 0.4f), 1);
    paint(m, disc(0.5, 0.51, 0.425), green, 1);
    for (int i = 0; i < 5; i++) paint(m, disc(0.5, 0.5, 0.36f - 0.06f * (float)i), rgb(LIME), 0.1f);
    for (int i = 0; i < 11; i++)
        paint(m, swung(leaf(0.5, 0.28, 0.016, 0.42, 0), 32.7f * (float)i), rgb(LIME), 0.7f);
    paint(m, swung(leaf(0.5, 0.02, 0.08, 0.4, 0), 135), (color){0}, 1);
    for (int i = 0; i < 14; i++) {
        float angle = 51.4f * (float)i + (i < 7 ? 0 : 25.0f), out = i < 7 ? 0.055f : 0.032f;
        emboss(
            m,
            leaf(0.27f + out * sine(angle), 0.28f - out * cosine(angle), 0.045f, out * 1.9f, angle),
            rgb(i < 7 ? ROSE : PETAL), 0.004f);
    }
    paint(m, disc(0.27, 0.28, 0.017), rgb(GOLD), 1);
}

static void paint_plating(image *m, color rim, color plate) {
    flood(m, shade(rim, 1));
    emboss(m, square(0.985f, 0.03f), rim, 0.012f);
    paint(m, square(0.85f, 0.05f), shade(plate, 1.5f), 1);
    emboss(m, square(0.82f, 0.04f), plate, 0.008f);
}

static void paint_ring(image *m, float radius, color light, color plate) {
    paint(m, disc(0.5, 0.5, radius), light, 1);
    paint(m, disc(0.5, 0.5, radius - 0.028f), plate, 1);
}

void paint_deck(image *m) {
    const color plate = tint(rgb(TEAL), SLATE, 0.35f);
    paint_plating(m, tint(rgb(TAN), GOLD, 0.3f), plate);
    paint_ring(m, 0.32f, rgb(FOAM), shade(plate, 0.6f));
    for (int i = 0; i < 8; i++) {
        shape petal = i % 2 ? leaf(0.5, 0.38, 0.04, 0.13, 0) : leaf(0.5, 0.34, 0.075, 0.21, 0);
        paint(m, swung(petal, 45 * (float)i), rgb(FOAM), 1);
    }
    paint_rivets(m, 0.16f, GOLD);
}

static void paint_cog(image *m, shape wheel, int teeth, color metal) {
    float r = wheel.half_width;
    for (int i = 0; i < teeth; i++) {
        float angle = 360 * (float)i / (float)teeth;
        emboss(m,
               turned(box(wheel.u + r * sine(angle), wheel.v - r * cosine(angle), 0.07, 0.1, 0.012),
                      angle),
               metal, 0.007f);
    }
    paint(m, wheel, metal, 1);
    paint(m, disc(wheel.u, wheel.v, r * 0.68f), shade(metal, 1.3f), 1);
    emboss(m, disc(wheel.u, wheel.v, r * 0.34f), metal, 0.008f);
}

void paint_clockwork(image *m) {
    paint_plating(m, tint(rgb(GOLD), TAN, 0.3f), tint(rgb(BLUE), SKY, 0.25f));
    paint_cog(m, disc(0.68, 0.32, 0.11), 7, rgb(CHALK));
    paint_cog(m, disc(0.42, 0.57, 0.2), 11, rgb(GOLD));
    paint_rivets(m, 0.16f, GOLD);
}

void paint_electric(image *m) {
    static const float bolt[4][2] = {
        {0.57f, 0.27f}, {0.41f, 0.51f}, {0.59f, 0.49f}, {0.43f, 0.73f}};
    paint_plating(m, rgb(SLATE), rgb(IRON));
    paint_ring(m, 0.34f, rgb(GOLD), shade(rgb(IRON), 0.8f));
    for (int i = 0; i < 3; i++) {
        paint(m, line(bolt[i][0], bolt[i][1], bolt[i + 1][0], bolt[i + 1][1], 0.065),
              tint(rgb(GOLD), SUNLIGHT, 0.5f), 1);
    }
    paint_rivets(m, 0.16f, GOLD);
}

void paint_plate(image *m) {
    const color plate = tint(rgb(CLAY), WINE, 0.35f);
    paint_plating(m, rgb(STONE), plate);
    paint_ring(m, 0.34f, rgb(SUNLIGHT), shade(plate, 0.5f));
    /* A paw, to say that it is for standing on. */
    paint(m, (shape){OVAL, 0.5f, 0.58f, 0.12f, 0.095f, 0, 0}, rgb(SUNLIGHT), 1);
    for (int i = 0; i < 4; i++) {
        paint(m, swung((shape){OVAL, 0.5f, 0.34f, 0.042f, 0.055f, 0, 0}, 40 * (float)i - 60),
              rgb(SUNLIGHT), 1);
    }
}

/* The edge of a platform, which is stretched far along it. */
void paint_trim(image *m) {
    flood(m, tint(rgb(TAN), GOLD, 0.3f));
    paint(m, box(0.5, 0.58, 2, 0.5, 0), tint(rgb(TEAL), IRON, 0.6f), 1);
    paint(m, box(0.5, 0.92, 2, 0.15, 0), rgb(WOOD), 1);
    for (int i = 0; i < 5; i++)
        paint(m, box(0.1f + 0.2f * (float)i, 0.58, 0.09, 0.18, 0.02), rgb(FOAM), 1);
}

static color stripes(float u, float v) {
    float t = fabsf(fraction(6 * u + 0.6f * v) - 0.5f);
    return fabsf(v - 0.5f) > 0.36f ? rgb(SLATE) : tint(rgb(IRON), GOLD, ramp(0.23f, 0.27f, t));
}

void paint_hazard_stripes(image *m) {
    wash(m, stripes);
}
