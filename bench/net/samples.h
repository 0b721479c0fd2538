/* Measurements of one thing, and their quantiles. */
#ifndef BENCH_NET_SAMPLES_H
#define BENCH_NET_SAMPLES_H

#include <stdlib.h>

enum { MOST_SAMPLES = 16384 }; /* later ones are left out */

typedef struct samples {
    size_t count;
    double values[MOST_SAMPLES];
} samples;

static inline void samples_add(samples *self, double value) {
    if (self->count < MOST_SAMPLES) self->values[self->count++] = value;
}

static inline int samples_order(const void *a, const void *b) {
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

/* 0.5 gives the median, and 1 the greatest. */
static inline double samples_quantile(samples *self, double share) {
    qsort(self->values, self->count, sizeof *self->values, samples_order);
    return self->count ? self->values[(size_t)(share * (double)(self->count - 1))] : 0;
}

#endif
