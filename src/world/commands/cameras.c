/* Commands for the level's camera and the seats'. */
#include "world/commands/commands.h"

static amb_camera *camera_of(const amb_order *order) {
    return amb_camera_of(order->world, order->command->target);
}

void amble_camera_defaults(amble_camera_config *out, uint32_t size) {
    amble_camera_config defaults = {
        .pitch = 10, .height = 2.25f, .distance = 8.25f, .field_of_view = 50};
    amb_give_config(out, size, &defaults, sizeof defaults);
}

bool amb_do_set_camera(amb_order *order) {
    amble_error *error = order->error;
    /* What a shorter config leaves out stays as it is. */
    amble_camera_config config = amb_camera_config_of(camera_of(order));
    if (!amb_take_config(error, &config, sizeof config, &order->command->as) ||
        !amb_check_coordinate(error, "yaw", config.yaw) ||
        !amb_check_range(error, "pitch", config.pitch, -89, 89) ||
        !amb_check_coordinate(error, "height", config.height) ||
        !amb_check_range(error, "distance", config.distance, 0, AMBLE_COORDINATE_LIMIT) ||
        !amb_check_range(error, "field_of_view", config.field_of_view, 1, 170))
        return false;
    amb_camera_configure(camera_of(order), &config);
    return true;
}

bool amb_do_set_camera_yaw(amb_order *order) {
    if (!amb_check_coordinate(order->error, "yaw", order->command->as.number)) return false;
    amb_camera_cut_to_yaw(camera_of(order), order->command->as.number);
    return true;
}

bool amb_do_set_camera_speed(amb_order *order) {
    if (!amb_check_range(order->error, "speed", order->command->as.number, 0, 1)) return false;
    camera_of(order)->speed = amb_tidy(order->command->as.number);
    return true;
}

bool amb_do_lock_camera_speed(amb_order *order) {
    camera_of(order)->speed_locked = order->command->as.on != 0;
    return true;
}
