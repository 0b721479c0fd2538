#include "control/buttons.h"

#include "math/ease.h"

#include <amble/input.h>

static float run_down(float frames, float step) {
    return frames - step < -AMB_FRAME_ROUNDING ? AMB_EXPIRED : amb_max(amb_tidy(frames - step), 0);
}

void amb_control_note_footing(amb_control *control, bool grounded, const amble_tuning *tuning,
                              float step) {
    control->jump_grace = grounded ? tuning->jump_grace : run_down(control->jump_grace, step);
    if (grounded) control->ability.needs_landing = false;
}

void amb_read_jump(amb_control_tick *tick) {
    amb_control *control = tick->control;
    /* A landing is seen in the tick after it, so a press waits one tick more than the buffer. */
    control->jump_buffer =
        control->pressed & (amb_action_bit(AMBLE_ACTION_JUMP) | AMB_PRESSED_BY_HOST)
            ? tick->tuning->jump_buffer + tick->step
            : run_down(control->jump_buffer, tick->step);
    if (control->flags & AMB_ALL_MODES) control->jump_buffer = AMB_EXPIRED;
    bool has_ground = tick->grounded || control->jump_grace >= 0;
    if (control->jump_buffer < 0 || !has_ground) return;

    control->jump_buffer = control->jump_grace = AMB_EXPIRED;
    tick->velocity->y = tick->tuning->jump_speed;
    tick->grounded = false;
    tick->friction = tick->tuning->air_friction;
    tick->cues |= AMB_CUE_JUMP;
}

void amb_steer_dash(amb_control_tick *tick) {
    amb_control *control = tick->control;
    control->dash_aim = amb_tidy3(amb_add(amb_unit(control->dash_aim), tick->steering.intent));
    control->dash_course = amb_ease3(control->dash_course, amb_unit(control->dash_aim),
                                     tick->tuning->dash_ease, tick->step);
    /* Turning straight back takes the course through zero, which is no heading. */
    vec3 heading = amb_tidy3(amb_unit(control->dash_course));
    if (!amb_is_zero(heading)) control->heading = heading;
    if (tick->steering.sideways) control->facing_right = tick->steering.sideways > 0;
    control->back_view = false;
}

void amb_end_dash(amb_control_tick *tick) {
    amb_control_set_flags(tick->control, AMBLE_MODE_DASHING, false);
    amb_set_level_velocity(tick->velocity, amb_zero());
    tick->cues |= AMB_CUE_DASH_END;
}

void amb_move_dash(amb_control_tick *tick) {
    amb_control *control = tick->control;
    amb_actions buttons = amb_action_bit(AMBLE_ACTION_JUMP) | amb_action_bit(AMBLE_ACTION_ABILITY) |
                          AMB_PRESSED_BY_HOST;
    if (amb_reads_buttons(control) && control->pressed & buttons) {
        amb_end_dash(tick);
        return;
    }
    amb_set_level_velocity(tick->velocity, amb_scale(control->heading, tick->tuning->dash_speed *
                                                                           control->speed_scale));
    tick->cues |= AMB_CUE_PROBE_WALL;
}
