#include "mixer.h"

#include <math.h>
#include <string.h>

/* How much of the way to its gain a voice goes in a frame. */
#define GLIDE (1.0f / (0.06f * MIXER_RATE))
#define SILENT 0.0005f

/* Louder sums are bent, and not cut off. */
#define KNEE 0.75f

static float gain_on_side(const mixer *m, const cue *sound, float side) {
    float gain = sound->gain * m->master * (sound->is_music ? m->music : 1);
    return gain * fminf(1, 1 + side * sound->pan);
}

static voice *spare_voice(mixer *m, float gain) {
    voice *faintest = NULL;
    for (voice *v = m->voices; v < m->voices + MIXER_VOICES; v++) {
        if (!v->cue.clip) return v;
        if (!v->loops && v->cue.gain < (faintest ? faintest->cue.gain : gain)) faintest = v;
    }
    return faintest;
}

static bool is_audible(cue sound) {
    return sound.clip && sound.clip->frames > 0 && sound.gain > SILENT;
}

void mixer_play(mixer *m, cue sound) {
    voice *v = is_audible(sound) ? spare_voice(m, sound.gain) : NULL;
    if (!v) return;
    *v = (voice){sound, .left = gain_on_side(m, &sound, -1), .right = gain_on_side(m, &sound, 1)};
}

void mixer_keep_loop(mixer *m, uint64_t owner, cue sound) {
    if (!is_audible(sound)) return;
    for (voice *v = m->voices; v < m->voices + MIXER_VOICES; v++) {
        if (v->cue.clip != sound.clip || !v->loops || v->owner != owner) continue;
        v->cue = sound;
        v->kept = true;
        return;
    }
    voice *v = spare_voice(m, INFINITY);
    if (v) *v = (voice){sound, .loops = true, .kept = true, .owner = owner};
}

void mixer_end_other_loops(mixer *m) {
    for (voice *v = m->voices; v < m->voices + MIXER_VOICES; v++) {
        if (v->loops && !v->kept) v->cue.gain = 0;
        v->kept = false;
    }
}

static float sample_of(const voice *v, uint32_t channel) {
    const clip *c = v->cue.clip;
    size_t frame = (size_t)v->position, next = frame + 1;
    if (next == c->frames) next = v->loops ? 0 : frame;
    float from = c->samples[frame * c->channels + channel];
    float to = c->samples[next * c->channels + channel];
    return (from + (to - from) * (float)(v->position - (double)frame)) / 32768;
}

static void add_voice(const mixer *m, voice *v, float *out, size_t frames) {
    const clip *c = v->cue.clip;
    double pace = (double)c->rate / MIXER_RATE * (1 + v->cue.detune);
    float left = gain_on_side(m, &v->cue, -1), right = gain_on_side(m, &v->cue, 1);
    for (size_t i = 0; i < frames && v->position < c->frames; i++) {
        v->left += (left - v->left) * GLIDE;
        v->right += (right - v->right) * GLIDE;
        out[2 * i] += sample_of(v, 0) * v->left;
        out[2 * i + 1] += sample_of(v, c->channels - 1) * v->right;
        v->position += pace;
        if (v->loops && v->position >= c->frames) v->position = fmod(v->position, c->frames);
    }
    bool faded = left + right == 0 && v->left + v->right < SILENT;
    if (faded) v->left = v->right = 0;
    if (v->position >= c->frames || (faded && v->cue.gain == 0)) *v = (voice){0};
}

void mixer_render(mixer *m, float *out, size_t frames) {
    memset(out, 0, 2 * frames * sizeof *out);
    for (voice *v = m->voices; v < m->voices + MIXER_VOICES; v++) {
        if (v->cue.clip) add_voice(m, v, out, frames);
    }
    for (size_t i = 0; i < 2 * frames; i++) {
        float excess = fabsf(out[i]) - KNEE;
        if (excess > 0) out[i] = copysignf(KNEE + (1 - KNEE) * tanhf(excess / (1 - KNEE)), out[i]);
    }
}
