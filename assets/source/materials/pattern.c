#include "materials/pattern.h"

static int key_of(int x, int y, int across, int down) {
    return wrap(y, down) * across + wrap(x, across);
}

/* Gradient noise, since value noise shows its grid. */
float noise(float u, float v, int across, int down, int seed) {
    float x = u * (float)across, y = v * (float)down, slopes[2][2];
    for (int j = 0; j < 2; j++) {
        for (int i = 0; i < 2; i++) {
            int key = key_of((int)floorf(x) + i, (int)floorf(y) + j, across, down);
            slopes[j][i] = jitter(1, key, seed * 2) * (fraction(x) - (float)i) +
                           jitter(1, key, seed * 2 + 1) * (fraction(y) - (float)j);
        }
    }
    float s = ramp(0, 1, fraction(x)), t = ramp(0, 1, fraction(y));
    return saturate(
        0.5f + lerp(lerp(slopes[0][0], slopes[0][1], s), lerp(slopes[1][0], slopes[1][1], s), t));
}

float clouds(float u, float v, int bumps, int seed) {
    return 0.55f * noise(u, v, bumps, bumps, seed) +
           0.3f * noise(u + 0.13f, v + 0.37f, bumps * 2 + 1, bumps * 2 + 1, seed + 100) +
           0.15f * noise(u + 0.61f, v + 0.23f, bumps * 4 + 1, bumps * 4 + 1, seed + 200);
}

cell cell_at(float u, float v, int across, int down, int seed) {
    enum { SIDE = 5, NEAR = SIDE * SIDE };
    const float sharpness = 22 * sqrtf((float)(across * down));
    float x = u * (float)across, y = v * (float)down, to_x[NEAR], to_y[NEAR], least = 100;
    cell found = {0};
    for (int i = 0; i < NEAR; i++) {
        int row = (int)floorf(y) + i / SIDE - 2, column = (int)floorf(x) + i % SIDE - 2;
        int key = key_of(column, row, across, down);
        to_x[i] = (float)column + between(0.05f, 0.95f, key, seed) - x;
        to_y[i] = (float)row + between(0.15f, 0.85f, key, seed + 1) - y;
        if (hypotf(to_x[i], to_y[i]) >= least) continue;
        least = hypotf(to_x[i], to_y[i]);
        found = (cell){.id = key, .u = -to_x[i], .v = -to_y[i]};
    }
    /* A soft minimum over the borders with all the neighbours. */
    float sum = 0;
    for (int i = 0; i < NEAR; i++) {
        float dx = to_x[i] + found.u, dy = to_y[i] + found.v;
        float length = hypotf(dx * (float)across, dy * (float)down);
        if (length < 1e-4f) continue;
        float distance = ((to_x[i] - found.u) * dx + (to_y[i] - found.v) * dy) / 2 / length;
        float weight = expf(-sharpness * distance);
        sum += weight;
        found.out_u += weight * dx * (float)across / length;
        found.out_v += weight * dy * (float)down / length;
    }
    found.edge = -logf(sum) / sharpness;
    found.out_u /= sum;
    found.out_v /= sum;
    return found;
}
