/* Doing what holders ask for; see online/requests.h. */
#ifndef APP_SERVE_HOLDERS_H
#define APP_SERVE_HOLDERS_H

#include "keeping/history.h"

#include <amble/server.h>

/* Starts zeroed, and stays so on a server that has no holders. */
typedef struct holders {
    amble_game *opening; /* to restart from */
    history past;        /* kept only while one is there, since it is large */
    bool present;
} holders;

/* Call it before the game is loaded or stepped. Reports a failure and returns false. */
bool holders_open(holders *h, const amble_game *game);

/* Call it after each step. */
void holders_note(holders *h, const amble_game *game);

/* Takes all news. It answers every request, and logs those of holders. */
void holders_hear(holders *h, amble_server *server, amble_game *game, const amble_news *news);

void holders_close(holders *h);

#endif
