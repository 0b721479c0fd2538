/* The hero: a fox with a scarf and a pack, as a puppet that can be posed. */
#ifndef HERO_FOX_H
#define HERO_FOX_H

#include "canvas.h"

/* Angles are degrees. In pairs, the left side comes first. */
typedef struct pose {
    float bob;       /* how far the hips rise */
    float lean;      /* forward, from the hips */
    float twist;     /* of the shoulders */
    float nod, tilt; /* of the head */
    float ears;      /* laid back */
    float tail_lift, tail_wag;
    float scarf_lift, scarf_wave;
    float arm_swing[2]; /* forward */
    float arm_spread;
    vec feet[2];   /* away from where they rest */
    float toes[2]; /* pointed down */
    bool mouth_open;
} pose;

/* Draws the fox facing `direction`: 0 is right, and then clockwise on screen to 7. */
void fox_draw(canvas *c, const pose *p, int direction);

#endif
