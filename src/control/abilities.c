/* The ability button: taps and holds, and the modes that they begin and end. */
#include "control/buttons.h"

#include <amble/input.h>

const char *amble_ability_name(uint32_t ability) {
    static const char *const names[] = {"none", "fly", "dig", "shield"};
    return ability < sizeof names / sizeof names[0] ? names[ability] : NULL;
}

static void begin_mode(amb_control *control, uint32_t mode) {
    amb_control_set_flags(control, mode, true);
    control->ability.modes |= mode;
}

static void end_own_modes(amb_control *control, uint32_t modes) {
    amb_control_set_flags(control, modes & control->ability.modes, false);
}

static void end_slash(amb_ability *ability) {
    ability->slashing = false;
    ability->slash_left = 0;
}

void amb_control_interrupt(amb_control *control) {
    end_own_modes(control, AMB_ALL_MODES);
    end_slash(&control->ability);
}

void amb_cancel_paused_slash(amb_control *control) {
    if ((amb_heeded(control) & (AMBLE_GATE_PAUSE | AMBLE_GATE_MESSAGE)) == AMBLE_GATE_PAUSE)
        end_slash(&control->ability);
}

static void tap(amb_control_tick *tick) {
    amb_control *control = tick->control;
    uint32_t modes = control->flags & AMB_ALL_MODES;
    tick->cues |= AMB_CUE_TAP;
    if (modes & AMBLE_MODE_SUBMARINE) {
        if (!(modes & AMBLE_MODE_DIGGING)) {
            begin_mode(control, AMBLE_MODE_DIGGING);
        } else if (!tick->buried) {
            end_own_modes(control, AMBLE_MODE_DIGGING);
        }
    } else if (control->ability.kind == AMBLE_ABILITY_DIG && !modes) {
        control->ability.slashing = true;
        control->ability.slash_left = tick->tuning->slash_time;
        tick->cues |= AMB_CUE_SLASH;
    }
}

static void hold(amb_control_tick *tick) {
    amb_control *control = tick->control;
    amb_ability *ability = &control->ability;
    ability->button = AMB_BUTTON_HELD;
    tick->cues |= AMB_CUE_HOLD;
    if (control->flags & AMB_ALL_MODES) return;
    if (ability->kind == AMBLE_ABILITY_SHIELD) begin_mode(control, AMBLE_MODE_SHIELD);
    if (ability->kind == AMBLE_ABILITY_DIG && tick->on_soil)
        begin_mode(control, AMBLE_MODE_DIGGING);
    if (ability->kind == AMBLE_ABILITY_FLY && (tick->grounded || !ability->needs_landing)) {
        begin_mode(control, AMBLE_MODE_FLYING);
        ability->flight_left = tick->tuning->fly_time;
        ability->needs_landing = true;
    }
}

static void press(amb_control_tick *tick) {
    amb_control *control = tick->control;
    tick->cues |= tick->cues & AMB_CUE_RELEASE ? AMB_CUE_PRESS_AGAIN : AMB_CUE_PRESS;
    control->ability.button = AMB_BUTTON_PRESSED;
    control->ability.button_time = 0;
    if (!control->ability.slashing) return;
    end_slash(&control->ability);
    begin_mode(control, AMBLE_MODE_DASHING);
    control->ability.button = AMB_BUTTON_HELD;
    control->pressed = 0; /* or it would end the dash at once */
}

/* A release counts under any gate, so that no mode sticks; but only a button that is read taps. */
static void release(amb_control_tick *tick, bool read) {
    amb_ability *ability = &tick->control->ability;
    if (ability->button == AMB_BUTTON_PRESSED && read &&
        !(tick->control->pressed & AMB_ABILITY_SNATCHED))
        tap(tick);
    ability->button = AMB_BUTTON_UP;
    ability->button_time = 0;
    tick->cues |= AMB_CUE_RELEASE;
}

static void run_button(amb_control_tick *tick) {
    amb_control *control = tick->control;
    amb_ability *ability = &control->ability;
    bool read = amb_heeds_seat(control) && !amb_is_dashing(control);
    bool pressed = read && amb_has_action(control->pressed, AMBLE_ACTION_ABILITY);
    bool down = amb_has_action(tick->controls->held, AMBLE_ACTION_ABILITY);

    if (ability->button == AMB_BUTTON_FROZEN)
        ability->button = down && !pressed ? AMB_BUTTON_PRESSED : AMB_BUTTON_HELD;
    bool pressed_again = pressed && ability->button;
    if (pressed_again) release(tick, read);
    if (pressed) {
        press(tick);
    } else if (ability->button == AMB_BUTTON_PRESSED && read) {
        ability->button_time += tick->step;
    }
    /* A tick reports one release, so a second is left for the next. */
    if (ability->button && !down && !pressed_again) release(tick, read);
    if (ability->button == AMB_BUTTON_PRESSED && read &&
        ability->button_time >= tick->tuning->tap_time - AMB_FRAME_ROUNDING)
        hold(tick);
}

void amb_run_ability(amb_control_tick *tick) {
    amb_control *control = tick->control;
    amb_ability *ability = &control->ability;
    ability->slash_left = amb_count_down(ability->slash_left, tick->step);
    if (ability->modes & AMBLE_MODE_FLYING) {
        ability->flight_left = amb_count_down(ability->flight_left, tick->step);
        if (ability->flight_left <= 0) end_own_modes(control, AMBLE_MODE_FLYING);
    }

    if (control->flags & AMB_SCRIPTED && ability->modes & AMBLE_MODE_DASHING) amb_end_dash(tick);
    run_button(tick);
    if (ability->slash_left <= 0) end_slash(ability);
    amb_cancel_paused_slash(control);
    if (ability->button == AMB_BUTTON_HELD) return;
    end_own_modes(control, AMBLE_MODE_FLYING | AMBLE_MODE_SHIELD);
    if (!tick->buried && !(control->flags & AMBLE_MODE_SUBMARINE))
        end_own_modes(control, AMBLE_MODE_DIGGING);
}
