/* A token bucket: so much a second, and so much at once. */
#ifndef AMNET_ALLOWANCE_H
#define AMNET_ALLOWANCE_H

#include <stdbool.h>

typedef struct amnet_rate {
    double per_second, burst;
} amnet_rate;

/* Starts as zeros, which is full. */
typedef struct amnet_allowance {
    double spent, at;
} amnet_allowance;

static inline bool amnet_affords(amnet_allowance *allowance, amnet_rate rate, double now,
                                 double cost) {
    if (now > allowance->at) allowance->spent -= (now - allowance->at) * rate.per_second;
    if (allowance->spent < 0) allowance->spent = 0;
    allowance->at = now;
    return allowance->spent + cost <= rate.burst;
}

static inline bool amnet_spend(amnet_allowance *allowance, amnet_rate rate, double now,
                               double cost) {
    if (!amnet_affords(allowance, rate, now, cost)) return false;
    allowance->spent += cost;
    return true;
}

#endif
