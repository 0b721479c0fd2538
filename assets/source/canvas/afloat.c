#include "canvas/afloat.h"

joint waterline(joint ground) {
    ground.origin.y += 0.16f;
    return ground;
}

void sink(canvas *c, joint water) {
    for (int y = 0; y < c->height; y++) {
        for (int x = 0; x < c->width; x++) {
            if (dot(sub(sample_place(c, x, y), water.origin), water.y) < 0) sample_clear(c, x, y);
        }
    }
}

void draw_foam(canvas *c, joint water, vec radii, float phase) {
    int count = (int)((radii.x + radii.z) * 26);
    for (int i = 0; i < count; i++) {
        float angle = 360 * (float)i / (float)count;
        float r = radii.y * (1 + 0.4f * sine(phase + 360 * chance(i, 1)));
        joint at = move(water, radii.x * sine(angle), 0, radii.z * cosine(angle));
        ball(c, at, V(r * 2.2f, r, r * 2.2f), (i % 5 ? WHITE : FOAM) | UNLIT | UNINKED);
    }
}
