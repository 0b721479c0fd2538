/* A small synthesiser: notes and filtered noise, added onto a track. Times are seconds. */
#ifndef ASSETS_SYNTH_H
#define ASSETS_SYNTH_H

#include "base/maths.h"

#include <stdbool.h>

enum { SAMPLE_RATE = 22050 };

typedef struct track {
    int length;
    bool loops; /* what runs past its end comes in at its start, so it has no seam */
    float *samples;
} track;

typedef enum voice { SINE, KNOCK, MARIMBA, BELL, HARP, FLUTE, BASS, PAD, BUZZ } voice;

/* Pitches are MIDI numbers. All that is tuned is in C major, so effects agree with the music. */
enum { C2 = 36, G2 = 43, C3 = 48, G3 = 55 };
enum { C4 = 60, D4 = 62, E4 = 64, F4 = 65, G4 = 67, A4 = 69, B4 = 71 };
enum { C5 = 72, D5 = 74, E5 = 76, F5 = 77, G5 = 79, A5 = 81, B5 = 83, C6 = 84, E6 = 88, G6 = 91 };

static inline float seconds_of(const track *t) {
    return (float)t->length / SAMPLE_RATE;
}

void note(track *t, voice v, double at, double length, double pitch, double gain);

/* A note that slides from one pitch to another. */
void glide(track *t, voice v, double at, double length, double from, double to, double gain);

/* Noise in a band that slides between two frequencies. It swells for `rise` of its length. */
void hiss(track *t, double at, double length, double from_hz, double to_hz, double rise,
          double gain);

/* A steady tone, tuned so that a whole number of its waves fits the track. */
void drone(track *t, double hz, double gain);

/* Adds the echoes of a soft room. */
void reverberate(track *t, float wet);

#endif
