/* A round picture of an actor, cut from its sheet. */
#ifndef APP_WINDOW_HUD_PORTRAIT_H
#define APP_WINDOW_HUD_PORTRAIT_H

#include "ui/canvas.h"
#include "ui/pane.h"

#include <amble/amble.h>

/* Returns false if the actor has no picture. */
bool portrait_draw(canvas *c, const pane *p, amble_id actor, box where);

#endif
