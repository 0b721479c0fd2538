#include "client/pace.h"

#include <math.h>

/* For an input whose first copies are lost, or that is a little slower than any lately. Ticks may
 * be far shorter than the frames of the hosts at both ends, which is when packets are sent and
 * read. */
static const double spare_ticks = 2, spare_seconds = 0.03;

/* Seconds. Samples that are slower than the newest by more are from before the server lost time. */
static const double most_jitter = 0.15;

void amnet_note_pace(amnet_pace *pace, double rate, double sent, uint64_t frame) {
    if (rate != pace->rate) *pace = (amnet_pace){.rate = rate};
    double newest = (double)frame - sent * rate;
    pace->samples[pace->count++ % AMNET_PACE_SAMPLES] = newest;
    size_t count = pace->count < AMNET_PACE_SAMPLES ? pace->count : AMNET_PACE_SAMPLES;

    /* The second slowest, since one alone may have been caught in a hitch. */
    double slowest = -HUGE_VAL, second = -HUGE_VAL;
    for (size_t i = 0; i < count; i++) {
        second = fmax(second, fmin(slowest, pace->samples[i]));
        slowest = fmax(slowest, pace->samples[i]);
    }
    double lead = fmin(count > 2 ? second : slowest, newest + most_jitter * rate);
    pace->lead = lead + fmax(spare_ticks, spare_seconds * rate);
}

bool amnet_frame_to_predict(const amnet_pace *pace, double rate, double time, double *frame) {
    *frame = time * rate + pace->lead;
    return pace->count && rate == pace->rate;
}

double amnet_tick_length(double behind) {
    /* Late inputs are seen and early ones are not, so it hurries more readily than it waits. */
    if (behind > 0) return 1 - fmin(behind * 0.1, 0.25);
    if (behind < -8) return fmin(-behind / 6, 4); /* the server is short of time */
    return 1 + fmin(-behind * 0.02, 0.1);
}
