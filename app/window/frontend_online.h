/* The frontend of a game that is a server's. The menu, chat and the tools get their keys straight
 * from the devices then, so that they answer whatever the network does, and the seat gets only the
 * keys that are meant for the game. */
#ifndef APP_WINDOW_FRONTEND_ONLINE_H
#define APP_WINDOW_FRONTEND_ONLINE_H

#include "frontend.h"

/* Call it straight after frontend_open. No seat is played until frontend_join. */
void frontend_go_online(frontend *f, const remote *server);

/* Plays the seat of that number, and gives it the player's bindings, settings and held keys. Call
 * it again after rejoining, since the seat may be a new one. */
void frontend_join(frontend *f, uint32_t number);

/* Call it whenever the client may have changed the game. `now` is in seconds since opening. */
void frontend_follow(frontend *f, double now, bool holder);

/* The connection is over for good. */
void frontend_cut_off(frontend *f);

/* Shows a line from the player of the seat of that number, or from NO_SEAT. */
void frontend_hear(frontend *f, chat_channel channel, uint32_t number, const char *name,
                   const char *text);

/* For frontend.c. The first returns whether a key that goes down is the window's own. */
bool frontend_keep_key(frontend *f, player *p, amble_key key);
void frontend_follow_typing(frontend *f, const amble_event *events, uint32_t count);
void frontend_after_event(frontend *f, const union SDL_Event *event);

#endif
