/* Draws the tools' panel: a list, and the keys. */
#ifndef APP_WINDOW_TOOLS_TOOLS_VIEW_H
#define APP_WINDOW_TOOLS_TOOLS_VIEW_H

#include "tools.h"
#include "ui/canvas.h"

/* `area` is the holder's pane. */
void tools_draw(canvas *c, const tools *t, box area);

#endif
