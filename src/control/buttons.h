/* What the buttons start and end: the jump, abilities and the dash. */
#ifndef AMB_CONTROL_BUTTONS_H
#define AMB_CONTROL_BUTTONS_H

#include "control/control.h"

void amb_read_jump(amb_control_tick *tick);

/* abilities.c. Their timers run under any gate, so this is for every tick that is not frozen. */
void amb_run_ability(amb_control_tick *tick);
void amb_cancel_paused_slash(amb_control *control);

static inline bool amb_is_ability_idle(const amb_ability *ability) {
    return !(ability->button | ability->slashing | ability->modes);
}

void amb_steer_dash(amb_control_tick *tick);
void amb_move_dash(amb_control_tick *tick);
void amb_end_dash(amb_control_tick *tick);

#endif
