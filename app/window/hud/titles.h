/* What the player calls a thing. */
#ifndef APP_WINDOW_HUD_TITLES_H
#define APP_WINDOW_HUD_TITLES_H

#include <amble/amble.h>

/* The title that its level gives it, or null. */
static inline const char *title_of(const amble_game *game, amble_id thing) {
    const amble_level *from;
    amble_look look;
    return amble_game_look(game, thing, &from, &look, sizeof look) == AMBLE_OK ? look.title : NULL;
}

/* Its title, or else its name, or else "". */
static inline const char *title_or_name_of(const amble_game *game, amble_id thing) {
    const char *title = title_of(game, thing);
    return title ? title : amble_name_of(amble_game_world(game), thing);
}

#endif
