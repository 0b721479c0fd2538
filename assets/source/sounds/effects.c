/* The sounds that play once. */
#include "sounds/sounds.h"

#include <stddef.h>

/* A crunch: small bursts of noise, strewn over a time. */
static void grains(track *t, double length, int count, double hz, double gain) {
    for (int i = 0; i < count; i++) {
        double pitch = hz * between(0.7f, 1.3f, i, count);
        hiss(t, length * (i + 0.8 * chance(i, 1)) / count, 0.045, pitch, pitch * 0.8, 0.08,
             gain * (1 - 0.6 * i / count));
    }
}

/* Notes one after another, `gap` apart, up to a pitch of 0. */
static void arpeggio(track *t, voice v, double gap, double length, const int *pitches) {
    for (int i = 0; pitches[i]; i++) note(t, v, gap * i, length, pitches[i], 1);
}
#define ARPEGGIO(t, v, gap, length, ...) arpeggio(t, v, gap, length, (const int[]){__VA_ARGS__, 0})

static void footstep(track *t) {
    glide(t, KNOCK, 0, 0.08, 52, 45, 1);
    hiss(t, 0, 0.06, 900, 500, 0.08, 0.7);
}

static void step_grass(track *t) {
    hiss(t, 0, 0.11, 1500, 2400, 0.2, 1);
    glide(t, SINE, 0, 0.06, 50, 42, 0.5);
}

static void step_path(track *t) {
    grains(t, 0.04, 4, 1100, 0.7);
    glide(t, KNOCK, 0, 0.08, 52, 44, 1);
}

static void step_sand(track *t) {
    hiss(t, 0, 0.13, 1100, 650, 0.25, 1);
    grains(t, 0.07, 4, 2000, 0.3);
}

static void step_stone(track *t) {
    glide(t, KNOCK, 0, 0.05, 70, 66, 0.8);
    hiss(t, 0, 0.04, 2000, 1400, 0.05, 0.7);
    note(t, SINE, 0, 0.05, C3, 0.5);
}

static void step_wood(track *t) {
    glide(t, KNOCK, 0, 0.12, 57, 55, 1);
    hiss(t, 0, 0.03, 1100, 800, 0.06, 0.4);
}

static void step_metal(track *t) {
    note(t, KNOCK, 0, 0.08, G3, 1);
    note(t, BELL, 0, 0.17, E5, 0.25);
    note(t, BELL, 0, 0.12, 82.4, 0.12);
}

static void step_leaf(track *t) {
    glide(t, SINE, 0, 0.1, 52, 62, 1);
    hiss(t, 0, 0.06, 1200, 1600, 0.15, 0.4);
}

static void step_water(track *t) {
    hiss(t, 0, 0.19, 900, 2000, 0.15, 1);
    glide(t, SINE, 0.03, 0.06, 70, 82, 0.5);
}

static void jump(track *t) {
    glide(t, SINE, 0, 0.18, C4, G5, 1);
    hiss(t, 0, 0.1, 600, 1400, 0.2, 0.15);
}

static void land(track *t) {
    glide(t, KNOCK, 0, 0.13, 52, 38, 1);
    hiss(t, 0, 0.1, 800, 350, 0.06, 0.6);
}

static void sonar(track *t) {
    note(t, SINE, 0, 0.35, C6, 1);
    note(t, SINE, 0.45, 0.35, C6, 0.2);
    reverberate(t, 0.7f);
}

static void slash(track *t) {
    hiss(t, 0, 0.18, 700, 3000, 0.35, 1);
    note(t, BELL, 0.05, 0.16, G6, 0.12);
}

static void dash_end(track *t) {
    hiss(t, 0, 0.25, 1700, 450, 0.15, 1);
    glide(t, KNOCK, 0, 0.12, 55, 43, 0.6);
}

static void hurt(track *t) {
    glide(t, HARP, 0, 0.12, A5, E5, 1);
    glide(t, HARP, 0.09, 0.22, E5, G4, 1);
    hiss(t, 0, 0.08, 1400, 600, 0.05, 0.6);
}

static void crushed(track *t) {
    glide(t, KNOCK, 0, 0.25, 50, 33, 1);
    glide(t, BUZZ, 0.05, 0.33, G4, G2, 0.25);
    grains(t, 0.12, 6, 700, 0.5);
}

static void fell(track *t) {
    glide(t, FLUTE, 0, 0.6, C6, G4, 1);
}

static void respawn(track *t) {
    ARPEGGIO(t, BELL, 0.06, 0.4, G4, C5, E5, G5);
    reverberate(t, 0.3f);
}

static void door(track *t) {
    note(t, KNOCK, 0, 0.05, E5, 0.5);
    for (int i = 0; i < 12; i++) note(t, KNOCK, 0.06 + 0.016 * i, 0.02, 62 + 0.6 * i, 0.16);
    glide(t, KNOCK, 0.28, 0.16, 50, 45, 1);
}

static void use(track *t) {
    ARPEGGIO(t, MARIMBA, 0.06, 0.18, E5, A5);
}

static void page(track *t) {
    hiss(t, 0, 0.1, 1400, 2800, 0.35, 0.5);
    note(t, MARIMBA, 0.02, 0.09, G5, 1);
}

static void message_end(track *t) {
    ARPEGGIO(t, MARIMBA, 0.06, 0.18, G5, C5);
}

static void lead(track *t) {
    ARPEGGIO(t, HARP, 0.05, 0.25, C5, G5, E5);
    hiss(t, 0, 0.2, 600, 1800, 0.5, 0.15);
}

static void let_go(track *t) {
    ARPEGGIO(t, HARP, 0.07, 0.2, E5, A4);
}

static void blocked(track *t) {
    ARPEGGIO(t, KNOCK, 0.1, 0.14, G3, G3 - 3);
}

static void platform_start(track *t) {
    note(t, KNOCK, 0, 0.1, G3, 1);
    glide(t, BASS, 0.03, 0.38, G2, G3, 0.7);
}

static void platform_stop(track *t) {
    glide(t, BASS, 0, 0.25, G3, G2, 0.6);
    note(t, KNOCK, 0.17, 0.2, C3, 1);
}

static void platform_warn(track *t) {
    ARPEGGIO(t, BUZZ, 0.12, 0.09, A4, A4, A4);
}

static void platform_shock(track *t) {
    for (int i = 0; i < 14; i++) {
        note(t, BUZZ, 0.027 * i, 0.05, between(50, 80, i, 1), 1 - 0.05 * i);
    }
    grains(t, 0.35, 16, 2400, 1);
}

static void signal_on(track *t) {
    note(t, KNOCK, 0, 0.06, C4, 0.8);
    ARPEGGIO(t, BELL, 0.08, 0.45, G5, C6);
}

static void signal_off(track *t) {
    note(t, KNOCK, 0, 0.06, G3, 0.8);
    ARPEGGIO(t, MARIMBA, 0.08, 0.25, C5, G4);
}

static void mode_start_dashing(track *t) {
    hiss(t, 0, 0.29, 400, 2400, 0.4, 1);
    glide(t, SINE, 0, 0.2, G3, G4, 0.4);
}

static void mode_start_flying(track *t) {
    hiss(t, 0, 0.25, 350, 1000, 0.4, 1);
    ARPEGGIO(t, FLUTE, 0.08, 0.2, E5, G5, C6);
}

static void mode_end_flying(track *t) {
    hiss(t, 0, 0.25, 900, 300, 0.3, 1);
    glide(t, FLUTE, 0, 0.25, G5, C5, 0.4);
}

static void mode_start_digging(track *t) {
    grains(t, 0.24, 12, 800, 0.8);
    glide(t, SINE, 0, 0.28, C4, C2, 1);
}

static void mode_end_digging(track *t) {
    grains(t, 0.18, 8, 1100, 0.6);
    glide(t, SINE, 0, 0.13, G3, C5, 1);
}

static void mode_start_shield(track *t) {
    glide(t, SINE, 0, 0.16, C4, C5, 1);
    ARPEGGIO(t, BELL, 0.05, 0.45, C5, G5, E6);
}

static void mode_end_shield(track *t) {
    glide(t, SINE, 0, 0.05, C5, E6, 1);
    glide(t, BELL, 0.04, 0.17, G5, C5, 0.5);
}

static void cue_1(track *t) {
    ARPEGGIO(t, BELL, 0.1, 0.7, C5, E5, G5, A5, G5, C6);
    note(t, HARP, 0, 0.6, C4, 0.7);
    note(t, HARP, 0.5, 0.8, E4, 0.7);
    reverberate(t, 0.3f);
}

static void cue_2(track *t) {
    static const int chords[3][3] = {{F4, A4, F5}, {G4, B4, G5}, {E4, C5, C6}};
    for (int i = 0; i < 9; i++) {
        int step = i / 3;
        note(t, FLUTE, 0.6 + 0.42 * step, step == 2 ? 1.5 : 0.42, chords[step][i % 3], 0.7);
    }
    ARPEGGIO(t, HARP, 0.1, 0.6, C4, E4, G4, C5, E5, G5);
    for (int i = 0; i < 8; i++)
        note(t, BELL, 1.44 + 0.11 * i, 0.6, i % 2 ? G6 : E6, 0.4 - 0.04 * i);
    note(t, BASS, 1.44, 1.5, C3, 1);
    reverberate(t, 0.35f);
}

static void cue_3(track *t) {
    ARPEGGIO(t, HARP, 0.08, 0.55, F4, A4, C5, E5, B5);
    reverberate(t, 0.4f);
}

static void menu_move(track *t) {
    note(t, MARIMBA, 0, 0.07, E5, 1);
}

static void menu_pick(track *t) {
    ARPEGGIO(t, MARIMBA, 0.05, 0.16, G5, C6);
}

static void chat(track *t) {
    glide(t, SINE, 0, 0.06, C5, G5, 1);
    glide(t, SINE, 0.08, 0.09, E5, C6, 1);
}

#define EFFECT(name, seconds, peak) \
    { #name, name, seconds, peak }
const recipe effects[] = {EFFECT(footstep, 0.09f, -24),
                          EFFECT(step_grass, 0.12f, -26),
                          EFFECT(step_path, 0.1f, -24),
                          EFFECT(step_sand, 0.14f, -26),
                          EFFECT(step_stone, 0.08f, -24),
                          EFFECT(step_wood, 0.13f, -21),
                          EFFECT(step_metal, 0.18f, -23),
                          EFFECT(step_leaf, 0.12f, -24),
                          EFFECT(step_water, 0.2f, -24),
                          EFFECT(jump, 0.19f, -17),
                          EFFECT(land, 0.14f, -18),
                          EFFECT(sonar, 1.4f, -15),
                          EFFECT(slash, 0.22f, -14),
                          EFFECT(dash_end, 0.26f, -18),
                          EFFECT(hurt, 0.32f, -14),
                          EFFECT(crushed, 0.4f, -13),
                          EFFECT(fell, 0.62f, -20),
                          EFFECT(respawn, 0.8f, -17),
                          EFFECT(door, 0.45f, -16),
                          EFFECT(use, 0.25f, -18),
                          EFFECT(page, 0.12f, -23),
                          EFFECT(message_end, 0.25f, -21),
                          EFFECT(lead, 0.36f, -17),
                          EFFECT(let_go, 0.28f, -19),
                          EFFECT(blocked, 0.25f, -18),
                          EFFECT(platform_start, 0.42f, -18),
                          EFFECT(platform_stop, 0.38f, -18),
                          EFFECT(platform_warn, 0.36f, -19),
                          EFFECT(platform_shock, 0.45f, -16),
                          EFFECT(signal_on, 0.55f, -16),
                          EFFECT(signal_off, 0.34f, -20),
                          EFFECT(mode_start_dashing, 0.3f, -16),
                          EFFECT(mode_start_flying, 0.4f, -18),
                          EFFECT(mode_end_flying, 0.3f, -22),
                          EFFECT(mode_start_digging, 0.32f, -16),
                          EFFECT(mode_end_digging, 0.26f, -16),
                          EFFECT(mode_start_shield, 0.6f, -18),
                          EFFECT(mode_end_shield, 0.22f, -20),
                          EFFECT(cue_1, 1.4f, -12),
                          EFFECT(cue_2, 3.3f, -9),
                          EFFECT(cue_3, 1.1f, -15),
                          EFFECT(menu_move, 0.08f, -23),
                          EFFECT(menu_pick, 0.22f, -19),
                          EFFECT(chat, 0.18f, -20),
                          {NULL, NULL, 0, 0}};
