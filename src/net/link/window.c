#include "link/window.h"

enum { LEAST = 2500, MOST = 48 * 1024 };

static const double most_queueing = 80; /* milliseconds */

size_t amnet_window_size(const amnet_window *window) {
    return LEAST + window->opening;
}

void amnet_open_window(amnet_window *window) {
    window->opening = MOST - LEAST;
}

void amnet_adjust_window(amnet_window *window, size_t taken, double round_trip, bool is_wanted) {
    if (window->quickest == 0 || round_trip < window->quickest) window->quickest = round_trip;
    if (round_trip <= window->quickest + most_queueing) {
        if (is_wanted) window->opening += taken;
        if (amnet_window_size(window) > MOST) amnet_open_window(window);
    } else if (window->opening > taken / 2) {
        window->opening -= taken / 2;
    } else {
        /* So little cannot be what fills a queue: the line itself has become longer. */
        window->opening = 0;
        window->quickest += (round_trip - window->quickest) / 16;
    }
}
