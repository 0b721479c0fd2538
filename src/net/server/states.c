/* Sends the whole state to those who need it. One save serves all who are waiting, and saves are
 * spaced out, so a rush of joins or a held rewind key costs a bounded share of the server. */
#include "server/server.h"

#include <amble/save.h>

#include <math.h>

enum { MOST_AT_ONCE = 32 };

static const double least_gap = 0.1;         /* seconds between saves */
static const double bytes_a_second = 16.0e6; /* of states, to all together */

/* A client whose game is not deterministic asks without end. */
static const amnet_rate mend_rate = {0.5, 4};

static bool is_ready(amnet_player *player, double now) {
    return player->link && player->need != AMNET_IN_STEP && !amnet_is_loading(player->link) &&
           (player->need == AMNET_NEEDS_STATE || amnet_affords(&player->mends, mend_rate, now, 1));
}

static amnet_player *longest_waiting(amble_server *server) {
    amnet_player *chosen = NULL;
    for (uint32_t i = 0; i < server->player_count; i++) {
        amnet_player *player = server->players[i];
        if (is_ready(player, server->port.now) &&
            (!chosen || player->needs_since < chosen->needs_since))
            chosen = player;
    }
    return chosen;
}

static amnet_parcel *pack_state(amble_server *server) {
    amnet_buffer save = {0};
    size_t size = amble_save_write(server->game, NULL, 0);
    void *room = amnet_extend(&save, size);
    amnet_message message = {.type = AMNET_STATE, .body = amnet_span_of(&save)};
    bool is_written = room && amble_save_write(server->game, room, size) == size;
    amnet_parcel *parcel = is_written ? amnet_pack(&server->port, &message) : NULL;
    amnet_free(&save);
    return parcel;
}

static void send_state(amble_server *server, amnet_player *player, amnet_parcel *state) {
    if (player->need == AMNET_NEEDS_MENDING) {
        player->mends.spent++;
        amnet_tell_host(server, player, (amble_news){.kind = AMBLE_NEWS_MENDED});
    }
    player->need = AMNET_IN_STEP;
    amnet_send(player->link, &(amnet_message){.type = AMNET_RESUME,
                                              .frame = server->relay.frame,
                                              .count = player->inbox.applied});
    amnet_send_parcel(player->link, state);
}

/* Only right after a step, when the next frame has nothing yet that the state has too. */
void amnet_send_states(amble_server *server) {
    double now = server->port.now;
    if (server->relay.body.size || server->is_restored ||
        fabs(now - server->relay.state_at) < server->relay.state_gap || !longest_waiting(server))
        return;
    amnet_parcel *state = pack_state(server);
    if (!state) return;
    int count = 0;
    for (amnet_player *player; count < MOST_AT_ONCE && (player = longest_waiting(server)); count++)
        send_state(server, player, state);
    server->relay.state_at = now;
    server->relay.state_gap = fmax(least_gap, (double)state->size * count / bytes_a_second);
    amnet_release(state);
}
