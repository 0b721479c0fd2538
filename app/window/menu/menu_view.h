/* Draws the pause menu. */
#ifndef APP_WINDOW_MENU_MENU_VIEW_H
#define APP_WINDOW_MENU_MENU_VIEW_H

#include "menu.h"
#include "ui/canvas.h"

/* A closed menu draws nothing. */
void menu_draw(canvas *c, const menu *m, double now);

#endif
