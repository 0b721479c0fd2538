/* The one table of tuning's fields, with their limits and defaults. */
#include "world/commands/commands.h"

#include <string.h>

static const char *const analog_names[] = {"off", "low", "full", NULL};

/* clang-format off */
#define NUMBER(name, min, max) {#name, NULL, AMBLE_TUNING_NUMBER, offsetof(amble_tuning, name), min, max}
#define BOOLEAN(name) {#name, NULL, AMBLE_TUNING_BOOL, offsetof(amble_tuning, name), 0, 1}
/* clang-format on */

static const struct tuning_row {
    amble_tuning_field field;
    float initial;
} tuning_rows[] = {
    {NUMBER(tick_rate, 20, 240), 60},
    {{"analog", analog_names, AMBLE_TUNING_CHOICE, offsetof(amble_tuning, analog), 0, 2},
     AMBLE_ANALOG_FULL},
    {NUMBER(analog_low_threshold, 0, 2), 0.4f},
    {NUMBER(analog_low_scale, 0, 1), 0.6f},
    {NUMBER(facing_threshold, 0, 1), 0.1f},
    {NUMBER(idle_time_limit, 0, AMB_DURATION_LIMIT), 1000},
    {NUMBER(move_time_limit, 0, AMB_DURATION_LIMIT), 10},
    {NUMBER(speed, 0, AMB_SPEED_LIMIT), 6.5f},
    {NUMBER(submarine_speed, 0, AMB_SPEED_LIMIT), 5 / 1.8f},
    {NUMBER(fly_speed_scale, 0, 10), 0.5f},
    {NUMBER(dig_speed_scale, 0, 10), 1 / 1.5f},
    {NUMBER(shield_speed_scale, 0, 10), 1 / 1.5f},
    {NUMBER(wall_probe, 0, 10), 0.05f},
    {NUMBER(wall_stop_angle, 0, 90), 30},
    {NUMBER(coast_ease, 0, 1), 0.025f},
    {NUMBER(friction, 0, AMB_ACCELERATION_LIMIT), 40},
    {NUMBER(air_friction, 0, AMB_ACCELERATION_LIMIT), 0},
    {NUMBER(footstep_interval, 0, AMB_DURATION_LIMIT), 7.5f},
    {NUMBER(sonar_length, 0, AMB_DURATION_LIMIT), 90},
    {NUMBER(sonar_volume, 0, 1), 0.75f},
    {NUMBER(jump_speed, 0, AMB_SPEED_LIMIT), 10},
    {NUMBER(jump_grace, 0, AMB_DURATION_LIMIT), 3},
    {NUMBER(jump_buffer, 0, AMB_DURATION_LIMIT), 5},
    {NUMBER(fly_height, 0, AMB_MOST_HEIGHT), 1},
    {NUMBER(fly_ease, 0, 1), 0.05f},
    {NUMBER(dash_speed, 0, AMB_SPEED_LIMIT), 12.5f},
    {NUMBER(dash_ease, 0, 1), 0.025f},
    {NUMBER(radius, AMB_LEAST_RADIUS, AMB_MOST_RADIUS), 0.5f},
    {NUMBER(height, 0, AMB_MOST_HEIGHT), 2},
    {NUMBER(step_height, 0, AMB_MOST_HEIGHT), 0.35f},
    {NUMBER(slope_limit, 1, AMB_STEEPEST_SLOPE), 50},
    {NUMBER(step_depth, 0, AMB_MOST_RADIUS), 0.25f},
    {NUMBER(gravity, 0, AMB_ACCELERATION_LIMIT), 40},
    {NUMBER(max_fall_speed, 0, AMB_SPEED_LIMIT), 20},
    {BOOLEAN(actors_collide), 1},
    {NUMBER(push_ease, 0, 1), 0.5f},
    {BOOLEAN(keep_platform_velocity), 0},
    {NUMBER(floor_margin, 0, AMBLE_COORDINATE_LIMIT), 20},
    {NUMBER(respawn_delay, 0, AMB_DURATION_LIMIT), 0},
    {NUMBER(walk_threshold, 0, AMB_SPEED_LIMIT), 0.1f},
    {NUMBER(direction_hysteresis, 0, 22.5f), 5},
    {NUMBER(camera_speed, 0, 1), 0.1f},
    {NUMBER(camera_down_speed, 0, 1), 0.25f},
    {NUMBER(camera_speed_ease, 0, 1), 0.01f},
    {NUMBER(camera_lead, 0, AMB_MOST_HEIGHT), 1.25f},
    {NUMBER(camera_lead_ease, 0, 1), 0.025f},
    {NUMBER(camera_return_ease, 0, 1), 0.01f},
    {NUMBER(camera_turn_speed, 0, 3600), 120},
    {NUMBER(camera_boom_ease, 0, 1), 0.05f},
    {NUMBER(tap_time, 0, AMB_DURATION_LIMIT), 20},
    {NUMBER(fly_time, 0, AMB_DURATION_LIMIT), 240},
    {NUMBER(slash_time, 0, AMB_DURATION_LIMIT), 15},
    {NUMBER(reach, 0, AMB_MOST_RADIUS), 1},
    {NUMBER(push_speed, 0, AMB_SPEED_LIMIT), 2.5f},
    {NUMBER(follow_gap, 0, AMB_MOST_RADIUS), 1.4f},
    {NUMBER(follow_range, 0, AMBLE_COORDINATE_LIMIT), 14},
    {NUMBER(patience, 0, AMB_DURATION_LIMIT), 30},
    {NUMBER(wander_speed, 0, 1), 0.3f},
    {NUMBER(wander_rest, 0, AMB_DURATION_LIMIT), 150},
    {NUMBER(shock_warning, 0, AMB_DURATION_LIMIT), 100},
    {NUMBER(shock_time, 0, AMB_DURATION_LIMIT), 60},
    {NUMBER(card_speed, 1, 180), 20},
    {NUMBER(diagonal_grace, 0, AMB_DURATION_LIMIT), 0},
    {NUMBER(snapback_grace, 0, AMB_DURATION_LIMIT), 0},
    {BOOLEAN(hold_across_cuts), 0},
    {BOOLEAN(tap_moves), 0},
    {BOOLEAN(face_lock), 0},
};

enum { TUNING_ROW_COUNT = sizeof tuning_rows / sizeof tuning_rows[0] };

_Static_assert(sizeof(amble_tuning) == (TUNING_ROW_COUNT + 1) * sizeof(uint32_t),
               "each member of amble_tuning but its size needs a row");

const amble_tuning_field *amble_tuning_field_at(uint32_t index) {
    return index < TUNING_ROW_COUNT ? &tuning_rows[index].field : NULL;
}

static float read_field(const amble_tuning *tuning, const amble_tuning_field *field) {
    float number;
    uint32_t whole;
    memcpy(&number, (const char *)tuning + field->offset, sizeof number);
    memcpy(&whole, (const char *)tuning + field->offset, sizeof whole);
    if (field->type == AMBLE_TUNING_NUMBER) return number;
    return (float)(field->type == AMBLE_TUNING_BOOL ? whole != 0 : whole);
}

static void write_field(amble_tuning *tuning, const amble_tuning_field *field, float value) {
    float number = amb_tidy(value);
    uint32_t whole = (uint32_t)number;
    const void *stored = field->type == AMBLE_TUNING_NUMBER ? (const void *)&number : &whole;
    memcpy((char *)tuning + field->offset, stored, sizeof whole);
}

void amble_tuning_defaults(amble_tuning *out, uint32_t size) {
    amble_tuning defaults = {0};
    for (size_t i = 0; i < TUNING_ROW_COUNT; i++)
        write_field(&defaults, &tuning_rows[i].field, tuning_rows[i].initial);
    amb_give_config(out, size, &defaults, sizeof defaults);
}

amble_status amble_tuning_preset(amble_tuning *tuning, const char *name) {
    amble_tuning all;
    amble_tuning_defaults(&all, sizeof all);
    if (!tuning || !name || tuning->size < sizeof all) return AMBLE_ERR_VALUE;
    bool modern = strcmp(name, "modern") == 0;
    if (!modern && strcmp(name, "classic") != 0) return AMBLE_ERR_VALUE;
    tuning->wall_stop_angle = modern ? 10 : all.wall_stop_angle;
    tuning->air_friction = modern ? 25 : all.air_friction;
    tuning->diagonal_grace = modern ? 4 : all.diagonal_grace;
    tuning->snapback_grace = modern ? 2 : all.snapback_grace;
    tuning->hold_across_cuts = tuning->face_lock = modern;
    return AMBLE_OK;
}

bool amb_do_set_tuning(amb_order *order) {
    /* What a shorter struct leaves out stays as it is. */
    amble_tuning tuning = amb_globals_of(order->world)->tuning;
    if (!amb_take_config(order->error, &tuning, sizeof tuning, &order->command->as)) return false;
    for (size_t i = 0; i < TUNING_ROW_COUNT; i++) {
        const amble_tuning_field *field = &tuning_rows[i].field;
        float value = read_field(&tuning, field);
        if (!amb_check_range(order->error, field->name, value, field->min, field->max))
            return false;
        write_field(&tuning, field, value);
    }
    if (!amb_check_build(order->error, tuning.radius, tuning.height, tuning.step_height,
                         tuning.slope_limit))
        return false;
    amb_globals_of(order->world)->tuning = tuning;
    return true;
}
