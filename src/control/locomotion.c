/* From an intent to a velocity, and the sounds of moving. */
#include "control/buttons.h"
#include "math/ease.h"

/* A stick exactly on a threshold comes out a rounding short of it at some camera yaws. */
static const float strength_rounding = 0.000001f;

static vec3 driven_velocity(const amb_control_tick *tick) {
    const amble_tuning *tuning = tick->tuning;
    uint32_t flags = tick->control->flags;
    float speed = flags & AMBLE_MODE_SUBMARINE ? tuning->submarine_speed : tuning->speed;
    float strength = tick->steering.strength;
    uint32_t analog = tick->controls->own_analog ? tick->controls->own_analog - 1U : tuning->analog;

    if (flags & AMBLE_MODE_FLYING) {
        speed *= tuning->fly_speed_scale;
    } else if (flags & AMBLE_MODE_DIGGING) {
        speed *= tuning->dig_speed_scale;
    } else if (flags & AMBLE_MODE_SHIELD) {
        speed *= tuning->shield_speed_scale;
    } else if (analog == AMBLE_ANALOG_FULL) {
        speed *= amb_min(strength, 1);
    } else if (analog == AMBLE_ANALOG_LOW &&
               strength < tuning->analog_low_threshold - strength_rounding) {
        speed *= tuning->analog_low_scale;
    }
    speed *= tick->control->speed_scale;
    if (tick->controls->speed > 0) speed = tick->controls->speed;
    return amb_scale(tick->control->heading, speed);
}

static void make_sound(amb_control_tick *tick) {
    amb_control *control = tick->control;
    bool digging = control->flags & AMBLE_MODE_DIGGING;
    if (control->voice > 0) return;
    if (control->flags & AMBLE_MODE_SUBMARINE) {
        if (!digging) return;
        control->voice = tick->tuning->sonar_length;
        tick->cues |= AMB_CUE_SONAR;
    } else if (tick->grounded && !digging) {
        control->footstep_timer = amb_count_down(control->footstep_timer, tick->step);
        if (control->footstep_timer > 0) return;
        control->footstep_timer = tick->tuning->footstep_interval;
        tick->cues |= AMB_CUE_FOOTSTEP;
    }
}

static void drive(amb_control_tick *tick) {
    tick->control->driven = true;
    amb_set_level_velocity(tick->velocity, driven_velocity(tick));
    tick->cues |= AMB_CUE_DRIVEN | AMB_CUE_PROBE_WALL;
    tick->cues |= (uint32_t)tick->steering.down_held * AMB_CUE_TOWARD_CAMERA;
    make_sound(tick);
}

static void coast(amb_control_tick *tick) {
    tick->control->footstep_timer = 0;
    tick->cues |= AMB_CUE_IDLE;
    if (amb_is_zero(amb_level(*tick->velocity))) return;
    vec3 slower = amb_ease3(*tick->velocity, amb_zero(), tick->tuning->coast_ease, tick->step);
    bool stops_dead = tick->control->flags & AMBLE_MODE_SUBMARINE;
    amb_set_level_velocity(tick->velocity, stops_dead ? amb_zero() : slower);
}

static void brake(amb_control_tick *tick) {
    vec3 level = amb_level(*tick->velocity);
    if (amb_is_zero(level)) return;
    float speed = amb_length(level), loss = tick->friction / tick->tuning->tick_rate;
    amb_set_level_velocity(tick->velocity,
                           speed > loss ? amb_scale(level, (speed - loss) / speed) : amb_zero());
}

void amb_control_move(amb_control_tick *tick) {
    amb_control *control = tick->control;
    bool walks = amb_is_free(control) && !(amb_heeded(control) & AMBLE_GATE_EVENT);
    control->driven = control->hit_wall = false;

    if (amb_is_dashing(control)) {
        amb_move_dash(tick);
    } else if (walks && amb_has_direction(&tick->steering)) {
        drive(tick);
    } else {
        if (walks) coast(tick);
        brake(tick);
    }
    control->pressed = 0;
}

void amb_control_stop_at_wall(amb_control_tick *tick) {
    if (amb_is_dashing(tick->control)) {
        amb_end_dash(tick);
        return;
    }
    tick->control->hit_wall = true;
    amb_set_level_velocity(tick->velocity, amb_zero());
}
