/* The skeleton, limbs and face that the figures have in common. */
#ifndef ASSETS_BODY_H
#define ASSETS_BODY_H

#include "figures/pose.h"

typedef struct build {
    float hip_height;
    float head_height; /* of its middle, above the hips */
    vec shoulder;      /* the left one, from the hips */
    float stance;      /* from the middle to a foot */
    float girth;       /* an arm's radius */
} build;

typedef struct body {
    build build;
    pose pose;
    joint ground, hips, chest, head;
} body;

body body_of(build b, joint ground, const moment *m);

/* An arm hangs down its joint's y, and x points away from the body. */
joint shoulder_of(const body *b, int side);

/* Gives the joint of the hand. */
joint draw_arm(canvas *c, const body *b, int side, uint32_t sleeve, uint32_t hand);

void draw_legs(canvas *c, const body *b, uint32_t leg, vec foot_radii, uint32_t foot);

/* The heap over someone who burrows. Gives the head and hips inside it, for what sticks out. */
body draw_mound(canvas *c, joint ground, const moment *m);

/* These mark the latest part, at a joint on its surface whose x points away from the nose. */
void mark_eye(canvas *c, joint at, float height, expression eyes, uint32_t iris);
void mark_mouth(canvas *c, joint at, float half_width, bool open);

/* Eyes, `across` degrees to each side of a head, and a blush under them. */
void mark_eyes_and_cheeks(canvas *c, const body *b, vec skull, float across, uint32_t iris);

#endif
