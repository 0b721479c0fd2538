/* Draws the chat. */
#ifndef APP_WINDOW_CHAT_CHAT_VIEW_H
#define APP_WINDOW_CHAT_CHAT_VIEW_H

#include "chat.h"
#include "ui/canvas.h"
#include "ui/pane.h"

/* Over those who have just spoken; `lift` points higher for others than the pane's player. */
void chat_draw_bubbles(canvas *c, const chat *talk, const pane *p, float lift);

/* The log, and the line that is being typed, which is in its typist's pane. The log stays
 * above the `covered` points at the bottom. */
void chat_draw(canvas *c, const chat *talk, uint32_t panes, float covered, double now);

#endif
