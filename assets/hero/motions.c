#include "motions.h"

#include <math.h>
#include <string.h>

static pose stand(float angle) {
    float breath = sinf(angle), lag = sinf(angle - 1);
    return (pose){.bob = 0.018f * breath - 0.01f,
                  .nod = -2 * lag,
                  .ears = 4 * lag,
                  .tail_lift = 5 * lag,
                  .tail_wag = 22 * cosf(angle),
                  .scarf_lift = -38 + 5 * lag,
                  .scarf_wave = 0.02f * breath,
                  .arm_spread = 26 + 4 * lag};
}

/* Two steps. The body is highest when the legs are furthest apart, which makes it a run. */
static pose walk(float angle) {
    float stride = sinf(angle), lift = cosf(angle), lag = sinf(2 * angle - 2.4f);
    float hop = 0.09f * stride * stride;
    return (pose){.bob = hop - 0.02f,
                  .lean = 11,
                  .twist = 12 * stride,
                  .nod = -8 + 2.5f * lag,
                  .tilt = 3.5f * lift,
                  .ears = 12 + 9 * lag,
                  .tail_lift = -10 - 10 * lag,
                  .tail_wag = 20 * lift,
                  .scarf_lift = 2 - 9 * lag,
                  .scarf_wave = 0.06f * cosf(2 * angle),
                  .arm_swing = {-58 * stride, 58 * stride},
                  .arm_spread = 30,
                  .feet = {{0, hop + 0.2f * fmaxf(lift, 0), 0.34f * stride},
                           {0, hop + 0.2f * fmaxf(-lift, 0), -0.34f * stride}},
                  .toes = {12 - 42 * stride, 12 + 42 * stride}};
}

static pose jump(float angle) {
    float flutter = sinf(angle);
    return (pose){.bob = 0.08f,
                  .lean = -3,
                  .nod = -9,
                  .ears = 20 + 4 * flutter,
                  .tail_lift = -38 + 4 * flutter,
                  .tail_wag = 12,
                  .scarf_lift = -40,
                  .scarf_wave = 0.05f * cosf(angle),
                  .arm_swing = {35, -35},
                  .arm_spread = 72 + 5 * flutter,
                  .feet = {{0, 0.02f, -0.2f}, {0, 0.27f + 0.02f * flutter, 0.24f}},
                  .toes = {60, 5},
                  .mouth_open = true};
}

static pose fall(float angle) {
    float flap = sinf(angle), kick = cosf(angle);
    return (pose){
        .bob = 0.04f,
        .lean = 5,
        .nod = 4,
        .ears = -8 + 5 * flap,
        .tail_lift = 16 + 5 * kick,
        .tail_wag = -12,
        .scarf_lift = 30,
        .scarf_wave = 0.07f * flap,
        .arm_spread = 96 + 14 * flap,
        .feet = {{0.08f, 0.08f + 0.04f * kick, 0.14f}, {-0.08f, 0.08f - 0.04f * kick, -0.06f}},
        .toes = {-20, 20},
        .mouth_open = true};
}

const motion *motion_find(const char *state) {
    static const motion motions[] = {
        {"stand", 8, stand}, {"walk", 8, walk}, {"jump", 3, jump}, {"fall", 3, fall}};
    for (size_t i = 0; i < sizeof motions / sizeof motions[0]; i++) {
        if (strcmp(motions[i].state, state) == 0) return &motions[i];
    }
    return NULL;
}
