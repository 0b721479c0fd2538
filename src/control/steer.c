/* From held directions to an intent, a heading and a facing. */
#include "control/buttons.h"
#include "control/steering.h"
#include "math/stick.h"

/* As the tuning's default `facing_threshold`, for turns that no stick makes. */
static const float least_turn = 0.1f;

amb_control amb_control_start(vec3 heading) {
    return (amb_control){
        .flags = AMBLE_GATE_CAN_PAUSE,
        .heading = heading,
        .facing_right = true,
        .true_facing_right = true,
        .speed_scale = 1,
        .jump_grace = AMB_EXPIRED,
        .jump_buffer = AMB_EXPIRED,
    };
}

static inline amb_steering read_directions(amb_actions held, float x, float y, amb_turn camera) {
    /* Without branches, since nothing foresees which way each of a crowd is going. */
    int left = amb_has_action(held, AMBLE_ACTION_LEFT) | (x < 0);
    int right = amb_has_action(held, AMBLE_ACTION_RIGHT) | (x > 0);
    int up = amb_has_action(held, AMBLE_ACTION_UP) | (y > 0);
    int down = amb_has_action(held, AMBLE_ACTION_DOWN) | (y < 0);
    amb_steering steering =
        amb_steering_of((right & !left) - left, up - (down & !up), x, y, camera);
    steering.down_held = down;
    return steering;
}

/* The host's intent turns the picture as the stick that would give it does. */
static amb_steering read_intent(vec3 intent, amb_turn camera) {
    float x = amb_quantise_axis(amb_dot(intent, amb_right(camera)));
    float y = amb_quantise_axis(amb_dot(intent, amb_forward(camera)));
    amb_steering steering = read_directions(0, x, y, camera);
    if (amb_has_direction(&steering)) steering.intent = intent;
    return steering;
}

static void read_controls(amb_control_tick *tick) {
    const amb_controls *controls = tick->controls;
    const amble_tuning *tuning = tick->tuning;
    if (!amb_is_zero(controls->intent)) {
        tick->steering = read_intent(controls->intent, controls->camera);
        amb_forget_steering(tick->control);
        return;
    }
    amb_actions held = controls->held | (tuning->tap_moves ? tick->control->pressed : 0);
    tick->steering = read_directions(held, controls->stick_x, controls->stick_y, controls->camera);
    if (tick->control->flags & AMBLE_MODE_DASHING) {
        amb_forget_steering(tick->control);
        return;
    }
    if (tuning->diagonal_grace + tuning->snapback_grace > 0 ||
        amb_has_steered_lately(tick->control))
        amb_forgive(tick);
    if (tuning->face_lock && amb_has_action(held, AMBLE_ACTION_FACE_LOCK))
        tick->steering.turns_only = true;
}

static inline void turn_picture(amb_control *control, const amb_steering *steering,
                                float threshold) {
    bool side_on = control->flags & (AMBLE_MODE_FLYING | AMBLE_MODE_SHIELD);
    float x = amb_abs(steering->stick_x), y = amb_abs(steering->stick_y);
    if (steering->sideways) {
        control->true_facing_right = steering->sideways > 0;
        if (side_on || x > threshold || x == 0) control->facing_right = control->true_facing_right;
        control->back_view = false;
    }
    if (steering->forward) {
        bool shows_back = y > threshold || y == 0 || control->back_view;
        control->back_view = shows_back & (steering->forward > 0) & !side_on;
    }
}

void amb_control_show_heading(amb_control *control, amb_turn camera) {
    amb_steering steering = read_intent(control->heading, camera);
    turn_picture(control, &steering, least_turn);
}

void amb_control_face(amb_control *control, vec3 heading, amb_turn camera) {
    heading = amb_tidy3(amb_unit(amb_tidy3(amb_level(heading))));
    if (amb_is_zero(heading)) return;
    control->heading = heading;
    amb_control_show_heading(control, camera);
    amb_forget_steering(control);
    if (control->flags & AMBLE_MODE_DASHING) control->dash_aim = control->dash_course = heading;
}

static float count_up(float frames, float limit, float step) {
    return frames < limit - AMB_FRAME_ROUNDING ? frames + step : frames;
}

static void steer_walk(amb_control_tick *tick) {
    amb_control *control = tick->control;
    const amble_tuning *tuning = tick->tuning;
    turn_picture(control, &tick->steering, tuning->facing_threshold);
    if (amb_has_direction(&tick->steering)) {
        tick->steering.strength = amb_length(tick->steering.intent);
        control->heading = amb_tidy3(amb_unit(tick->steering.intent));
        if (tick->steering.turns_only) tick->steering = (amb_steering){0};
    }

    bool moving = amb_has_direction(&tick->steering);
    bool idle = !moving && !tick->controls->any_key && control->flags & AMBLE_GATE_CAN_PAUSE;
    control->idle_time =
        idle ? count_up(control->idle_time, tuning->idle_time_limit, tick->step) : 0;
    control->move_time =
        moving ? count_up(control->move_time, tuning->move_time_limit, tick->step) : 0;
}

static void stop_for_message(const amb_control *control, vec3 *velocity) {
    if (amb_heeded(control) & AMBLE_GATE_MESSAGE) amb_set_level_velocity(velocity, amb_zero());
}

void amb_control_steer(amb_control_tick *tick) {
    amb_control *control = tick->control;
    control->voice = amb_count_down(control->voice, tick->step);
    if (control->flags & AMB_SCRIPTED) control->pressed &= AMB_PRESSED_BY_HOST;
    if (control->pressed || !amb_is_ability_idle(&control->ability)) amb_run_ability(tick);
    if (!(amb_heeded(control) & AMBLE_GATE_LOCK_KEYS) && !control->ability.slashing)
        read_controls(tick);

    if (amb_is_dashing(control)) {
        amb_steer_dash(tick);
    } else if (amb_is_free(control)) {
        steer_walk(tick);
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
        !amb_is_zero(controls->intent) || !amb_is_ability_idle(&control->ability) ||
        amb_has_steered_lately(control))
        return false;
    control->voice = amb_count_down(control->voice, step);
    control->idle_time = count_up(control->idle_time, tuning->idle_time_limit, step);
    control->move_time = control->footstep_timer = 0;
    control->driven = control->hit_wall = control->ability.needs_landing = false;
    control->jump_grace = tuning->jump_grace;
    return true;
}

void amb_control_freeze(amb_control *control, vec3 *velocity) {
    stop_for_message(control, velocity);
    amb_cancel_paused_slash(control);
    if (control->ability.button == AMB_BUTTON_PRESSED) control->ability.button = AMB_BUTTON_FROZEN;
    control->pressed = 0;
}
