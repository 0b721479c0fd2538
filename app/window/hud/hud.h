/* What lies over a player's view of the world. */
#ifndef APP_WINDOW_HUD_HUD_H
#define APP_WINDOW_HUD_HUD_H

#include "reading.h"
#include "remote.h"
#include "ui/canvas.h"
#include "ui/pane.h"

/* Returns how many points of the pane's bottom it covers. */
float hud_draw_message(canvas *c, const pane *p, const reading *r);

/* Over what the jump button would use, or how to leave what is being steered. */
void hud_draw_prompt(canvas *c, const pane *p);

/* Over the other players' heads. Each takes that many points. */
#define NAME_TAG_ROOM 28.0f
void hud_draw_names(canvas *c, const pane *p, const remote *server);

/* Who leads, what they can do, and who is next. */
void hud_draw_party(canvas *c, const pane *p);

/* Each of these comes and goes by itself as `age` grows, in seconds. */
void hud_draw_hint(canvas *c, const pane *p, double age);
void hud_draw_place(canvas *c, const amble_level *level, double age);

/* Darkness that closes in on the player as `open` goes from 1 to 0. */
void hud_draw_iris(canvas *c, const pane *p, float open);

#endif
