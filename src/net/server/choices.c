/* A player's bindings and settings are theirs, not the game's: a rewind or a load does not undo
 * them. */
#include "server/server.h"

#include <string.h>

static void read_choices(const amble_server *server, const amnet_player *player,
                         amnet_choices *out) {
    const amble_world *world = amble_game_world(server->game);
    amble_id seat = amnet_seat_of(server, player);
    uint32_t count = amble_seat_rebindings(world, seat, out->rebindings, AMNET_MOST_REBINDINGS);
    out->count = count < AMNET_MOST_REBINDINGS ? count : AMNET_MOST_REBINDINGS;
    out->are_known =
        amble_seat_get_settings(world, seat, &out->settings, sizeof out->settings) == AMBLE_OK;
}

void amnet_note_choices(const amble_server *server, amnet_player *player) {
    read_choices(server, player, &player->choices);
}

void amnet_restore_choices(amble_server *server, const amnet_player *player) {
    const amnet_choices *chosen = &player->choices;
    if (!chosen->are_known) return;
    amble_world *world = amble_game_world(server->game);
    amble_id seat = amnet_seat_of(server, player);
    amnet_choices found;
    read_choices(server, player, &found);
    if (!found.are_known) return;
    if (memcmp(&found.settings, &chosen->settings, sizeof found.settings) != 0)
        amble_seat_set_settings(world, seat, &chosen->settings);
    if (found.count == chosen->count &&
        memcmp(found.rebindings, chosen->rebindings, found.count * sizeof *found.rebindings) == 0)
        return;
    amble_seat_reset_bindings(world, seat, 0);
    for (uint32_t i = 0; i < chosen->count; i++)
        amble_seat_bind(world, seat, chosen->rebindings[i].keymap, &chosen->rebindings[i].binding);
}
