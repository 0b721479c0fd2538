/* The sounds, by the names that they have in the kit. */
#ifndef ASSETS_SOUNDS_H
#define ASSETS_SOUNDS_H

#include "sounds/synth.h"

typedef struct recipe {
    const char *name; /* null ends a list */
    void (*play)(track *t);
    float seconds;
    float peak; /* decibels; this is the mix, so the kit needs no volumes */
} recipe;

extern const recipe effects[], loops[];

void play_music(track *t);

#endif
