#include "figures/body.h"

body body_of(build b, joint ground, const moment *m) {
    pose p = pose_of(m);
    joint squashed = stretch(ground, 1 + p.squash * 0.6f, 1 - p.squash, 1 + p.squash * 0.6f);
    joint hips = move(squashed, 0, b.hip_height + p.rise, 0);
    joint chest = turn(tilt(nod(hips, p.lean), p.roll), p.twist);
    /* The head keeps looking ahead, but favours the viewer. */
    float glance = m->yaw < 90 ? -0.16f * m->yaw : -0.3f * (180 - m->yaw);
    joint neck = turn(move(chest, 0, b.head_height - 0.25f, 0), glance - 0.7f * p.twist);
    joint head = move(tilt(nod(neck, p.nod - 7 * cosine(m->yaw)), p.tilt), 0, 0.25f, 0.02f);
    return (body){b, p, ground, hips, chest, head};
}

joint shoulder_of(const body *b, int side) {
    joint at = move_to(side_of(b->chest, side), b->build.shoulder);
    return tilt(nod(at, -b->pose.arm_swing[side]), -b->pose.arm_spread[side]);
}

joint draw_arm(canvas *c, const body *b, int side, uint32_t sleeve, uint32_t hand) {
    joint at = shoulder_of(b, side);
    float r = b->build.girth;
    vec wrist = V(0, -0.3f, 0.05f);
    limb(c, at, V(0, 0, 0), V(0.02f, -0.16f, -0.03f), wrist, V(r, r, r * 0.9f), sleeve);
    ball(c, move_to(at, wrist), V(r * 1.2f, r * 1.25f, r * 1.2f), hand | JOINED);
    return move_to(at, wrist);
}

void draw_legs(canvas *c, const body *b, uint32_t leg, vec foot_radii, uint32_t foot) {
    for (int side = 0; side < 2; side++) {
        joint at = side_of(b->ground, side);
        float r = b->build.girth;
        vec hip = V(b->build.stance * 0.85f, b->build.hip_height + b->pose.rise, 0);
        vec ankle = add(V(b->build.stance, foot_radii.y + 0.04f, 0), b->pose.feet[side]);
        vec knee = V(hip.x, (hip.y + ankle.y) / 2, ankle.z / 2 + 0.05f);
        limb(c, at, hip, knee, ankle, V(r * 1.4f, r * 1.1f, r), leg);
        joint heel = nod(turn(move_to(at, ankle), 12), b->pose.toes[side]);
        ball(c, move(heel, 0, -0.02f, foot_radii.z * 0.35f), foot_radii, foot | JOINED);
    }
}

void mark_eye(canvas *c, joint at, float height, expression eyes, uint32_t iris) {
    float h = height / 2, w = h * 0.72f;
    if (eyes == EYES_SHUT || eyes == EYES_HAPPY) {
        float sag = eyes == EYES_SHUT ? 0.3f * h : -0.6f * h;
        arc(c, move(at, 0, -0.2f * h, 0), w, sag, 0.034f, INK | UNLIT);
        return;
    }
    if (eyes == EYES_KEEN) at = stretch(move(at, 0, -0.15f * h, 0), 1, 0.8f, 1);
    oval(c, at, w, h, INK | UNLIT);
    oval(c, move(at, 0, -0.42f * h, 0), 0.64f * w, 0.42f * h, iris | UNLIT);
    oval(c, move(at, 0, -0.05f * h, 0), 0.55f * w, 0.45f * h, INK | UNLIT);
    /* Both glints are on the sun's side, though the eyes are mirror images. */
    float sunward = at.x.x > 0 ? -0.25f : 0.25f;
    oval(c, move(at, sunward * w, 0.4f * h, 0), 0.42f * w, 0.32f * h, WHITE | UNLIT);
    if (eyes == EYES_KEEN) arc(c, tilt(move(at, 0, h, 0), -22), 1.2f * w, 0, 0.05f, INK | UNLIT);
}

void mark_mouth(canvas *c, joint at, float half_width, bool open) {
    if (!open) {
        arc(c, at, half_width, fminf(0.06f, half_width * 0.45f), 0.022f, INK);
        return;
    }
    oval(c, move(at, 0, -0.035f, 0), half_width * 0.9f, 0.065f, WINE | UNLIT);
    oval(c, move(at, 0, -0.065f, 0), half_width * 0.6f, 0.03f, ROSE | UNLIT);
}

void mark_eyes_and_cheeks(canvas *c, const body *b, vec skull, float across, uint32_t iris) {
    for (int side = 0; side < 2; side++) {
        joint half = side_of(b->head, side);
        oval(c, surface_of(half, skull, across + 16, -21), 0.075f, 0.045f,
             blend(ROSE, CREAM, 0.25f));
        mark_eye(c, surface_of(half, skull, across, 0), 0.235f, b->pose.eyes, iris);
    }
}

body draw_mound(canvas *c, joint ground, const moment *m) {
    joint mound = move(ground, 0, 0.09f, 0);
    drum(c, mound, 0.36f, V(0.56f, 0.54f, 0.2f), BARK);
    for (int i = 0; i < 22; i++) {
        float up = chance(i, 1), r = between(0.08f, 0.13f, i, 2);
        float heave = 0.03f * sine(m->phase + 360 * chance(i, 3));
        joint clod = move(turn(mound, 137.5f * (float)i), 0, 0.06f + 0.26f * up + heave,
                          0.54f - 0.26f * up * up);
        ball(c, clod, V(r * 1.2f, r, r),
             blend(BARK, TAN, 0.5f * chance(i, 4)) | (i % 3 ? JOINED : 0));
    }
    joint head = tilt(move(turn(mound, -18 * sine(m->yaw)), 0, 0.2f, 0.05f), 6 * cosine(m->phase));
    return (body){.pose = {.trail = 0.3f + 0.3f * sine(m->phase), .sway = sine(m->phase)},
                  .hips = mound,
                  .head = head};
}
