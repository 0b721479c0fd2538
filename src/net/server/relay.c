/* Listens to the game, and makes frames of what it hears. */
#include "base/calls.h"
#include "server/server.h"

#include <amble/wire.h>
#include <amble/world.h>

enum { HASH_EVERY = 30 }; /* frames */

/* Echoes use what frames leave of this many bytes a second. */
static const double echo_budget = 12000;

void amnet_need_state(amble_server *server, amnet_player *player, uint32_t need) {
    if (player->need == AMNET_IN_STEP) player->needs_since = server->port.now;
    player->need = need;
}

static void relay_new_defs(amble_server *server) {
    amnet_relay *relay = &server->relay;
    const amble_defs *defs = amble_world_defs(amble_game_world(server->game));
    for (uint32_t count = amble_defs_count(defs); relay->def_count < count; relay->def_count++)
        amnet_put_def(&relay->body, defs, relay->def_count);
}

static void on_commanded(void *user, uint32_t index, const amble_command *command) {
    amble_server *server = user;
    if (server->is_applying_inputs) return;
    relay_new_defs(server);
    amnet_put_command(&server->relay.body, index, command);
    if (command->kind == AMBLE_COMMAND_TRAVEL) amnet_note_travel(server, index, command->target);
    if (command->kind != AMBLE_COMMAND_SET_HOLDER) return;
    amble_seat_info seat = {.number = AMBLE_EVERYONE};
    amble_seat_get(amble_game_world_at(server->game, index), command->target, &seat, sizeof seat);
    amnet_player *player = amnet_find_player(server, seat.number);
    if (player) player->has_handler = command->as.id != 0;
}

/* The frame that is being gathered leads nowhere now. No client ever gets it, not even in an echo,
 * so none can step past it without the new state. */
static void break_off(amble_server *server) {
    server->relay.echo_from = server->relay.frame + 1;
    for (uint32_t i = 0; i < server->player_count; i++)
        amnet_need_state(server, server->players[i], AMNET_NEEDS_STATE);
}

static void on_restored(void *user) {
    amble_server *server = user;
    server->is_restored = true;
    server->has_stepped = true; /* the state may be one in which a door was just entered */
    break_off(server);
}

static amnet_buffer *recent_body(amnet_relay *relay, uint64_t frame) {
    return &relay->recent[frame % AMNET_MOST_ECHOED];
}

/* A lost frame holds up all behind it until ENet has resent it, a round trip later. So while frames
 * are small, each goes with a copy of the last few, which waits for nothing. */
static amnet_parcel *pack_echo(amble_server *server) {
    amnet_relay *relay = &server->relay;
    size_t room = (size_t)(echo_budget / amnet_tick_rate(server->game));
    size_t used = recent_body(relay, relay->frame)->size;
    uint64_t first = relay->frame + 1;
    while (first > relay->echo_from && first + AMNET_MOST_ECHOED > relay->frame + 1 &&
           (used += recent_body(relay, first - 1)->size + 1) <= room)
        first--;
    if (first >= relay->frame) return NULL;
    amnet_clear(&relay->echo);
    for (uint64_t frame = first; frame <= relay->frame; frame++)
        amnet_put_span(&relay->echo, amnet_span_of(recent_body(relay, frame)));
    amnet_message echo = {.type = AMNET_ECHO, .frame = first, .body = amnet_span_of(&relay->echo)};
    return relay->echo.failed ? NULL : amnet_pack(&server->port, &echo);
}

static void on_stepped(void *user) {
    amble_server *server = user;
    amnet_relay *relay = &server->relay;
    server->has_stepped = true;
    relay_new_defs(server);
    if (server->player_count && relay->frame % HASH_EVERY == 0)
        amnet_put_hash(&relay->body, amble_game_hash(server->game));
    if (relay->body.failed) break_off(server);

    amnet_buffer body = relay->body;
    relay->body = *recent_body(relay, relay->frame);
    *recent_body(relay, relay->frame) = body;
    amnet_clear(&relay->body);
    amnet_message message = {
        .type = AMNET_FRAME, .frame = relay->frame, .body = amnet_span_of(&body)};
    amnet_parcel *frame = amnet_pack(&server->port, &message), *echo = pack_echo(server);
    for (uint32_t i = 0; i < server->player_count; i++) {
        const amnet_player *player = server->players[i];
        if (!player->link || player->need == AMNET_NEEDS_STATE) continue;
        if (amnet_has_room(player->link)) amnet_toss_parcel(player->link, echo);
        amnet_send_parcel(player->link, frame);
    }
    amnet_release(frame);
    amnet_release(echo);
    relay->frame++;
}

amble_status amnet_start_relay(amble_server *server) {
    server->relay.def_count = amble_defs_count(amble_world_defs(amble_game_world(server->game)));
    amble_game_listener listener = {.size = sizeof listener,
                                    .user = server,
                                    .commanded = on_commanded,
                                    .stepped = on_stepped,
                                    .restored = on_restored};
    return amble_game_listen(server->game, &listener);
}

void amnet_stop_relay(amble_server *server) {
    amnet_relay *relay = &server->relay;
    amble_game_unlisten(server->game, server);
    amnet_free(&relay->body);
    amnet_free(&relay->echo);
    for (size_t i = 0; i < AMNET_MOST_ECHOED; i++) amnet_free(&relay->recent[i]);
}
