/* The sounds that repeat. */
#include "sounds/sounds.h"

#include <stddef.h>

/* Noise that neither swells nor falls: breaths that overlap. */
static void steady_hiss(track *t, double hz, double gain) {
    enum { BREATHS = 6 };
    double gap = seconds_of(t) / BREATHS;
    for (int i = 0; i < BREATHS; i++) hiss(t, gap * i, gap * 3, hz, hz, 0.5, gain);
}

static void hum(track *t) {
    drone(t, 98, 1);
    drone(t, 196, 0.6);
    drone(t, 198, 0.25);
    drone(t, 294, 0.2);
    for (int i = 0; i < 6; i++)
        note(t, KNOCK, (i + 0.5) / 6 * seconds_of(t), 0.05, i % 2 ? G4 : C4, 0.4);
}

static void dashing(track *t) {
    steady_hiss(t, 900, 0.3);
    for (int i = 0; i < 6; i++) hiss(t, (double)seconds_of(t) * i / 6, 0.09, 600, 350, 0.15, 1);
}

/* As fast as the owl's wings beat in the kit. */
static void flying(track *t) {
    for (int i = 0; i < 3; i++) hiss(t, (double)seconds_of(t) * i / 3, 0.22, 650, 220, 0.32, 1);
    steady_hiss(t, 700, 0.08);
}

static void digging(track *t) {
    steady_hiss(t, 140, 0.6);
    for (int i = 0; i < 18; i++) {
        double hz = between(450, 1100, i, 1);
        hiss(t, seconds_of(t) * ((float)i + jitter(0.3f, i, 2) + 0.5) / 18, 0.08, hz, hz * 0.7,
             0.15, i % 3 ? 0.5 : 1);
    }
}

static void shield(track *t) {
    static const double chord[] = {262, 392, 523, 659};
    for (int i = 0; i < COUNT(chord); i++) {
        drone(t, chord[i], 1.0 / (i + 1));
        drone(t, chord[i] + i + 1, 0.4 / (i + 1));
    }
}

static void birdsong(track *t, double at, int chirps, double pitch, double slide) {
    for (int i = 0; i < chirps; i++) {
        double from = pitch + jitter(1.5f, i, chirps);
        glide(t, SINE, at + 0.12 * i, 0.08, from, from + slide, 0.2 * (1 - 0.08 * i));
    }
}

static void ambience(track *t) {
    static const double waves[][2] = {{0, 1}, {0.36, 0.7}, {0.66, 0.85}}; /* when, and how big */
    steady_hiss(t, 260, 0.22);
    for (int i = 0; i < COUNT(waves); i++) {
        double at = waves[i][0] * seconds_of(t);
        hiss(t, at, 4.5, 220, 620, 0.55, 0.55 * waves[i][1]);
        hiss(t, at + 1.8, 4.5, 1500, 800, 0.3, 0.2 * waves[i][1]);
    }
    birdsong(t, 1.1, 3, 98, 5);
    birdsong(t, 6.4, 2, 103, -7);
    birdsong(t, 7.1, 4, 100, 3);
    birdsong(t, 12.3, 5, 102, -4);
    reverberate(t, 0.25f);
}

const recipe loops[] = {{"hum", hum, 1, -26},
                        {"loop_dashing", dashing, 0.66f, -24},
                        {"loop_flying", flying, 0.91f, -20},
                        {"loop_digging", digging, 1, -21},
                        {"loop_shield", shield, 1, -26},
                        {"ambience", ambience, 16, -25},
                        {"music", play_music, 40, -18},
                        {NULL, NULL, 0, 0}};
