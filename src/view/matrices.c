/* A camera between two ticks, as the matrices that a renderer wants. */
#include "view/camera.h"

static void set_row(float *matrix, int row, vec3 axis, float offset) {
    matrix[row] = axis.x;
    matrix[row + 4] = axis.y;
    matrix[row + 8] = axis.z;
    matrix[row + 12] = offset;
}

static void set_perspective(float *matrix, float field_of_view, const amble_view_config *config) {
    amb_turn half = amb_turn_of(field_of_view / 2);
    float zoom = half.cos / half.sin, depth = config->near_plane - config->far_plane;
    set_row(matrix, 0, amb_vec(zoom / config->aspect, 0, 0), 0);
    set_row(matrix, 1, amb_vec(0, zoom, 0), 0);
    set_row(matrix, 2, amb_vec(0, 0, (config->far_plane + config->near_plane) / depth),
            2 * config->far_plane * config->near_plane / depth);
    set_row(matrix, 3, amb_vec(0, 0, -1), 0);
}

amble_view amb_camera_view(const amb_camera *camera, const amble_view_config *config) {
    const amb_camera_pose *from = &camera->previous, *to = &camera->pose;
    amble_view view = {.pivot = amb_lerp3(from->pivot, to->pivot, config->fraction),
                       .yaw = amb_lerp(from->yaw, to->yaw, config->fraction)};
    amb_turn yaw = amb_turn_of(view.yaw), pitch = amb_turn_of(camera->pitch);

    vec3 offset = amb_along(amb_up(camera->height), amb_forward(yaw), -camera->distance);
    vec3 lead = amb_lerp3(from->lead, to->lead, config->fraction);
    view.eye = amb_add(view.pivot, amb_add(offset, lead));
    view.right = amb_right(yaw);
    view.forward = amb_along(amb_up(-pitch.sin), amb_forward(yaw), pitch.cos);
    view.up = amb_cross(view.right, view.forward);

    set_row(view.view, 0, view.right, -amb_dot(view.right, view.eye));
    set_row(view.view, 1, view.up, -amb_dot(view.up, view.eye));
    set_row(view.view, 2, amb_scale(view.forward, -1), amb_dot(view.forward, view.eye));
    set_row(view.view, 3, amb_zero(), 1);
    set_perspective(view.projection, camera->field_of_view, config);
    return view;
}
