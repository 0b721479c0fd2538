/* Draws the bulletin at the top of the window. */
#ifndef APP_WINDOW_RELOAD_BULLETIN_VIEW_H
#define APP_WINDOW_RELOAD_BULLETIN_VIEW_H

#include "bulletin.h"
#include "ui/canvas.h"

void bulletin_draw(canvas *c, const bulletin *b, double now);

#endif
