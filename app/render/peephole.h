/* The hole that opens in whatever hides the actor whom the camera follows. */
#ifndef APP_RENDER_PEEPHOLE_H
#define APP_RENDER_PEEPHOLE_H

#include "pieces.h"

enum { PEEPHOLE_MEMORY = 8 };

/* Starts zeroed. */
typedef struct peephole {
    amble_vec3 center, eye;
    float radius; /* 0 while it is shut */
    /* How far it has opened for each subject, since views take turns. */
    struct opening {
        amble_id subject;
        double seconds;
        float part;
    } openings[PEEPHOLE_MEMORY];
} peephole;

/* Opens or shuts it a little further, and fills in its uniforms. */
void peephole_update(peephole *h, const scene *s, const pieces *p, uniforms *out);

/* Whether it may cut a part of a piece, which is given in the piece's own frame. */
bool peephole_reaches(const peephole *h, const piece *p, const bounds *part);

#endif
