/* What the player is told: the controls, the switches, and that the game is paused. */
#ifndef APP_WINDOW_HUD_H
#define APP_WINDOW_HUD_H

#include "overlay.h"
#include "session.h"

/* `pad` names a gamepad's buttons instead of keys. */
void hud_lay_out(overlay *o, const session *game, bool paused, int width, int height, bool pad);

#endif
