/* Chat from standard input, a line at a time. "/ooc " or "/me " in front chooses the channel. */
#ifndef APP_ONLINE_TYPED_CHAT_H
#define APP_ONLINE_TYPED_CHAT_H

#include "visit.h"

/* Starts zeroed. */
typedef struct typed_chat {
    char line[AMBLE_CHAT_LIMIT + sizeof "/ooc \r"];
    size_t length;
    bool whole, too_long; /* of `line` */
    bool ended;           /* the input has, and all of it is sent */
} typed_chat;

/* Sends the lines that have come, as fast as the server takes them. It never waits. */
void typed_chat_pump(typed_chat *typed, visit *v);

#endif
