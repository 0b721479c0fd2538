/* A brass and teal submarine, afloat with its waterline on the ground, or dived. */
#include "canvas/afloat.h"
#include "figures/figures.h"

static void draw_periscope(canvas *c, joint at, float height) {
    limb(c, at, V(0, 0, 0), V(0, height / 2, 0), V(0, height - 0.15f, 0), V(0.07f, 0.07f, 0.07f),
         CHALK);
    limb(c, at, V(0, height - 0.15f, 0), V(0, height + 0.03f, 0), V(0, height, 0.18f),
         V(0.075f, 0.09f, 0.1f), RED | GLOSSY);
    joint lens = nod(move(at, 0, height, 0.2f), 90);
    drum(c, lens, 0.1f, V(0.12f, 0.13f, 0.14f), GOLD);
    spot(c, move(lens, 0, 0.1f, 0), V(0.1f, 0.03f, 0.1f), FOAM | UNLIT);
}

static void draw_porthole(canvas *c, joint at, float radius) {
    ball(c, at, V(radius, radius, radius * 0.45f), LAGOON | GLOSSY);
    oval(c, move(at, -0.3f * radius, 0.3f * radius, 0), 0.25f * radius, 0.25f * radius,
         FOAM | UNLIT);
    hoop(c, nod(at, 90), radius, 0.045f, GOLD | GLOSSY);
}

static void draw_vessel(canvas *c, joint water, const moment *m) {
    static const vec radii = {0.78f, 0.72f, 1.3f};
    joint hull =
        nod(tilt(move(water, 0, 0.3f + 0.025f * cosine(m->phase), 0.1f), 1.5f * sine(m->phase)),
            state_is(m, "walk") ? -4 : 0);
    ball(c, hull, radii, CLAY | GLOSSY);
    limb(c, hull, V(0, 0, -0.8f), V(0, 0, -1.2f), V(0, 0.02f, -1.5f), V(0.5f, 0.3f, 0.12f),
         CLAY | JOINED);
    band(c, hull, -1, -0.1f, CREAM);
    band(c, nod(hull, 90), 0.84f, 0.92f, GOLD);
    band(c, nod(hull, 90), -0.9f, -0.82f, GOLD);
    blade(c, turn(move(hull, 0, 0.15f, -1.22f), 90), V(0.25f, 0.5f, 0), V(0.24f, 0.2f, 0.1f), TEAL);
    for (int i = 0; i < 3; i++) {
        joint screw = tilt(move(hull, 0, 0.02f, -1.64f), 120 * (float)i + m->phase / 3);
        blade(c, turn(screw, 40), V(0, 0.24f, 0), V(0.03f, 0.1f, 0.08f), GOLD);
    }
    for (int i = 0; i < 4; i++) {
        joint middle = move(side_of(hull, i % 2), 0, 0, i < 2 ? 0.32f : -0.32f);
        draw_porthole(c, surface_of(middle, times(radii, 0.98f), 90, 17), 0.17f);
    }
    draw_porthole(c, surface_of(hull, times(radii, 0.98f), 0, 14), 0.24f);
    joint tower = move(hull, 0, 0.6f, 0.05f);
    drum(c, tower, 0.42f, V(0.44f, 0.37f, 0.36f), CREAM);
    band(c, tower, 0.2f, 0.3f, TEAL);
    hoop(c, move(tower, 0, 0.42f, 0), 0.35f, 0.055f, GOLD | GLOSSY);
    ball(c, move(tower, 0, 0.42f, 0), V(0.31f, 0.15f, 0.31f), TEAL | GLOSSY);
    draw_periscope(c, move(tower, 0, 0.5f, 0.05f), 0.5f);
}

void draw_submarine(canvas *c, joint ground, const moment *m) {
    joint water = waterline(ground);
    if (state_is(m, "dig")) {
        draw_periscope(c, stretch(water, 1.25f, 1.25f, 1.25f), 0.66f + 0.03f * sine(m->phase));
        sink(c, water);
        float ripple = m->phase / 360;
        for (int i = 0; i < 2; i++) {
            float age = (ripple + (float)i) / 2;
            hoop(c, water, 0.2f + 0.75f * age, 0.04f - 0.03f * age, WHITE | UNLIT | UNINKED);
        }
        return;
    }
    draw_vessel(c, water, m);
    sink(c, water);
    draw_foam(c, move(water, 0, 0, 0.05f), V(0.74f, state_is(m, "walk") ? 0.065f : 0.045f, 1.3f),
              m->phase);
}
