/* Sending a holder's requests. */
#ifndef APP_ONLINE_RELAY_H
#define APP_ONLINE_RELAY_H

#include "requests.h"

#include <amble/client.h>

/* AMBLE_ERR_REFUSED if that is more than a server takes for now. */
amble_status relay_send(amble_client *client, const request *asked);

typedef struct relay {
    amble_client *client;
    amble_game *game;
    amble_status status;
    uint32_t sent;
} relay;

/* Between these two, each command that `game` is given and that a holder may ask for is also sent
 * to the server, so tools can call the usual setters. Do not update the client meanwhile. The
 * second returns the first failure. */
void relay_begin(relay *out, amble_client *client, amble_game *game);
amble_status relay_end(relay *r);

#endif
