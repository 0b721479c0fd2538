/* Tells a client which frame to predict, so that its inputs reach the server just in time. */
#ifndef AMNET_PACE_H
#define AMNET_PACE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { AMNET_PACE_SAMPLES = 24 };

/* Starts as zeros. */
typedef struct amnet_pace {
    double rate;
    double samples[AMNET_PACE_SAMPLES]; /* of a frame, less the ticks up to a time of sending */
    size_t count;
    double lead;
} amnet_pace;

/* What was sent at the time `sent` was in time for `frame`, and for none before. */
void amnet_note_pace(amnet_pace *pace, double rate, double sent, uint64_t frame);

/* False if that is not known at this tick rate. */
bool amnet_frame_to_predict(const amnet_pace *pace, double rate, double time, double *frame);

/* How many ticks' time to take for the next one, when the prediction is `behind` by that many. */
double amnet_tick_length(double behind);

#endif
