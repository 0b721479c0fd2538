/* What the buttons start and end: the jump and the dash. */
#ifndef AMB_CONTROL_BUTTONS_H
#define AMB_CONTROL_BUTTONS_H

#include "control/control.h"

void amb_read_jump(amb_control_tick *tick);
void amb_steer_dash(amb_control_tick *tick);
void amb_move_dash(amb_control_tick *tick);
void amb_end_dash(amb_control_tick *tick);

#endif
