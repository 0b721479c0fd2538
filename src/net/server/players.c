/* The list of players, and their going. */
#include "base/text.h"
#include "server/server.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Seconds of silence after which a player's keys are let go of, until they are heard again. */
static const double blur_after = 1.5;

static uint32_t place_of(const amble_server *server, uint32_t seat) {
    uint32_t low = 0, high = server->player_count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (server->players[middle]->seat < seat) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

amnet_player *amnet_find_player(const amble_server *server, uint32_t seat) {
    uint32_t place = place_of(server, seat);
    if (place == server->player_count || server->players[place]->seat != seat) return NULL;
    return server->players[place];
}

amnet_player *amnet_add_player(amble_server *server, uint32_t seat) {
    amnet_player *player = calloc(1, sizeof *player);
    if (!player) return NULL;
    player->seat = seat;
    uint32_t place = place_of(server, seat);
    for (uint32_t i = server->player_count++; i > place; i--)
        server->players[i] = server->players[i - 1];
    return server->players[place] = player;
}

static void remove_player(amble_server *server, amnet_player *player) {
    uint32_t place = place_of(server, player->seat);
    server->player_count--;
    for (uint32_t i = place; i < server->player_count; i++)
        server->players[i] = server->players[i + 1];
    amnet_vacate_seat(server, player->seat);
    free(player);
}

bool amnet_make_room_for_player(amble_server *server) {
    if (server->player_count < server->config.max_players) return true;
    amnet_player *longest_away = NULL;
    for (uint32_t i = 0; i < server->player_count; i++) {
        amnet_player *player = server->players[i];
        if (!player->link && (!longest_away || player->kept_until < longest_away->kept_until))
            longest_away = player;
    }
    if (!longest_away) return false;
    remove_player(server, longest_away);
    return true;
}

void amnet_tell_host(amble_server *server, const amnet_player *player, amble_news news) {
    char address[AMNET_ADDRESS_SIZE];
    amnet_format_address(&player->link->peer->address, address);
    news.seat = player->seat;
    news.name = player->name;
    news.address = address;
    amnet_post(&server->news, news);
}

void amnet_tell_all(amble_server *server, const amnet_message *message) {
    amnet_parcel *parcel = amnet_pack(&server->port, message);
    for (uint32_t i = 0; i < server->player_count; i++) {
        if (server->players[i]->link) amnet_send_parcel(server->players[i]->link, parcel);
    }
    amnet_release(parcel);
}

static const struct parting {
    const char *to_others, *to_them;
    bool may_return;
} partings[] = {
    [AMBLE_LEFT_QUIT] = {"quit", "you have left", false},
    [AMBLE_LEFT_LOST] = {"stopped answering", "the server heard nothing from you", true},
    [AMBLE_LEFT_KICKED] = {"was kicked", "you were kicked", false},
    [AMBLE_LEFT_FLOODED] = {"sent too much", "the server dropped you for sending too much", false},
    [AMBLE_LEFT_GARBLED] = {"sent what no client sends",
                            "the server dropped you for sending what no client sends", false},
    [AMBLE_LEFT_STALLED] = {"could not keep up", "your line could not keep up with the server",
                            true},
};

static void explain(char *out, const char *words, const char *reason) {
    size_t length =
        (size_t)snprintf(out, AMBLE_CHAT_LIMIT, reason && *reason ? "%s: " : "%s", words);
    amnet_clean_text(amnet_text(reason), out + length, AMBLE_CHAT_LIMIT - length);
}

void amnet_drop_player(amble_server *server, amnet_player *player, uint32_t why, const char *text) {
    const struct parting *parting = &partings[why];
    char words[AMBLE_CHAT_LIMIT + 1];
    explain(words, parting->to_them, text);
    amnet_dismiss(server, player->link, parting->may_return ? AMBLE_ERR_NETWORK : AMBLE_ERR_REFUSED,
                  parting->may_return ? AMNET_COME_BACK : 0, words);
    explain(words, parting->to_others, text);
    amnet_tell_host(server, player,
                    (amble_news){.kind = AMBLE_NEWS_LEFT, .code = why, .text = words});
    if (why == AMBLE_LEFT_QUIT) amnet_forget_guest(server, player->link);
    player->link = NULL;
    player->has_handler = false;
    amnet_tell_all(server, &(amnet_message){.type = AMNET_LEFT,
                                            .seat = player->seat,
                                            .code = why,
                                            .text = amnet_text(words)});
    amnet_blur_seat(server, player->seat);
    player->kept_until = server->port.now + server->config.linger;
    if (!parting->may_return) remove_player(server, player);
}

static void watch_player(amble_server *server, amnet_player *player) {
    const amnet_link *link = player->link;
    amnet_inbox *inbox = &player->inbox;
    double silence = server->port.now - link->heard, timeout = server->config.timeout;
    if (link->is_flooding) {
        amnet_drop_player(server, player, AMBLE_LEFT_FLOODED, NULL);
    } else if (link->is_garbling) {
        amnet_drop_player(server, player, AMBLE_LEFT_GARBLED, NULL);
    } else if (silence > timeout) {
        amnet_drop_player(server, player, AMBLE_LEFT_LOST, NULL);
    } else if (amnet_is_stalled(link,
                                timeout + blur_after)) { /* so that the silent count as lost */
        amnet_drop_player(server, player, AMBLE_LEFT_STALLED, NULL);
    } else if (silence > blur_after && !inbox->is_blurred && inbox->applied == inbox->received) {
        inbox->is_blurred = true;
        amble_seat_release(amble_game_world(server->game), amnet_seat_of(server, player),
                           AMBLE_DEVICE_ALL);
    }
}

void amnet_watch_players(amble_server *server) {
    for (uint32_t i = server->player_count; i > 0; i--) {
        amnet_player *player = server->players[i - 1];
        if (player->link) {
            watch_player(server, player);
        } else if (server->port.now >= player->kept_until) {
            remove_player(server, player);
        }
    }
    if (server->is_untidy && server->port.now >= server->tidy_at) amnet_tidy_seats(server);
}
