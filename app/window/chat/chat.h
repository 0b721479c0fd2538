/* Gathers what is typed while a seat's text entry is open, and keeps what has been said. */
#ifndef APP_WINDOW_CHAT_CHAT_H
#define APP_WINDOW_CHAT_CHAT_H

#include "input/players.h"

union SDL_Event;

enum { CHAT_BYTES = 240, CHAT_LINES = 8 };

typedef enum chat_channel {
    CHAT_SAY,
    CHAT_OUT_OF_CHARACTER,
    CHAT_EMOTE,
    CHAT_NOTICE /* nobody's: who has joined, or what the server announces */
} chat_channel;

typedef struct chat_line {
    chat_channel channel;
    char text[CHAT_BYTES + 1];
    char told[CHAT_BYTES + 96]; /* with who said it, for the log */
    const amble_world *world;
    amble_id speaker;
    double when; /* seconds */
} chat_line;

/* Starts zeroed. */
typedef struct chat {
    player *typist; /* or null */
    chat_line draft;
    bool fresh_key;            /* one has gone down since it opened */
    bool opener_held;          /* and repeating, so that its letters are not meant */
    chat_line log[CHAT_LINES]; /* oldest first */
    uint32_t count;
} chat;

/* `action` is the one that opened text entry, and chooses the channel. */
void chat_open(chat *c, player *typist, uint32_t action);

/* Takes any event, and uses those that type, erase or paste. A line that starts with "/say ",
 * "/ooc " or "/me " goes over to that channel. */
void chat_handle(chat *c, const union SDL_Event *event);

/* The draft stays as it is. */
void chat_close(chat *c);

/* Adds a line to the log, with the printable part of `text`, and returns it for the caller to say
 * who spoke where. */
chat_line *chat_add(chat *c, chat_channel channel, const char *name, const char *text, double now);

#endif
