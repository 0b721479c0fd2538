/* A camera between two ticks, as the matrices that a renderer wants. */
#include "view/rig.h"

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

static void set_orthographic(float *matrix, const amb_framing *framing,
                             const amble_view_config *config) {
    float zoom = 2 / framing->view_height, depth = config->near_plane - config->far_plane;
    set_row(matrix, 0, amb_vec(zoom / config->aspect, 0, 0), 0);
    set_row(matrix, 1, amb_vec(0, zoom * framing->stretch, 0), 0);
    set_row(matrix, 2, amb_vec(0, 0, 2 / depth), (config->far_plane + config->near_plane) / depth);
    set_row(matrix, 3, amb_zero(), 1);
}

static amb_shot shot_between(const amb_shot *before, const amb_shot *after, float fraction) {
    const amb_framing *from = &before->framing, *to = &after->framing;
    return (amb_shot){{amb_lerp(from->pitch, to->pitch, fraction),
                       amb_lerp(from->height, to->height, fraction),
                       amb_lerp(from->distance, to->distance, fraction),
                       amb_lerp(from->field_of_view, to->field_of_view, fraction),
                       amb_lerp(from->view_height, to->view_height, fraction),
                       amb_lerp(from->stretch, to->stretch, fraction)},
                      amb_lerp3(before->anchor, after->anchor, fraction),
                      amb_lerp(before->boom, after->boom, fraction)};
}

amble_view amb_camera_view(const amb_camera *camera, const amb_rig *rig,
                           const amble_view_config *config) {
    const amb_camera_pose *from = &camera->previous, *to = &camera->pose;
    amb_camera_pose pose = {amb_lerp3(from->pivot, to->pivot, config->fraction),
                            amb_lerp3(from->lead, to->lead, config->fraction),
                            amb_lerp(from->yaw, to->yaw, config->fraction)};
    amb_shot shot = shot_between(&rig->previous, &rig->shot, config->fraction);
    amble_view view = {.pivot = pose.pivot,
                       .yaw = pose.yaw,
                       .orthographic = rig->lens.orthographic,
                       .stretch = rig->lens.orthographic ? shot.framing.stretch : 1};
    amb_turn yaw = amb_turn_of(view.yaw), pitch = amb_turn_of(shot.framing.pitch);

    view.eye = amb_lerp3(shot.anchor, amb_eye_of(&pose, &shot.framing), shot.boom);
    view.right = amb_right(yaw);
    view.forward = amb_along(amb_up(-pitch.sin), amb_forward(yaw), pitch.cos);
    view.up = amb_cross(view.right, view.forward);

    set_row(view.view, 0, view.right, -amb_dot(view.right, view.eye));
    set_row(view.view, 1, view.up, -amb_dot(view.up, view.eye));
    set_row(view.view, 2, amb_scale(view.forward, -1), amb_dot(view.forward, view.eye));
    set_row(view.view, 3, amb_zero(), 1);
    if (view.orthographic) {
        set_orthographic(view.projection, &shot.framing, config);
    } else {
        set_perspective(view.projection, shot.framing.field_of_view, config);
    }
    return view;
}
