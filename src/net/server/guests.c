/* Keeps links from being used up by those who have no seat. */
#include "base/text.h"
#include "server/server.h"

enum { LEAST_FREE = 64 };

/* Seconds. */
static const double time_to_answer = 10, time_to_leave = 3;

void amnet_dismiss(amble_server *server, amnet_link *link, amble_status status, uint32_t flags,
                   const char *why) {
    amnet_message bye = {
        .type = AMNET_BYE, .code = (uint32_t)status, .flags = flags, .text = amnet_text(why)};
    amnet_send_last(link, &bye);
    *amnet_guest_of(server, link) =
        (amnet_guest){.stage = AMNET_LEAVING, .since = server->port.now};
}

void amnet_forget_guest(amble_server *server, amnet_link *link) {
    amnet_cut(link);
    *amnet_guest_of(server, link) = (amnet_guest){0};
}

size_t amnet_address_bin(const amble_server *server, ENetAddress address) {
    return amnet_bin(server->bin_key, (uint64_t)address.host << 16 | address.port,
                     AMNET_ADDRESS_BINS);
}

/* Returns whether its link is free. ENet tells of no peer until the handshake is over. */
static bool sweep_guest(amble_server *server, amnet_link *link) {
    amnet_guest *guest = amnet_guest_of(server, link);
    if (guest->stage == AMNET_SEATED) return false;
    if (link->peer->state == ENET_PEER_STATE_DISCONNECTED) {
        if (guest->stage != AMNET_NOBODY) amnet_forget_guest(server, link);
        return true;
    }
    if (guest->stage == AMNET_NOBODY)
        *guest = (amnet_guest){.stage = AMNET_KNOCKING, .since = server->port.now};
    bool is_leaving = guest->stage == AMNET_LEAVING;
    bool is_over = server->port.now - guest->since > (is_leaving ? time_to_leave : time_to_answer);
    if (!is_over && (is_leaving || !(link->is_flooding || link->is_garbling))) return false;
    amnet_forget_guest(server, link);
    return true;
}

/* Those of the machine and socket that have the most go first, and of them the oldest, so that a
 * flood from one address pushes out only its own. */
static amnet_link *least_welcome(amble_server *server, const uint16_t *crowds) {
    amnet_link *chosen = NULL;
    unsigned most = 0;
    for (size_t i = 0; i < server->port.link_count; i++) {
        const amnet_guest *guest = &server->guests[i];
        if (guest->stage == AMNET_NOBODY || guest->stage == AMNET_SEATED) continue;
        unsigned crowd = (unsigned)crowds[guest->machine_bin] + crowds[guest->socket_bin];
        if (chosen && (crowd < most ||
                       (crowd == most && guest->since >= amnet_guest_of(server, chosen)->since)))
            continue;
        chosen = &server->port.links[i];
        most = crowd;
    }
    return chosen;
}

static void free_links(amble_server *server, size_t count) {
    uint16_t crowds[AMNET_ADDRESS_BINS] = {0};
    for (size_t i = 0; i < server->port.link_count; i++) {
        amnet_guest *guest = &server->guests[i];
        if (guest->stage == AMNET_NOBODY || guest->stage == AMNET_SEATED) continue;
        ENetAddress address = server->port.links[i].peer->address;
        guest->machine_bin = amnet_address_bin(server, (ENetAddress){address.host, 0});
        guest->socket_bin = amnet_address_bin(server, address);
        crowds[guest->machine_bin]++;
        crowds[guest->socket_bin]++;
    }
    for (amnet_link *link; count > 0 && (link = least_welcome(server, crowds)); count--) {
        const amnet_guest *guest = amnet_guest_of(server, link);
        crowds[guest->machine_bin]--;
        crowds[guest->socket_bin]--;
        amnet_forget_guest(server, link);
    }
}

void amnet_sweep_guests(amble_server *server) {
    size_t free_count = 0;
    for (size_t i = 0; i < server->port.link_count; i++)
        free_count += sweep_guest(server, &server->port.links[i]);
    if (free_count < LEAST_FREE) free_links(server, LEAST_FREE - free_count);
}
