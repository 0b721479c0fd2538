/* How anyone on two legs holds themselves at each moment of each state. */
#ifndef ASSETS_POSE_H
#define ASSETS_POSE_H

#include "canvas/moment.h"

typedef enum expression { EYES_OPEN, EYES_SHUT, EYES_HAPPY, EYES_KEEN } expression;

/* Angles are degrees. In pairs, the left side comes first. */
typedef struct pose {
    float rise;         /* of the hips */
    float squash;       /* of the whole body; below 0 it is stretched */
    float lean, roll;   /* from the hips: forward, and to the left */
    float twist;        /* of the shoulders */
    float nod, tilt;    /* of the head */
    float trail;        /* how far ears, tails and scarves stream back, from -1 to 1 */
    float sway;         /* and to the side */
    float arm_swing[2]; /* forward */
    float arm_spread[2];
    vec feet[2];   /* away from where they rest */
    float toes[2]; /* pointed down */
    expression eyes;
    bool mouth_open;
} pose;

pose pose_of(const moment *m);

#endif
