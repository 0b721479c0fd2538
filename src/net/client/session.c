/* Connects, notices that the server is gone, and comes back. */
#include "base/calls.h"
#include "base/text.h"
#include "client/client.h"

#include <amble/wire.h>

#include <stdio.h>

/* Seconds. ENet waits twice as long after each try, so it is better to begin anew. */
static const double knock_again = 2;
static const double benefit_of_doubt = 1;

void amnet_hang_up(amble_client *client) {
    amnet_link *link = client->session.link;
    if (client->session.is_connected) {
        amnet_send_inputs(client, client->port.now);
        amnet_say_farewell(&client->port, &(amnet_message){.type = AMNET_BYE});
    }
    if (link) amnet_cut(link);
    client->session = (amnet_session){0};
}

void amnet_end(amble_client *client, amble_status status, const char *why) {
    amnet_fail(&client->error, status, "", "%s", why);
    client->state = AMBLE_CLIENT_OVER;
    amnet_hang_up(client);
}

void amnet_lose_server(amble_client *client, const char *why) {
    if (client->session.link) amnet_cut(client->session.link);
    client->session = (amnet_session){0};
    if (client->state != AMBLE_CLIENT_REJOINING)
        amnet_fail(&client->error, AMBLE_ERR_NETWORK, "", "%s", why);
    if (client->state != AMBLE_CLIENT_PLAYING) return;
    client->state = AMBLE_CLIENT_REJOINING;
    client->give_up_at = client->port.now + client->patience;
}

void amnet_answer_challenge(amble_client *client, const amnet_message *challenge) {
    const uint8_t *nonce = challenge->body.bytes;
    uint8_t proofs[3][AMNET_PROOF_SIZE];
    amnet_message hello = {
        .type = AMNET_HELLO,
        .seat = client->seat,
        .code = amble_simulation_version(),
        .build = amble_game_build_hash(client->game),
        .text = amnet_text(client->name),
        .password = amnet_prove(&client->password, AMNET_FOR_PASSWORD, nonce, proofs[0]),
        .holder = amnet_prove(&client->holder_secret, AMNET_FOR_HOLDER, nonce, proofs[1]),
        .token = amnet_prove(&client->token, AMNET_FOR_SEAT, nonce, proofs[2])};
    amnet_send(client->session.link, &hello);
    client->session.has_answered = true;
}

static void give_up(amble_client *client) {
    char address[AMNET_ADDRESS_SIZE], why[sizeof client->error.cause];
    amnet_format_address(&client->address, address);
    if (client->error.status == AMBLE_OK) {
        snprintf(why, sizeof why, "no server answers at %s", address);
    } else {
        snprintf(why, sizeof why, "lost the connection to %s: %.300s", address,
                 client->error.cause);
    }
    amnet_end(client, AMBLE_ERR_NETWORK, why);
}

void amnet_note_absence(amble_client *client, double now) {
    if (now - client->port.now <= client->timeout) return;
    client->session.is_doubted = true;
    client->session.doubted_at = now;
}

/* What was waiting in the socket after an absence shows nothing; what comes later does. */
static bool is_silent(const amble_client *client) {
    const amnet_session *session = &client->session;
    bool is_doubted =
        session->is_doubted && session->link->heard < session->doubted_at + benefit_of_doubt / 2;
    return client->port.now - session->link->heard >
           (is_doubted ? benefit_of_doubt : client->timeout);
}

void amnet_keep_connected(amble_client *client) {
    amnet_session *session = &client->session;
    double now = client->port.now;
    if (client->state == AMBLE_CLIENT_OVER) return;
    if (session->is_connected && session->link->is_broken) {
        amnet_end(client, AMBLE_ERR_MEMORY, amble_status_text(AMBLE_ERR_MEMORY));
        return;
    }
    if (session->is_connected && is_silent(client))
        amnet_lose_server(client, "the server stopped answering");
    /* Once it is let in, the state may take as long as it does. */
    if (session->is_welcomed) return;
    if (now >= client->give_up_at) {
        give_up(client);
        return;
    }
    if (session->link && (session->is_connected || now - session->begun < knock_again)) return;
    if (session->link) amnet_cut(session->link);
    *session = (amnet_session){
        .link = amnet_connect(&client->port, &client->address, AMNET_GREETING), .begun = now};
}
