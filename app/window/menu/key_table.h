/* A player's controls as the menu shows and changes them: two keys and a pad's button for each. */
#ifndef APP_WINDOW_MENU_KEY_TABLE_H
#define APP_WINDOW_MENU_KEY_TABLE_H

#include "input/controls.h"

enum { KEY_COLUMNS = 3, PAD_COLUMN = 2 };

typedef struct cell {
    int row, column;
} cell;

typedef struct key_table {
    amble_key keys[CONTROL_COUNT][KEY_COLUMNS]; /* kept, so that none jumps to another column */
    char note[160]; /* on the last change, with key caps; empty if there is nothing to say */
} key_table;

void key_table_read(key_table *t, const player *p);

/* Puts a key in a cell, or with AMBLE_KEY_NONE empties it. A control that had the key gets the
 * cell's old one in exchange. Returns false, and says why in the note, if that would take a key of
 * the window's or of another player's, or a control's only one. */
bool key_table_change(key_table *t, const players *group, const player *p, cell where,
                      amble_key key);

#endif
