/* Where the menu's parts are, for drawing them and for the mouse. */
#ifndef APP_WINDOW_MENU_LAYOUT_H
#define APP_WINDOW_MENU_LAYOUT_H

#include "menu.h"

int menu_row_count(menu_page page);
int menu_column_count(menu_page page, int row);

box menu_card(box screen, menu_page page);
box menu_cell(box screen, menu_page page, cell which);

/* The part of a main page's row that has its slider or its choices. */
box menu_setting(box row);

#endif
