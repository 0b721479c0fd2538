/* Repeats a held direction in a list. Seats never repeat a key themselves. */
#ifndef APP_WINDOW_INPUT_REPEATER_H
#define APP_WINDOW_INPUT_REPEATER_H

#include <stdbool.h>
#include <stdint.h>

/* Starts zeroed. */
typedef struct repeater {
    uint32_t action;
    double next; /* seconds */
} repeater;

static inline void repeater_start(repeater *r, uint32_t action, double now) {
    *r = (repeater){action, now + 0.4};
}

/* Whether to do the action again. Ask once a tick, and say whether it is still held. */
static inline bool repeater_due(repeater *r, bool held, double now) {
    if (!held) r->action = 0;
    if (!r->action || now < r->next) return false;
    r->next = now + 0.07;
    return true;
}

#endif
