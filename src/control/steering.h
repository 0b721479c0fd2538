/* What steer.c shares with the options that forgive a player's fingers. */
#ifndef AMB_CONTROL_STEERING_H
#define AMB_CONTROL_STEERING_H

#include "control/control.h"

#include <amble/input.h>

static inline float amb_axis_strength(int direction, float axis) {
    return (float)direction * (axis == 0 ? 1 : amb_abs(axis));
}

static inline amb_steering amb_steering_of(int sideways, int forward, float x, float y,
                                           amb_turn camera) {
    return (amb_steering){
        .sideways = sideways,
        .forward = forward,
        .stick_x = x,
        .stick_y = y,
        .intent = amb_add(amb_scale(amb_right(camera), amb_axis_strength(sideways, x)),
                          amb_scale(amb_forward(camera), amb_axis_strength(forward, y))),
    };
}

static inline bool amb_has_steered_lately(const amb_control *control) {
    return control->stick_was_pushed || control->diagonal[0];
}

static inline void amb_forget_steering(amb_control *control) {
    control->stick_was_pushed = false;
    control->diagonal[0] = control->diagonal[1] = 0;
    control->since_steered = control->rebound = 0;
}

/* Amends the tick's steering, which came from a seat. */
void amb_forgive(amb_control_tick *tick);

#endif
