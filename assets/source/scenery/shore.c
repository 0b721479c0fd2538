/* What is on the sea, or over it. */
#include "canvas/afloat.h"
#include "scenery/scenery.h"

/* The point of a hull that is `along` from stern to bow and `round` from rail to rail, -1 to 1. */
static vec hull_point(float along, float round) {
    float beam = sqrtf(1.0001f - along * along) * (1 - 0.2f * along),
          rail = 0.45f + 0.3f * along * along;
    float depth = powf(fabsf(cosine(90 * round)), 0.7f);
    return V(0.7f * beam * sine(90 * round), rail - 0.95f * depth,
             1.65f * along * (1 - 0.25f * depth));
}

static void draw_hull(canvas *c, joint at) {
    patch hull = {.rows = PATCH_SIDE, .columns = PATCH_SIDE};
    for (int row = 0; row < hull.rows; row++) {
        for (int i = 0; i < hull.columns; i++) {
            hull.points[row][i] = hull_point(sine(180 * (float)row / 32 - 90), (float)i / 16 - 1);
        }
    }
    patch_draw(c, at, &hull, WHITE);
    band(c, at, -1, 0.2f, TEAL);
    band(c, at, 0.2f, 0.27f, RED);
    ball(c, move(at, 0, 0.36f, 0), V(0.55f, 0.04f, 1.33f), TAN);
    for (int i = 0; i < 24; i++) {
        float from = sine(15 * (float)(i % 12) - 90), to = sine(15 * (float)(i % 12) - 75),
              side = i < 12 ? 1 : -1;
        rod(c, at, hull_point(from, side), hull_point(to, side), 0.05f, WOOD | (i ? JOINED : 0));
    }
}

/* A triangle whose upright edge stands on the joint, with the wind in it. */
static void draw_sail(canvas *c, joint at, float foot, float height) {
    patch sail = {.rows = 17, .columns = 17};
    for (int row = 0; row < sail.rows; row++) {
        for (int i = 0; i < sail.columns; i++) {
            float up = (float)row / 16, out = (float)i / 16,
                  width = 1.001f - up + 0.14f * sine(180 * up);
            sail.points[row][i] =
                V(-0.25f * sine(180 * out) * width, height * up, foot * out * width);
        }
    }
    patch_draw(c, at, &sail, CREAM | FLAT);
}

void draw_boat(canvas *c, joint ground, const moment *m) {
    joint water = turn(waterline(ground), 76), boat = nod(water, 1.3f * sine(m->phase));
    draw_hull(c, boat);
    joint mast = move(boat, 0, 0, 0.3f), boom = move(mast, 0, 1.1f, -0.07f);
    draw_sail(c, boom, -1.6f, 2.2f);
    for (int i = 0; i < 2; i++)
        band(c, move(boom, 0, 0.7f * (float)i, 0), 0.3f, 0.62f, CLAY | FLAT);
    draw_sail(c, move(mast, 0, 1, 0.12f), 1.15f, 1.9f);
    rod(c, boom, V(0, 0, 0), V(0, 0, -1.7f), 0.04f, WOOD);
    rod(c, mast, V(0, 0.3f, 0), V(0, 3.55f, 0), 0.05f, WOOD);
    blade(c, tilt(facing_viewer(move(mast, 0, 3.47f, -0.1f)), -95),
          V(0.05f * cosine(m->phase), 0.42f, 0), V(0.09f, 0.07f, 0.01f), RED);
    sink(c, water);
    draw_foam(c, water, V(0.62f, 0.04f, 1.4f), m->phase);
}

void draw_buoy(canvas *c, joint ground, const moment *m) {
    joint water = waterline(ground),
          at = tilt(move(water, 0, 0.03f * cosine(m->phase), 0), 6 * sine(m->phase));
    ball(c, move(at, 0, 0.15f, 0), V(0.43f, 0.4f, 0.43f), RED | GLOSSY);
    band(c, at, 0.16f, 0.34f, WHITE);
    blade(c, tilt(move(at, 0.1f, 1.05f, -0.05f), 92), V(0.04f * cosine(m->phase), 0.3f, 0),
          V(0.13f, 0.08f, 0.01f), GOLD);
    rod(c, at, V(0, 0.5f, 0), V(0, 1.22f, 0), 0.03f, CREAM);
    sink(c, water);
    draw_foam(c, water, V(0.42f, 0.04f, 0.42f), m->phase);
}

void draw_gull(canvas *c, joint ground, const moment *m) {
    float beat = cosine(m->phase);
    joint body = turn(move(ground, 0, 0.55f - 0.04f * beat, 0), 42);
    c->outline = 1.4f;
    for (int side = 0; side < 2; side++) {
        joint arm = tilt(move(side_of(body, side), 0.08f, 0.05f, 0), 72 - 36 * beat);
        joint hand = tilt(move(arm, 0, 0.38f, 0), 28 - 26 * sine(m->phase));
        blade(c, turn(arm, 65), V(0, 0.38f, 0), V(0.12f, 0.16f, 0.13f), WHITE);
        blade(c, turn(hand, 65), V(0.08f, 0.48f, 0), V(0.13f, 0.13f, 0.015f), WHITE | JOINED);
        spot(c, move(hand, 0, 0.5f, 0), V(0.2f, 0.2f, 0.2f), SLATE);
    }
    limb(c, body, V(0, 0.02f, -0.45f), V(0, -0.06f, -0.05f), V(0, 0.04f, 0.22f),
         V(0.04f, 0.23f, 0.1f), WHITE);
    joint head = move(body, 0, 0.1f, 0.29f);
    ball(c, head, V(0.13f, 0.13f, 0.14f), WHITE | JOINED);
    oval(c, surface_of(head, V(0.13f, 0.13f, 0.14f), -45, 12), 0.022f, 0.028f, INK);
    limb(c, head, V(0, -0.02f, 0.12f), V(0, -0.02f, 0.2f), V(0, -0.05f, 0.28f),
         V(0.045f, 0.035f, 0.008f), GOLD);
}
