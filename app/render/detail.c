#include "detail.h"

#include <math.h>

/* So far apart that a step down from slow does not reach quick, and turn back. */
#define SLOW (1.0 / 22)
#define QUICK (1.0 / 36)

#define MOST_PIXELS (1440.0 * 810)

enum { SLOW_STREAK = 10, QUICK_STREAK = 120 };

double detail_for_frame(detail *d, double seconds, int width, int height) {
    static const double scales[] = {1, 0.7, 0.5};
    const int last_step = sizeof scales / sizeof scales[0] - 1;
    double taken = seconds - d->last_frame;
    d->last_frame = seconds;
    if (taken > SLOW) {
        d->streak = d->streak > 0 ? d->streak + 1 : 1;
    } else if (taken < QUICK) {
        d->streak = d->streak < 0 ? d->streak - 1 : -1;
    } else {
        d->streak = 0;
    }
    if (d->streak == SLOW_STREAK || d->streak == -QUICK_STREAK) {
        if (d->streak > 0 && d->step < last_step) d->step++;
        if (d->streak < 0 && d->step > 0) d->step--;
        d->streak = 0;
    }
    return scales[d->step] * fmin(sqrt(MOST_PIXELS / ((double)width * height)), 1);
}
