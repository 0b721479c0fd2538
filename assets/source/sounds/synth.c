#include "sounds/synth.h"

#include "base/fail.h"

#include <stdlib.h>

typedef struct partial {
    float ratio, gain;
    float decay; /* how many times it falls by e over the note */
} partial;

enum { PARTIALS = 4 };
static const struct {
    float attack, vibrato;
    partial partials[PARTIALS];
} voices[] = {
    [SINE] = {0.006f, 0, {{1, 1, 2}}},
    [KNOCK] = {0.002f, 0, {{1, 1, 5}, {2.3f, 0.5f, 9}, {3.9f, 0.2f, 14}}},
    [MARIMBA] = {0.003f, 0, {{1, 1, 4.5f}, {4, 0.16f, 16}, {2, 0.06f, 8}}},
    [BELL] = {0.003f, 0, {{1, 1, 4}, {2, 0.25f, 6}, {3.01f, 0.1f, 10}, {4.2f, 0.04f, 16}}},
    [HARP] = {0.005f, 0, {{1, 1, 3.5f}, {2, 0.4f, 6}, {3, 0.18f, 9}, {4, 0.07f, 13}}},
    [FLUTE] = {0.05f, 0.11f, {{1, 1, 0.5f}, {2, 0.2f, 0.9f}, {3, 0.07f, 1.2f}}},
    [BASS] = {0.012f, 0, {{1, 1, 2.2f}, {2, 0.45f, 3.5f}, {3, 0.14f, 6}}},
    [PAD] = {0.5f, 0.04f, {{1, 1, 0.4f}, {1.003f, 0.6f, 0.4f}, {2, 0.2f, 0.6f}}},
    [BUZZ] = {0.004f, 0.6f, {{1, 1, 2}, {2, 0.6f, 2}, {3, 0.5f, 2.5f}, {5, 0.3f, 3}}},
};

static int samples_in(double seconds) {
    return (int)lrint(seconds * SAMPLE_RATE);
}

static void add_sample(track *t, int i, float value) {
    if (i >= t->length && !t->loops) fail("that sound", "it is longer than its track");
    t->samples[wrap(i, t->length)] += value;
}

void glide(track *t, voice v, double at, double length, double from, double to, double gain) {
    int start = samples_in(at), count = samples_in(length);
    double turns = 0;
    for (int i = 0; i < count; i++) {
        float time = (float)i / SAMPLE_RATE, part = (float)i / (float)count, value = 0;
        float pitch = lerp((float)from, (float)to, part) +
                      voices[v].vibrato * ramp(0.1f, 0.4f, time) * sinf(TAU * 5.2f * time);
        float hz = 440 * exp2f((pitch - A4) / 12);
        turns += hz / SAMPLE_RATE;
        for (int k = 0; k < PARTIALS; k++) {
            partial p = voices[v].partials[k];
            if (hz * p.ratio > 0.45f * SAMPLE_RATE) continue; /* it would alias */
            value += p.gain * expf(-p.decay * part) * (float)sin(TAU * turns * p.ratio);
        }
        add_sample(t, start + i,
                   value * (float)gain * ramp(0, voices[v].attack, time) * ramp(1, 0.72f, part));
    }
}

void note(track *t, voice v, double at, double length, double pitch, double gain) {
    glide(t, v, at, length, pitch, pitch, gain);
}

void hiss(track *t, double at, double length, double from_hz, double to_hz, double rise,
          double gain) {
    int start = samples_in(at), count = samples_in(length);
    float low = 0, middle = 0, smooth = 0;
    for (int i = 0; i < count; i++) {
        float part = (float)i / (float)count, hz = (float)(from_hz * pow(to_hz / from_hz, part));
        /* A state-variable band-pass, and one more pole to take the edge off. */
        float f = 2 * sinf(TAU / 2 * hz / SAMPLE_RATE);
        low += f * middle;
        middle += f * (jitter(1, i, start + count) - low - 0.8f * middle);
        smooth += fminf(0.6f, f) * (middle - smooth);
        float fall = ramp(1, (float)rise, part), envelope = ramp(0, (float)rise, part) * fall;
        if (rise < 0.3) envelope *= fall * fall; /* a blow dies faster than a breath */
        add_sample(t, start + i, smooth * envelope * (float)gain / sqrtf(f));
    }
}

void drone(track *t, double hz, double gain) {
    double waves = round(hz * seconds_of(t));
    for (int i = 0; i < t->length; i++)
        t->samples[i] += (float)(gain * sin(TAU * waves * i / t->length));
}

void reverberate(track *t, float wet) {
    static const int delays[] = {1117, 1361, 1579, 1811, 2083, 2377};
    float *echoes = allocate(t->length, sizeof *echoes);
    for (int k = 0; k < COUNT(delays); k++) {
        float *memory = allocate(delays[k], sizeof *memory), damped = 0;
        /* A loop is run through once before, so that its start holds the echoes of its end. */
        for (int i = t->loops ? -t->length : 0; i < t->length; i++) {
            float *oldest = &memory[wrap(i, delays[k])];
            if (i >= 0) echoes[i] += k % 2 ? *oldest : -*oldest;
            damped += 0.4f * (*oldest - damped);
            *oldest = t->samples[wrap(i, t->length)] + 0.6f * damped;
        }
        free(memory);
    }
    for (int i = 0; i < t->length; i++) t->samples[i] += wet / 3 * echoes[i];
    free(echoes);
}
