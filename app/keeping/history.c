#include "history.h"

#include <stdlib.h>

typedef struct moment moment;

static moment *moment_at(history *h, uint32_t index) {
    return &h->ring[(h->oldest + index) % HISTORY_TICKS];
}

static void forget(history *h, moment *which) {
    h->bytes -= which->size;
    h->count--;
    free(which->snapshot);
    *which = (moment){0};
}

void history_note(history *h, const amble_game *game) {
    size_t size = amble_game_snapshot_size(game);
    while (h->count == HISTORY_TICKS || (h->count > 0 && h->bytes + size > HISTORY_BYTES)) {
        forget(h, moment_at(h, 0));
        h->oldest = (h->oldest + 1) % HISTORY_TICKS;
    }
    void *snapshot = malloc(size);
    if (!snapshot) return;
    amble_game_snapshot_take(game, snapshot, size);
    *moment_at(h, h->count++) = (moment){snapshot, size};
    h->bytes += size;
}

bool history_go_back(history *h, amble_game *game, uint32_t ticks) {
    if (h->count == 0) return false;
    for (; ticks > 0 && h->count > 1; ticks--) forget(h, moment_at(h, h->count - 1));
    const moment *newest = moment_at(h, h->count - 1);
    return amble_game_snapshot_restore(game, newest->snapshot, newest->size, NULL) == AMBLE_OK;
}

void history_clear(history *h) {
    while (h->count > 0) forget(h, moment_at(h, h->count - 1));
}
