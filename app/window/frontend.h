/* All that stands between the players and a game: their devices, the menu, chat, the tools and
 * sound. It needs no window, and frontend_view.h draws it. */
#ifndef APP_WINDOW_FRONTEND_H
#define APP_WINDOW_FRONTEND_H

#include "audio/soundscape.h"
#include "audio/speaker.h"
#include "chat/chat.h"
#include "hud/reading.h"
#include "input/devices.h"
#include "keeping/history.h"
#include "menu/menu.h"
#include "reload/bulletin.h"
#include "remote.h"
#include "tools/tools.h"
#include "ui/pane.h"

/* Its parts point to each other, so it must stay where it was opened. */
typedef struct frontend {
    amble_game *game;
    players players;
    devices devices;
    settings settings;
    menu menu;
    chat chat;
    tools tools;
    soundscape soundscape;
    speaker speaker;
    bulletin bulletin;
    history history;

    bool watching; /* a replay, which nothing here may change */

    const remote *remote; /* null unless the game is a server's */
    bool holder;          /* the server lets this player use the tools */
    bool cut_off;         /* for good, so that there is nothing left but to quit */
    struct {
        uint64_t digest; /* of the bindings and settings that the seat should have */
        double when;
    } given;

    /* Times are seconds of play, counted by ticks, so that a screenshot is always the same. Online
     * they are by the clock, since the ticks may stop. */
    double now, tick_length;
    double arrived; /* in this level */
    struct progress {
        reading reading;
        double came_through; /* the last door */
        double hint_age;
    } progress[MOST_PLAYERS];
    bool leaving; /* the next tick is in another level */

    /* For the mouse: the last frame's size, and the view of whoever has the tools. */
    box screen;
    pane tools_pane;
} frontend;

/* Leaves the game as it is, and touches no file or device. */
void frontend_open(frontend *f, amble_game *game);

/* Takes the settings from that file, which may be "", and keeps them there. */
void frontend_use_settings(frontend *f, const char *path);

void frontend_start_sound(frontend *f);

/* Saves what is unsaved. */
void frontend_close(frontend *f);

/* Takes any event. `window_width` is in the mouse's units. */
void frontend_handle(frontend *f, const union SDL_Event *event, int window_width);

/* Call it after each step, with its events. */
void frontend_tick(frontend *f, const amble_event *events, uint32_t count);

/* Keeps the tick that frontend_tick has just seen, to go back to, unless it was frozen. */
void frontend_remember(frontend *f, bool time_passed);

/* Call it in place of a step while `tools.rewinding`. It goes one tick back, in silence. */
void frontend_rewind(frontend *f);

/* Closes the menu and the tools, which are no part of a save. */
void frontend_put_away(frontend *f);

/* Frees the seats of a loaded game from the keys, menus and pauses of whoever saved it. */
void frontend_take_over(frontend *f);

/* Finds the players anew, in the world that the game is in now. */
void frontend_find_players(frontend *f);

/* Plays a sound that has no place. Null is ignored. */
void frontend_play(frontend *f, const char *sound);

/* Goes over to the reloaded game, or shows why not, and returns which. Call it straight after
 * frontend_tick, so that no press is left behind, and not while `leaving`. The game that is not
 * played is the caller's to destroy. */
bool frontend_reload(frontend *f, reload *taken);

#endif
