/* A burst is a few motes that fly from one place. Where each is follows from its age and its seed
 * alone, so the same tick always gives the same picture. */
#ifndef APP_RENDER_BURSTS_H
#define APP_RENDER_BURSTS_H

#include "motes.h"
#include "sprites.h"

enum {
    BURST_STEP,
    BURST_DUST,
    BURST_TRAIL,
    BURST_DIRT,
    BURST_SLASH,
    BURST_PUFF,
    BURST_SPARKLE,
    BURST_STARS,
    BURST_SPARKS,
    BURST_SPLASH,
    BURST_SPRAY,
    BURST_RIPPLE,
    BURST_SONAR,
    BURST_SHIELD,
    BURST_COUNT
};

typedef struct burst {
    int kind; /* BURST_ */
    uint32_t seed;
    double start; /* in seconds */
    amble_vec3 place;
    amble_vec3 heading; /* for a kind that points somewhere */
    float scale;
} burst;

/* Adds the motes that it has at the scene's time, if any. */
void burst_gather(const burst *b, const scene *s, const frame motes[MOTE_COUNT], sprites *out);

#endif
