/* What the frontend needs of a server. It is a table, so that the frontend builds without the
 * network, and its tests run without one. */
#ifndef APP_WINDOW_REMOTE_H
#define APP_WINDOW_REMOTE_H

#include "chat/chat.h"

enum { PLAYER_NAME_ROOM = 64 };

typedef struct remote {
    void *user;

    /* False if the line cannot be sent for now. One that is sent comes back to frontend_hear. */
    bool (*say)(void *user, chat_channel channel, const char *text);

    /* False if nobody plays the seat of that number. */
    bool (*name_of)(void *user, uint32_t number, char name[PLAYER_NAME_ROOM]);

    /* Moves a view so that corrections fade in. */
    void (*smooth)(void *user, amble_view *view, amble_view_thing *things);
} remote;

#endif
