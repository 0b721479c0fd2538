/* The hero's animations, each a pose for every moment of a cycle. */
#ifndef HERO_MOTIONS_H
#define HERO_MOTIONS_H

#include "fox.h"

typedef struct motion {
    const char *state;
    int length;                   /* pictures in each direction */
    pose (*pose_at)(float angle); /* a cycle runs from 0 to 2 pi */
} motion;

/* The motion for a sprite state such as "walk", or null. */
const motion *motion_find(const char *state);

#endif
