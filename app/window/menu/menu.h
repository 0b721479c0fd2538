/* The pause menu: a handler that takes a seat's focus, and so gets its keys as events. Online it
 * leaves the game alone, and is given its keys. */
#ifndef APP_WINDOW_MENU_MENU_H
#define APP_WINDOW_MENU_MENU_H

#include "input/repeater.h"
#include "key_table.h"
#include "settings/settings.h"
#include "ui/geometry.h"

typedef enum menu_page { PAGE_MAIN, PAGE_CONTROLS } menu_page;

/* The main page's rows. */
enum {
    ROW_RESUME,
    ROW_VOLUME,
    ROW_MUSIC,
    ROW_ANALOG,
    ROW_FULL_SCREEN,
    ROW_CONTROLS,
    ROW_QUIT,
    MAIN_ROWS
};

/* The page of controls has a row for each, and then one of buttons. */
enum { ROW_BUTTONS = CONTROL_COUNT, BUTTON_BACK = 0, BUTTON_RESET = 1, BUTTON_COUNT = 2 };

/* Starts zeroed, but for the first two. */
typedef struct menu {
    players *players;
    settings *settings;

    player *owner; /* null while it is closed */
    menu_page page;
    cell chosen;
    bool listening; /* for the key that goes in the chosen cell */
    key_table table;
    double opened; /* seconds */

    const char *sound; /* for the caller to play and clear */
    bool quit;

    amble_id handler, old_focus;
    uint32_t old_flags[MOST_PLAYERS];
    repeater repeat;
    uint32_t stick_action;
    bool dragging;
} menu;

/* Pauses every player, unless they are online. */
void menu_open(menu *m, player *owner, double now);

/* Opens it at the page and the row of a copy, for when the world has been replaced. */
void menu_reopen(menu *m, const menu *as_it_was);

/* The rest are for an open menu. */
void menu_close(menu *m);

/* Call it after each step. */
void menu_tick(menu *m, double now);

/* Online, call these instead: for each key that goes down, and for each frame. */
void menu_take_key(menu *m, amble_key key, double now);
void menu_pass_time(menu *m, double now);

/* Takes a key that goes down, ahead of the seat, while the menu listens for one. */
void menu_hear_key(menu *m, amble_key key);

typedef enum pointing { POINTER_MOVED, POINTER_PRESSED, POINTER_RELEASED } pointing;

void menu_point(menu *m, box screen, point at, pointing what);

#endif
