/* record FOLDER [NAME...]: writes FOLDER/NAME.wav for each name that is a sound's, or for all. */
#include "base/fail.h"
#include "base/request.h"
#include "sounds/sounds.h"

#include <sndfile.h>
#include <stdlib.h>

/* Long sounds are IMA ADPCM, a quarter of the size. Its last block would be padded with silence,
 * which is a gap in a loop, so they are a whole number of blocks long. */
static const float longest_plain = 3; /* seconds */
enum { ADPCM_BLOCK = 1017 };          /* samples, as libsndfile cuts them at this rate */

/* Takes out the constant part, which would thump as a sound starts. */
static void center(track *t) {
    float before = 0, out = 0;
    for (int i = t->loops ? -t->length : 0; i < t->length; i++) {
        float *sample = &t->samples[wrap(i, t->length)];
        out = 0.992f * out + *sample - before;
        before = *sample;
        if (i >= 0) *sample = out;
    }
}

static void fade_out(track *t) {
    int fade = t->length / 8;
    for (int i = 0; i < fade; i++) t->samples[t->length - 1 - i] *= ramp(0, (float)fade, (float)i);
}

static void set_peak(track *t, float decibels) {
    float peak = 0;
    for (int i = 0; i < t->length; i++) peak = fmaxf(peak, fabsf(t->samples[i]));
    for (int i = 0; i < t->length; i++) t->samples[i] *= powf(10, decibels / 20) / peak;
}

static void record(const recipe *r, bool looped, const char *path) {
    bool packed = r->seconds > longest_plain;
    track t = {.length = (int)(r->seconds * SAMPLE_RATE), .loops = looped};
    if (packed) t.length -= t.length % ADPCM_BLOCK;
    t.samples = allocate(t.length, sizeof *t.samples);
    r->play(&t);
    center(&t);
    if (!looped) fade_out(&t);
    set_peak(&t, r->peak);

    SF_INFO format = {.samplerate = SAMPLE_RATE,
                      .channels = 1,
                      .format = SF_FORMAT_WAV | (packed ? SF_FORMAT_IMA_ADPCM : SF_FORMAT_PCM_16)};
    SNDFILE *file = sf_open(path, SFM_WRITE, &format);
    if (!file || sf_write_float(file, t.samples, t.length) != t.length)
        fail(path, sf_strerror(file));
    if (sf_close(file)) fail(path, "it could not be written to its end");
    free(t.samples);
}

static void record_list(request *wanted, const recipe *list, bool looped) {
    for (const recipe *r = list; r->name; r++) {
        if (request_wants(wanted, r->name)) record(r, looped, request_path(wanted, r->name, "wav"));
    }
}

int main(int count, char **arguments) {
    if (count < 2) fail("usage", "record FOLDER [NAME...]");
    request wanted = {.folder = arguments[1], .names = arguments + 2, .count = count - 2};
    record_list(&wanted, effects, false);
    record_list(&wanted, loops, true);
    return EXIT_SUCCESS;
}
