/* The island's tune: sixteen bars for flute, marimba, harp and bass, which fill the track. */
#include "sounds/sounds.h"

enum { BARS = 16, EIGHTHS = 8, REST = 0, HOLD = 1 };

typedef struct bar {
    int root;  /* of its chord */
    int third; /* 4 is major, 3 minor */
    int tune[EIGHTHS];
} bar;

static const bar score[BARS] = {
    {C4, 4, {E5, HOLD, G5, E5, D5, C5, D5, HOLD}},
    {E4, 3, {E5, HOLD, HOLD, B4, G4, HOLD, REST, B4}},
    {F4, 4, {A4, HOLD, C5, F5, E5, HOLD, C5, HOLD}},
    {G4, 4, {D5, HOLD, HOLD, HOLD, HOLD, REST, C5, D5}},
    {C4, 4, {E5, HOLD, G5, E5, D5, C5, G5, HOLD}},
    {A4, 3, {A5, HOLD, HOLD, G5, E5, HOLD, C5, HOLD}},
    {G4, 4, {D5, HOLD, E5, D5, B4, HOLD, G4, HOLD}},
    {C4, 4, {C5, HOLD, HOLD, HOLD, HOLD, HOLD, REST, REST}},
    {F4, 4, {REST, A4, C5, F5, A5, HOLD, HOLD, G5}},
    {G4, 4, {G5, HOLD, D5, HOLD, B4, HOLD, D5, HOLD}},
    {E4, 3, {REST, G4, B4, E5, G5, HOLD, HOLD, D5}},
    {A4, 3, {E5, HOLD, C5, HOLD, A4, HOLD, C5, HOLD}},
    {D4, 3, {F5, HOLD, HOLD, E5, D5, HOLD, A4, HOLD}},
    {C4, 4, {E5, HOLD, HOLD, D5, C5, HOLD, G4, HOLD}},
    {F4, 4, {A4, HOLD, C5, HOLD, F5, HOLD, E5, HOLD}},
    {G4, 4, {D5, HOLD, HOLD, HOLD, HOLD, HOLD, REST, REST}},
};

/* When an eighth of the piece falls. The odd ones are late, which makes it stroll. */
static double time_of(const track *t, int eighth) {
    const double breath = 0.03; /* the file's ends then meet at a quiet moment */
    return breath + seconds_of(t) * (eighth + (eighth % 2 ? 0.18 : 0)) / (BARS * EIGHTHS);
}

static void play_tune(track *t, int number) {
    const int *tune = score[number].tune, first = number * EIGHTHS;
    for (int i = 0; i < EIGHTHS; i++) {
        if (tune[i] <= HOLD) continue;
        int end = i + 1;
        while (end < EIGHTHS && tune[end] == HOLD) end++;
        double at = time_of(t, first + i), length = time_of(t, first + end) - at;
        double touch = between(0.85f, 1, number, i);
        /* The marimba starts alone, and the flute takes over. */
        if (number < BARS / 2) note(t, MARIMBA, at, 0.7 + length / 2, tune[i], touch);
        if (number >= BARS / 4)
            note(t, FLUTE, at, length * 1.1, tune[i], touch * (number < BARS / 2 ? 0.25 : 0.55));
        if (number >= BARS * 3 / 4 && i % 4 == 0) note(t, BELL, at, 1, tune[i] + 12, 0.12);
    }
}

static void play_backing(track *t, int number) {
    const int root = score[number].root - (score[number].root > F4 ? 24 : 12);
    const int third = score[number].third, first = number * EIGHTHS;
    const int broken[EIGHTHS] = {0, 7, 12, 12 + third, 19, 12 + third, 12, 7};
    double length = seconds_of(t) / BARS;
    for (int i = 1; i < EIGHTHS; i++) {
        double at = time_of(t, first + i);
        note(t, HARP, at, 0.9, root + broken[i], between(0.2f, 0.27f, i, number));
        if (i % 2 == 0 && number >= BARS / 4)
            hiss(t, at, 0.07, 2800, 2800, 0.2, i == 4 ? 0.04 : 0.08);
    }
    note(t, BASS, time_of(t, first), length * 0.55, root, 0.55);
    note(t, BASS, time_of(t, first + 4), length * 0.45, root - 5, 0.36);
    note(t, PAD, time_of(t, first), length * 1.1, root + 12 + third, 0.06);
    note(t, PAD, time_of(t, first), length * 1.1, root + 7, 0.06);
}

void play_music(track *t) {
    for (int number = 0; number < BARS; number++) {
        play_tune(t, number);
        play_backing(t, number);
    }
    reverberate(t, 0.35f);
}
