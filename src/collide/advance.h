/* A tick's move together with the wall probe that may call it off. Most moves show by themselves
 * that the probe would meet nothing, so it is seldom made. */
#ifndef AMB_COLLIDE_ADVANCE_H
#define AMB_COLLIDE_ADVANCE_H

#include "collide/body.h"

/* Both are cosines between a heading and a wall. */
typedef struct amb_wall_angles {
    float stopping; /* a probe that meets a wall this squarely stops the body */
    float doubtful; /* a whole stride that meets none this squarely rules that out */
} amb_wall_angles;

amb_wall_angles amb_wall_angles_of(float stop_degrees);

typedef struct amb_advance {
    vec3 move;
    vec3 probe; /* level; zero for none */
    amb_wall_angles angles;
    bool rising;
    bool expects_wall; /* so the probe is made first */
} amb_advance;

typedef enum amb_advance_end {
    AMB_ADVANCED,
    AMB_HIT_CEILING, /* which ended a rise */
    AMB_STOPPED      /* by the probe, and the body has not moved */
} amb_advance_end;

amb_advance_end amb_body_advance(amb_body *body, const amb_advance *advance);

#endif
