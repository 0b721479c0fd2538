/* guest.h in a program without the network, where there never is one. */
#include "guest.h"

#include "commands.h"

int guest_open(guest **out, session *game, const options *given) {
    (void)game;
    *out = NULL;
    return run_online_command(given); /* which only says what is missing */
}

void guest_attend(guest *g, frontend *f) {
    (void)g, (void)f;
}

bool guest_update(guest *g, bool *stepped) {
    (void)g;
    return *stepped = false;
}

void guest_begin_asking(guest *g) {
    (void)g;
}

void guest_end_asking(guest *g) {
    (void)g;
}

uint32_t guest_ticks(const guest *g) {
    (void)g;
    return 0;
}

void guest_rest(const guest *g) {
    (void)g;
}

float guest_fraction(const guest *g) {
    (void)g;
    return 1;
}

void guest_close(guest *g) {
    (void)g;
}
