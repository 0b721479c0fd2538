/* From held directions to an intent, a heading and a facing. */
#include "control/buttons.h"
#include "math/stick.h"

#include <amble/input.h>

amb_control amb_control_start(vec3 heading) {
    return (amb_control){
        .flags = AMBLE_GATE_CAN_PAUSE,
        .heading = heading,
        .facing_right = true,
        .true_facing_right = true,
        .jump_grace = AMB_EXPIRED,
        .jump_buffer = AMB_EXPIRED,
    };
}

static float axis_strength(int direction, float axis) {
    return (float)direction * (axis == 0 ? 1 : amb_abs(axis));
}

static inline amb_steering read_directions(amb_actions held, float x, float y, amb_turn camera) {
    /* Without branches, since nothing foresees which way each of a crowd is going. */
    int left = amb_has_action(held, AMBLE_ACTION_LEFT) | (x < 0);
    int right = amb_has_action(held, AMBLE_ACTION_RIGHT) | (x > 0);
    int up = amb_has_action(held, AMBLE_ACTION_UP) | (y > 0);
    int down = amb_has_action(held, AMBLE_ACTION_DOWN) | (y < 0);
    amb_steering steering = {
        .sideways = (right & !left) - left,
        .forward = up - (down & !up),
        .down_held = down,
        .stick_x = x,
        .stick_y = y,
    };
    steering.intent = amb_add(amb_scale(amb_right(camera), axis_strength(steering.sideways, x)),
                              amb_scale(amb_forward(camera), axis_strength(steering.forward, y)));
    return steering;
}

static amb_steering read_controls(const amb_controls *controls) {
    amb_turn camera = controls->camera;
    if (amb_is_zero(controls->intent))
        return read_directions(controls->held, controls->stick_x, controls->stick_y, camera);

    /* The host's intent turns the picture as the stick that would give it does. */
    float x = amb_quantise_axis(amb_dot(controls->intent, amb_right(camera)));
    float y = amb_quantise_axis(amb_dot(controls->intent, amb_forward(camera)));
    amb_steering steering = read_directions(0, x, y, camera);
    if (amb_has_direction(&steering)) steering.intent = controls->intent;
    return steering;
}

static void turn_picture(amb_control *control, const amb_steering *steering, float threshold) {
    bool side_on = control->flags & (AMBLE_MODE_FLYING | AMBLE_MODE_SHIELD);
    float x = amb_abs(steering->stick_x), y = amb_abs(steering->stick_y);
    if (steering->sideways) {
        control->true_facing_right = steering->sideways > 0;
        if (side_on || x > threshold || x == 0) control->facing_right = control->true_facing_right;
        control->back_view = false;
    }
    if (steering->forward) {
        amble_bool shows_back = y > threshold || y == 0 || control->back_view;
        control->back_view = shows_back & (steering->forward > 0) & !side_on;
    }
}

static float count_up(float frames, float limit, float step) {
    return frames < limit - AMB_FRAME_ROUNDING ? frames + step : frames;
}

static void steer_walk(amb_control_tick *tick, bool any_key) {
    amb_control *control = tick->control;
    const amble_tuning *tuning = tick->tuning;
    bool moving = amb_has_direction(&tick->steering);
    bool idle = !moving && !any_key && control->flags & AMBLE_GATE_CAN_PAUSE;

    turn_picture(control, &tick->steering, tuning->facing_threshold);
    control->idle_time =
        idle ? count_up(control->idle_time, tuning->idle_time_limit, tick->step) : 0;
    control->move_time =
        moving ? count_up(control->move_time, tuning->move_time_limit, tick->step) : 0;
    if (!moving) return;
    tick->steering.strength = amb_length(tick->steering.intent);
    control->heading = amb_tidy3(amb_unit(tick->steering.intent));
}

static void stop_for_message(const amb_control *control, vec3 *velocity) {
    if (control->flags & AMBLE_GATE_MESSAGE) amb_set_level_velocity(velocity, amb_zero());
}

void amb_control_steer(amb_control_tick *tick, const amb_controls *controls) {
    amb_control *control = tick->control;
    control->voice = amb_count_down(control->voice, tick->step);
    if (!(control->flags & AMBLE_GATE_LOCK_KEYS)) tick->steering = read_controls(controls);

    if (amb_is_dashing(control)) {
        amb_steer_dash(tick);
    } else if (amb_is_free(control)) {
        steer_walk(tick, controls->any_key);
    } else {
        stop_for_message(control, tick->velocity);
    }

    if (amb_reads_buttons(control) && !amb_is_dashing(control)) {
        amb_read_jump(tick);
    } else {
        control->jump_buffer = AMB_EXPIRED;
    }
}

bool amb_control_rest(amb_control *control, const amb_controls *controls,
                      const amble_tuning *tuning, float step) {
    if (control->flags != AMBLE_GATE_CAN_PAUSE || control->pressed || control->jump_buffer >= 0 ||
        controls->any_key || controls->stick_x != 0 || controls->stick_y != 0 ||
        !amb_is_zero(controls->intent))
        return false;
    control->voice = amb_count_down(control->voice, step);
    control->idle_time = count_up(control->idle_time, tuning->idle_time_limit, step);
    control->move_time = control->footstep_timer = 0;
    control->driven = control->hit_wall = false;
    control->jump_grace = tuning->jump_grace;
    return true;
}

void amb_control_freeze(amb_control *control, vec3 *velocity) {
    stop_for_message(control, velocity);
    control->pressed = 0;
}
