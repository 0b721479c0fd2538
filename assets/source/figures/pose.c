#include "figures/pose.h"

/* Four pictures are one breath. The last of a run is a blink, which the kit keeps short. */
static pose standing(const moment *m) {
    float phase = 90 * (float)(m->picture % 4), breath = cosine(phase);
    return (pose){.squash = 0.018f * breath,
                  .nod = breath,
                  .sway = 0.35f * breath,
                  .trail = 0.06f * breath,
                  .arm_spread = {24 - 3 * breath, 24 - 3 * breath},
                  .eyes = m->picture == m->pictures - 1 ? EYES_SHUT : EYES_OPEN};
}

/* A foot comes down at 90 degrees and the other at 270, which are the kit's marks. */
static pose striding(float phase, float stride) {
    pose p = {.rise = 0.03f + 0.04f * cosine(2 * phase + 40),
              .squash = -0.025f * cosine(2 * phase + 40),
              .lean = 8,
              .roll = 3 * cosine(phase),
              .twist = -9 * sine(phase),
              .nod = -5,
              .tilt = -2 * cosine(phase - 40),
              .trail = 0.4f + 0.3f * sine(2 * phase),
              .sway = sine(phase - 60)};
    for (int i = 0; i < 2; i++) {
        float own = phase + 180 * (float)i, lift = fmaxf(0, cosine(own + 25));
        p.feet[i] = V(0, lift * stride * 0.66f, stride * sine(own));
        p.toes[i] = 30 * lift - 32 * sine(own);
        p.arm_swing[i] = -190 * stride * sine(own);
        p.arm_spread[i] = 28;
    }
    return p;
}

static pose walking(const moment *m) {
    return striding(m->phase, 0.27f);
}

static pose dashing(const moment *m) {
    pose p = striding(m->phase, 0.38f);
    p.lean = 30;
    p.nod = -24;
    p.trail = 1.1f + 0.15f * sine(m->phase);
    p.arm_swing[0] = p.arm_swing[1] = -65;
    p.eyes = EYES_KEEN;
    return p;
}

static pose jumping(const moment *m) {
    float late = (float)m->picture;
    return (pose){.squash = lerp(-0.06f, -0.02f, late),
                  .nod = -8,
                  .trail = lerp(0.9f, 0.5f, late),
                  .arm_swing = {-35, 50},
                  .arm_spread = {45, 100},
                  .feet = {{0, 0.16f + 0.06f * late, 0.2f}, {0, 0.04f + 0.07f * late, -0.16f}},
                  .toes = {5, 55},
                  .mouth_open = true};
}

static pose falling(const moment *m) {
    float flail = cosine(m->phase);
    return (pose){
        .lean = -4,
        .nod = 7,
        .trail = -0.7f + 0.15f * flail,
        .sway = 0.3f * flail,
        .arm_spread = {108 + 12 * flail, 108 - 12 * flail},
        .feet = {{0.06f, 0.09f + 0.04f * flail, 0.1f}, {0.06f, 0.09f - 0.04f * flail, -0.02f}},
        .toes = {-15, 20},
        .mouth_open = true};
}

/* A wind-up, and then a sweep of the right arm from right to left. */
static pose slashing(const moment *m) {
    static const float twists[4] = {-42, 8, 42, 30}, leans[4] = {-5, 14, 18, 9};
    static const float spreads[4] = {95, 40, 5, 5};
    int i = m->picture % 4;
    return (pose){.rise = -0.04f,
                  .lean = leans[i],
                  .twist = twists[i],
                  .nod = -leans[i] * 0.6f,
                  .trail = 0.6f,
                  .sway = -twists[i] / 40,
                  .arm_swing = {-30, i ? 75 : 35},
                  .arm_spread = {45, spreads[i]},
                  .feet = {{0.04f, 0, -0.14f}, {0.04f, 0, 0.16f}},
                  .eyes = EYES_KEEN,
                  .mouth_open = i > 0};
}

static pose flying(const moment *m) {
    float beat = cosine(m->phase), spread = 92 + 48 * beat;
    return (pose){.rise = 0.1f - 0.05f * beat,
                  .lean = 14,
                  .nod = -12,
                  .trail = 0.6f + 0.3f * sine(m->phase),
                  .arm_spread = {spread, spread},
                  .feet = {{0, 0.16f - 0.04f * beat, -0.16f}, {0, 0.16f - 0.04f * beat, -0.16f}},
                  .toes = {60, 60}};
}

/* It shuffles, since a shield can be carried along. */
static pose shielding(const moment *m) {
    pose p = striding(m->phase, 0.08f);
    p.rise = -0.04f;
    p.squash = 0.05f;
    p.arm_swing[0] = p.arm_swing[1] = 30;
    p.arm_spread[0] = p.arm_spread[1] = 85;
    p.eyes = EYES_KEEN;
    return p;
}

static pose cheering(const moment *m) {
    float hop = fmaxf(0, sine(m->phase)), crouch = fmaxf(0, -sine(m->phase));
    float arms = 100 + 20 * sine(m->phase);
    return (pose){.rise = 0.11f * hop - 0.04f * crouch,
                  .squash = 0.07f * crouch,
                  .nod = -6,
                  .tilt = 6 * cosine(m->phase),
                  .trail = 0.4f * cosine(m->phase),
                  .sway = 1.3f * cosine(m->phase),
                  .arm_swing = {35, 35},
                  .arm_spread = {arms, arms},
                  .feet = {{0.07f * hop, 0.2f * hop, 0}, {0.07f * hop, 0.2f * hop, 0}},
                  .toes = {25 * hop, 25 * hop},
                  .eyes = EYES_HAPPY,
                  .mouth_open = true};
}

static pose talking(const moment *m) {
    float beat = cosine(m->phase);
    return (pose){.squash = -0.012f * beat,
                  .nod = -3 * beat,
                  .tilt = 4,
                  .sway = 0.4f * beat,
                  .arm_swing = {0, 40},
                  .arm_spread = {24, 65 + 14 * beat},
                  .mouth_open = beat > 0};
}

pose pose_of(const moment *m) {
    static const struct {
        const char *state;
        pose (*at)(const moment *);
    } motions[] = {{"walk", walking},     {"dash", dashing},   {"jump", jumping},
                   {"fall", falling},     {"slash", slashing}, {"fly", flying},
                   {"shield", shielding}, {"cheer", cheering}, {"talk", talking}};
    for (int i = 0; i < COUNT(motions); i++) {
        if (state_is(m, motions[i].state)) return motions[i].at(m);
    }
    return standing(m);
}
