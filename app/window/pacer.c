#include "pacer.h"

#include <math.h>

uint32_t pacer_advance(pacer *p, double seconds, double tick_rate) {
    double owed = p->fraction + fmin(seconds, PACER_MOST_SECONDS) * tick_rate;
    double due = floor(owed);
    p->fraction = owed - due;
    return (uint32_t)due;
}
