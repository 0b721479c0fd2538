/* Chooses the sounds for what happens in a game, and places them around the players. */
#ifndef APP_WINDOW_AUDIO_SOUNDSCAPE_H
#define APP_WINDOW_AUDIO_SOUNDSCAPE_H

#include "input/players.h"
#include "sounds.h"

/* Starts zeroed, but for the game, and is silent until its sounds are loaded. */
typedef struct soundscape {
    const amble_game *game;
    sounds sounds;
    mixer mixer;
    uint32_t footsteps; /* so far, to vary their pitch */
} soundscape;

/* Call it after each step, with its events. */
void soundscape_hear(soundscape *s, const players *listeners, const amble_event *events,
                     uint32_t count);

/* Plays a sound that has no place, such as a menu's. Null is ignored. */
void soundscape_play(soundscape *s, const char *name);

#endif
