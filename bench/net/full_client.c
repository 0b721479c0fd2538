#include "full_client.h"

#include "clock.h"
#include "process.h"
#include "routine.h"

#include <sys/resource.h>

static amble_client_info update(full_client *self, amble_client *client, amble_bool *stepped) {
    amble_client_info before, after;
    amble_error error;
    must(amble_client_get(client, &before, sizeof before));
    double start = processor_time();
    if (amble_client_update(client, process_clock(), stepped, &error) != AMBLE_OK) {
        process_fail("a full client", error.cause);
    }
    double spent = processor_time() - start;
    must(amble_client_get(client, &after, sizeof after));
    if (self->is_timed && after.rollbacks > before.rollbacks) {
        samples_add(&self->update_ms, spent * 1e-6);
        samples_add(&self->depths, after.ahead);
    }
    for (amble_news news; amble_client_poll(client, &news, sizeof news);) continue;
    return after;
}

void full_client_run(void *shared) {
    full_client *self = shared;
    /* Real ones have machines of their own. Here one that is far ahead would starve the server. */
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + 5);
    amble_client_config config;
    amble_client_defaults(&config, sizeof config);
    config.port = self->port;
    amble_client *client;
    must(amble_client_create(self->game, &config, &client, NULL));
    amble_client_info info = {0};
    for (uint32_t tick = 0; process_rest(info.next_tick - process_clock());) {
        amble_bool stepped;
        info = update(self, client, &stepped);
        self->is_playing = info.state == AMBLE_CLIENT_PLAYING;
        if (stepped) routine_play(amble_game_world(self->game), info.seat, tick++, self->sticks);
    }
    self->mends = info.mends;
    amble_client_destroy(client);
}
