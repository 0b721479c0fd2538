/* Fingers do not leave two keys at once, and a stick that is let go overshoots. */
#include "control/steering.h"

/* A released stick is back at its centre within this many frames, and has stopped swinging. */
static const float swing_time = 4;

/* The cosine with the heading under which a push counts as the other way. */
static const float opposite = -0.5f;

static void forgive_stick(amb_control_tick *tick) {
    amb_control *control = tick->control;
    bool springs_back = control->stick_was_pushed &&
                        amb_dot(amb_unit(tick->steering.intent), control->heading) < opposite;
    if (springs_back && control->rebound < tick->tuning->snapback_grace - AMB_FRAME_ROUNDING) {
        control->rebound += tick->step;
        tick->steering = (amb_steering){0};
        return;
    }
    amb_forget_steering(control);
    control->stick_was_pushed = tick->tuning->snapback_grace > 0;
}

static void forgive_keys(amb_control_tick *tick) {
    amb_control *control = tick->control;
    const amb_steering *steering = &tick->steering;
    int8_t *diagonal = control->diagonal;
    if (steering->sideways && steering->forward) {
        amb_forget_steering(control);
        if (tick->tuning->diagonal_grace <= 0) return;
        diagonal[0] = (int8_t)steering->sideways;
        diagonal[1] = (int8_t)steering->forward;
    } else if (steering->sideways ? steering->sideways != diagonal[0]
                                  : steering->forward != diagonal[1]) {
        amb_forget_steering(control);
    }
}

static void face_the_diagonal(amb_control_tick *tick) {
    const int8_t *diagonal = tick->control->diagonal;
    /* Keys that lifted together left it facing so, by axes that may have changed since. */
    if (tick->control->since_steered > tick->step) {
        tick->steering = amb_steering_of(diagonal[0], diagonal[1], 0, 0, tick->controls->camera);
        tick->steering.turns_only = true;
    }
    amb_forget_steering(tick->control);
}

void amb_forgive(amb_control_tick *tick) {
    amb_control *control = tick->control;
    const amb_steering *steering = &tick->steering;
    float memory =
        control->stick_was_pushed ? swing_time + control->rebound : tick->tuning->diagonal_grace;
    if (control->since_steered > memory + AMB_FRAME_ROUNDING) amb_forget_steering(control);
    if (amb_has_steered_lately(control)) control->since_steered += tick->step;

    if (steering->stick_x != 0 || steering->stick_y != 0) {
        forgive_stick(tick);
    } else if (amb_has_direction(steering)) {
        forgive_keys(tick);
    } else if (control->diagonal[0]) {
        face_the_diagonal(tick);
    }
}
