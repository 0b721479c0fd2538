/* Keeps the confirmed game: the server's, as of the last frame to arrive. */
#include "base/calls.h"
#include "base/text.h"
#include "client/client.h"

#include <amble/save.h>
#include <amble/wire.h>
#include <amble/world.h>

#include <stdio.h>

static amnet_identity own_identity(const amble_client *client) {
    const amble_world *world = amble_game_world(client->confirmed);
    amble_id seat = amble_seat_find(world, client->seat);
    amble_seat_info info = {0};
    amble_seat_get(world, seat, &info, sizeof info);
    return (amnet_identity){seat, info.actor};
}

static void report_mending(amble_client *client, bool can_compare) {
    char words[sizeof(amble_error)], text[AMBLE_CHAT_LIMIT + 1];
    amble_error where;
    words[0] = 0;
    if (can_compare && amble_game_differs(client->game, client->confirmed, &where))
        amble_error_format(&where, words, sizeof words);
    amnet_clean_text(amnet_text(words), text, AMBLE_CHAT_LIMIT);
    const amble_player_info *own = amnet_find_in_roster(client, client->seat);
    amnet_post(&client->news, (amble_news){.kind = AMBLE_NEWS_MENDED,
                                           .seat = client->seat,
                                           .name = own ? own->name : NULL,
                                           .text = text});
    client->mends++;
}

void amnet_take_state(amble_client *client, amnet_span save) {
    amnet_session *session = &client->session;
    /* The prediction is about to be made anew, so it can hold the wrong state meanwhile. */
    bool can_compare = session->has_diverged && session->resume_frame == client->confirmed_frame &&
                       amble_game_copy(client->game, client->confirmed, NULL) == AMBLE_OK;
    uint32_t index = amble_game_index(client->confirmed);
    amble_load_config config;
    amble_load_defaults(&config, sizeof config);
    config.exact = true;
    amble_error error;
    if (amble_save_load(client->confirmed, save.bytes, save.size, &config, &error) != AMBLE_OK) {
        char words[sizeof error.cause], why[sizeof error.cause];
        snprintf(words, sizeof words, "the server's state cannot be used: %.300s", error.cause);
        amnet_clean_text(amnet_text(words), why, sizeof why - 1);
        amnet_end(client, error.status, why);
        return;
    }
    if (session->has_diverged) report_mending(client, can_compare);
    if (!session->has_state || amble_game_index(client->confirmed) != index)
        amnet_move_ledger(&client->ledger, (amnet_identity){0}, (amnet_identity){0});
    session->has_diverged = false;
    session->has_state = true;
    client->confirmed_frame = session->resume_frame;
    client->is_stale = client->is_cut = true;
    amnet_confirm_inputs(client, session->resume_count);
}

static void note_divergence(amble_client *client) {
    amnet_session *session = &client->session;
    if (session->has_diverged) return;
    session->has_diverged = true;
    amnet_send(session->link,
               &(amnet_message){.type = AMNET_MEND, .frame = client->confirmed_frame});
}

/* False if it does not go as it did on the server. */
static bool apply_item(amble_game *game, const amnet_item *item) {
    amble_world *world = amble_game_world(game);
    if (item->kind < AMNET_INPUT_KINDS)
        return amnet_apply_input(world, amble_seat_find(world, item->index), &item->input);
    if (item->kind == AMNET_ITEM_DEF) {
        return amble_def_decode(amble_world_defs(world), item->index, item->bytes.bytes,
                                item->bytes.size) == AMBLE_OK;
    }
    if (item->kind != AMNET_ITEM_COMMAND) return true;
    amble_command command;
    size_t used;
    return amble_command_decode(item->bytes.bytes, item->bytes.size, &command, sizeof command,
                                &used) == AMBLE_OK &&
           amble_game_apply(game, item->index, &command, NULL) == AMBLE_OK;
}

/* The prediction stands if the frame has the inputs that were meant for it, and nothing else. */
static void check_prediction(amble_client *client, uint64_t own_count, bool has_others) {
    size_t count, meant = 0;
    const amnet_timed_input *pending = amnet_pending(client, &count);
    while (meant < count && pending[meant].frame <= client->confirmed_frame) meant++;
    if (has_others || meant != own_count || client->frame <= client->confirmed_frame)
        client->is_stale = true;
    amnet_confirm_inputs(client, client->outbox.confirmed + own_count);
}

void amnet_take_frame(amble_client *client, uint64_t frame, amnet_span body) {
    if (!client->session.has_state || frame != client->confirmed_frame) return;
    amble_game *game = client->confirmed;
    uint32_t index = amble_game_index(game);
    amnet_identity identity = own_identity(client);
    uint64_t own_count = 0, hash = 0;
    bool has_others = false, has_hash = false, is_same = true;
    amnet_frame_reader items = {.reader = {body, false}};
    for (amnet_item item; amnet_next_item(&items, &item);) {
        bool is_own = item.kind <= AMNET_ITEM_SKIP && item.index == client->seat;
        if (is_own) own_count += item.number;
        if (item.kind == AMNET_ITEM_HASH) {
            has_hash = true;
            hash = item.number;
        } else if (item.kind == AMNET_ITEM_SKIP ? is_own : !is_own) {
            has_others = true;
        }
        if (!apply_item(game, &item)) is_same = false;
    }
    if (items.reader.failed) {
        amnet_end(client, AMBLE_ERR_FORMAT, "the server sent a frame that cannot be read");
        return;
    }
    amble_game_step(game, NULL);
    if (amble_game_index(game) != index)
        amnet_move_ledger(&client->ledger, identity, own_identity(client));
    amnet_book_confirmed(&client->ledger, amble_game_world(game));
    if (!is_same || (has_hash && hash != amble_game_hash(game))) note_divergence(client);
    check_prediction(client, own_count, has_others);
    client->confirmed_frame++;
}
