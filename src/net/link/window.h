/* How much a link may have under way. ENet would send 64 kB at once, which on a slow line fills the
 * router's queue, times out and is sent again, until nothing gets through. So the window opens
 * while the round trip stays short, and closes as it grows. Loss alone does not close it. */
#ifndef AMNET_WINDOW_H
#define AMNET_WINDOW_H

#include <stdbool.h>
#include <stddef.h>

/* Starts as zeros. */
typedef struct amnet_window {
    size_t opening;  /* bytes beyond the least */
    double quickest; /* of the round trips, in milliseconds */
} amnet_window;

size_t amnet_window_size(const amnet_window *window);

void amnet_open_window(amnet_window *window);

/* For each packet that is acknowledged. `is_wanted` says that more is waiting. */
void amnet_adjust_window(amnet_window *window, size_t taken, double round_trip, bool is_wanted);

#endif
