/* Adds sounds up into stereo. It knows of no device and takes no lock. */
#ifndef APP_WINDOW_AUDIO_MIXER_H
#define APP_WINDOW_AUDIO_MIXER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MIXER_RATE = 48000, MIXER_VOICES = 48 };

typedef struct clip {
    int16_t *samples;
    uint32_t frames, channels, rate; /* one channel or two */
} clip;

typedef struct cue {
    const clip *clip; /* must last while it sounds */
    float gain;
    float pan;    /* -1 is left, and 1 right */
    float detune; /* 0.05 is a twentieth higher */
    bool is_music;
} cue;

typedef struct voice {
    cue cue; /* without a clip, the voice is free */
    double position;
    float left, right; /* the gains now, which glide to the cue's so that nothing clicks */
    bool loops, kept;
    uint64_t owner;
} voice;

/* Starts zeroed, but for the volumes, which go from 0 to 1. */
typedef struct mixer {
    float master, music;
    voice voices[MIXER_VOICES];
} mixer;

/* Plays a cue once. With every voice busy, it takes that of the faintest sound, if it is louder. */
void mixer_play(mixer *m, cue sound);

/* Starts the loop of this clip and owner, or goes on with it at a new gain and pan. */
void mixer_keep_loop(mixer *m, uint64_t owner, cue sound);

/* Fades out each loop that has not been kept since the last call. */
void mixer_end_other_loops(mixer *m);

/* Writes a left and a right sample, from -1 to 1, for each frame. */
void mixer_render(mixer *m, float *out, size_t frames);

#endif
