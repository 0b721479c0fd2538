#include "fox.h"

enum {
    FUR = 0xf58a3c,
    CREAM = 0xfff3dc,
    SOCK = 0x6b3d3f,
    DARK = 0x33202f,
    WHITE = 0xffffff,
    BLUSH = 0xffa58f,
    TUNIC = 0x3b6fc4,
    SCARF = 0xe8434f,
    LEATHER = 0xb9773f,
    STRAW = 0xf7cf62
};

#define HIP_HEIGHT 0.46f

static const float sides[2] = {1, -1};

static void draw_legs(canvas *c, joint ground, const pose *p) {
    for (int i = 0; i < 2; i++) {
        float x = 0.14f * sides[i];
        vec hip = {x, HIP_HEIGHT + p->bob, 0};
        vec ankle = {x * 1.1f + p->feet[i].x, 0.12f + p->feet[i].y, p->feet[i].z};
        vec knee = {x, (hip.y + ankle.y) / 2, ankle.z / 2 + 0.06f};
        canvas_limb(c, ground, (limb){{hip, knee, ankle}, {0.11f, 0.085f, 0.075f}, 0}, FUR);
        joint foot = joint_nod(joint_move(ground, ankle), p->toes[i]);
        canvas_ball(c, foot, (vec){0, -0.02f, 0.05f}, (vec){0.115f, 0.1f, 0.17f}, SOCK);
    }
}

static void draw_tail(canvas *c, joint hips, const pose *p) {
    joint root = joint_move(hips, (vec){0, 0.02f, -0.2f});
    root = joint_nod(joint_turn(root, p->tail_wag), p->tail_lift);
    limb tail = {{{0, 0, 0}, {0, -0.1f, -0.55f}, {0, 0.36f, -0.72f}}, {0.05f, 0.39f, 0.02f}, 0};
    canvas_limb(c, root, tail, FUR);
    canvas_paint(c, root, tail.points[2], (vec){0.34f, 0.32f, 0.34f}, CREAM);
}

static void draw_body(canvas *c, joint chest) {
    limb tunic = {{{0, 0.14f, 0}, {0, 0.3f, 0}, {0, 0.44f, 0}}, {0.29f, 0.27f, 0.2f}, 0.1f};
    canvas_limb(c, chest, tunic, TUNIC);
    canvas_paint(c, chest, (vec){0, 0.09f, 0}, (vec){0.6f, 0.05f, 0.6f}, SOCK);
    canvas_paint(c, chest, (vec){0, 0.09f, 0.26f}, (vec){0.07f, 0.06f, 0.1f}, STRAW);

    canvas_ball(c, chest, (vec){0, 0.35f, -0.29f}, (vec){0.23f, 0.21f, 0.17f}, LEATHER);
    canvas_paint(c, chest, (vec){0, 0.51f, -0.34f}, (vec){0.32f, 0.18f, 0.3f}, STRAW);
    canvas_paint(c, chest, (vec){0, 0.34f, -0.46f}, (vec){0.04f, 0.06f, 0.1f}, SOCK);
}

static void draw_arms(canvas *c, joint chest, const pose *p) {
    for (int i = 0; i < 2; i++) {
        joint arm = joint_move(chest, (vec){0.22f * sides[i], 0.42f, 0.02f});
        arm = joint_tilt(joint_nod(arm, -p->arm_swing[i]), p->arm_spread * sides[i]);
        limb shape = {
            {{0, 0, 0}, {0, -0.17f, -0.02f}, {0, -0.32f, 0.04f}}, {0.09f, 0.065f, 0.09f}, 0};
        canvas_limb(c, arm, shape, FUR);
        canvas_paint(c, arm, shape.points[0], (vec){0.2f, 0.14f, 0.2f}, TUNIC);
        canvas_paint(c, arm, shape.points[2], (vec){0.16f, 0.11f, 0.16f}, CREAM);
    }
}

static void draw_scarf(canvas *c, joint chest, const pose *p) {
    canvas_ball(c, chest, (vec){0, 0.55f, 0.02f}, (vec){0.31f, 0.115f, 0.29f}, SCARF);
    for (int i = 0; i < 2; i++) {
        joint knot = joint_move(chest, (vec){0.1f * sides[i], 0.6f, -0.24f});
        knot = joint_nod(joint_turn(knot, -42 * sides[i]), p->scarf_lift - 10 * (float)i);
        float wave = p->scarf_wave * sides[i];
        limb end = {{{0, 0, 0}, {0, wave, -0.22f}, {0, -wave, -0.42f}}, {0.04f, 0.11f, 0.03f}, 0};
        canvas_limb(c, knot, end, SCARF);
    }
}

static void draw_ear(canvas *c, joint head, float side, float laid_back) {
    joint ear = joint_move(head, (vec){0.26f * side, 0.26f, -0.04f});
    ear = joint_turn(joint_nod(joint_tilt(ear, -20 * side), -laid_back), 22 * side);
    limb shape = {{{0, 0, 0}, {0, 0.24f, 0}, {0, 0.47f, 0}}, {0.19f, 0.16f, 0.018f}, 0.3f};
    canvas_limb(c, ear, shape, FUR);
    canvas_paint(c, ear, shape.points[2], (vec){0.3f, 0.17f, 0.3f}, SOCK);
    canvas_paint(c, ear, (vec){0, 0.15f, 0.12f}, (vec){0.085f, 0.18f, 0.1f}, CREAM);
}

static void paint_face_side(canvas *c, joint head, float side) {
    canvas_paint(c, head, (vec){0.24f * side, -0.24f, 0.22f}, (vec){0.36f, 0.25f, 0.36f}, CREAM);
    joint cheek = joint_turn(head, 50 * side);
    canvas_paint(c, cheek, (vec){0, -0.13f, 0.44f}, (vec){0.075f, 0.045f, 0.15f}, BLUSH);
    joint eye = joint_turn(head, 30 * side);
    canvas_paint(c, eye, (vec){0, 0.03f, 0.44f}, (vec){0.064f, 0.1f, 0.2f}, DARK);
    canvas_paint(c, eye, (vec){-0.016f, 0.07f, 0.44f}, (vec){0.026f, 0.032f, 0.2f}, WHITE);
    canvas_paint(c, eye, (vec){0, 0.2f, 0.38f}, (vec){0.045f, 0.026f, 0.2f}, CREAM);
}

static void draw_head(canvas *c, joint chest, const pose *p) {
    joint neck = joint_turn(joint_move(chest, (vec){0, 0.58f, 0}), -p->twist);
    /* The chin is up a little, so that a camera above still sees the face. */
    neck = joint_tilt(joint_nod(neck, p->nod - 8), p->tilt);
    joint head = joint_move(neck, (vec){0, 0.37f, 0.04f});

    canvas_ball(c, head, (vec){0, 0, 0}, (vec){0.5f, 0.41f, 0.43f}, FUR);
    for (int i = 0; i < 2; i++) paint_face_side(c, head, sides[i]);
    if (p->mouth_open) {
        canvas_paint(c, head, (vec){0, -0.25f, 0.34f}, (vec){0.075f, 0.075f, 0.15f}, SCARF);
    }
    for (int i = 0; i < 2; i++) draw_ear(c, head, sides[i], p->ears);

    c->ink_gap = 0.45f; /* the rest grows out of the face, and must not be ringed against it */
    for (int i = 0; i < 2; i++) {
        float s = sides[i];
        limb ruff = {
            {{0.33f * s, -0.14f, 0.03f}, {0.48f * s, -0.17f, 0}, {0.61f * s, -0.13f, -0.04f}},
            {0.17f, 0.1f, 0.012f},
            0};
        canvas_limb(c, head, ruff, CREAM);
    }
    limb muzzle = {
        {{0, -0.12f, 0.3f}, {0, -0.14f, 0.43f}, {0, -0.11f, 0.53f}}, {0.15f, 0.11f, 0.055f}, 0};
    canvas_limb(c, head, muzzle, CREAM);
    canvas_ball(c, head, (vec){0, -0.08f, 0.57f}, (vec){0.058f, 0.04f, 0.04f}, DARK);
}

void fox_draw(canvas *c, const pose *p, int direction) {
    /* Side views are turned a little to the viewer, as an actor on a stage would stand. */
    static const float turns[8] = {80, 40, 0, -40, -80, -128, 180, 128};
    joint ground = joint_turn(canvas_begin(c), turns[direction]);
    joint hips = joint_move(ground, (vec){0, HIP_HEIGHT + p->bob, 0});
    joint chest = joint_turn(joint_nod(hips, p->lean), p->twist);
    draw_legs(c, ground, p);
    draw_tail(c, hips, p);
    draw_body(c, chest);
    draw_arms(c, chest, p);
    draw_scarf(c, chest, p);
    draw_head(c, chest, p);
}
