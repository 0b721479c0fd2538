#include "view/camera.h"

#include "math/ease.h"

void amb_camera_configure(amb_camera *camera, const amble_camera_config *config) {
    camera->pitch = amb_tidy(config->pitch);
    camera->height = amb_tidy(config->height);
    camera->distance = amb_tidy(config->distance);
    camera->field_of_view = config->field_of_view;
    amb_camera_cut_to_yaw(camera, config->yaw);
}

amble_camera_config amb_camera_config_of(const amb_camera *camera) {
    return (amble_camera_config){.size = sizeof(amble_camera_config),
                                 .yaw = camera->pose.yaw,
                                 .pitch = camera->pitch,
                                 .height = camera->height,
                                 .distance = camera->distance,
                                 .field_of_view = camera->field_of_view};
}

void amb_camera_cut_to_yaw(amb_camera *camera, float yaw) {
    camera->pose.yaw = camera->previous.yaw = amb_tidy(yaw);
    camera->axes = amb_turn_of(camera->pose.yaw);
}

void amb_camera_cut_to(amb_camera *camera, vec3 pivot, const amble_tuning *tuning) {
    camera->pose.pivot = pivot;
    camera->pose.lead = amb_zero();
    camera->previous = camera->pose;
    if (!camera->speed_locked) camera->speed = tuning->camera_speed;
}

/* Walking toward the camera shows little of what is ahead, so it backs off and follows closer. */
static void lead_subject(amb_camera *camera, const amb_subject *subject, const amble_tuning *tuning,
                         float step) {
    if (subject->toward_camera) {
        camera->speed =
            amb_ease(camera->speed, tuning->camera_down_speed, tuning->camera_speed_ease, step);
    } else if (subject->driven && !camera->speed_locked) {
        camera->speed = tuning->camera_speed;
    }

    vec3 *lead = &camera->pose.lead;
    if (subject->toward_camera && !subject->hit_wall) {
        vec3 backed_off = amb_tidy3(amb_scale(amb_forward(camera->axes), -tuning->camera_lead));
        *lead = amb_ease3(*lead, backed_off, tuning->camera_lead_ease, step);
    } else if (subject->driven || subject->idle) {
        *lead = amb_ease3(*lead, amb_zero(), tuning->camera_return_ease, step);
    }
}

static void turn_camera(amb_camera *camera, float degrees) {
    /* Whole turns come off both ends, so that precision lasts and no frame swings back. */
    float whole_turns = 360 * (float)(int32_t)((camera->pose.yaw + degrees) / 360);
    camera->previous.yaw = amb_tidy(camera->previous.yaw - whole_turns);
    camera->pose.yaw = amb_tidy(camera->previous.yaw + degrees);
    camera->axes = amb_turn_of(camera->pose.yaw);
}

void amb_camera_follow(amb_camera *camera, const amb_subject *subject, int turn,
                       const amble_tuning *tuning, float step) {
    camera->previous = camera->pose;
    if (subject) {
        lead_subject(camera, subject, tuning, step);
        camera->pose.pivot = amb_ease3(camera->pose.pivot, subject->position, camera->speed, step);
    }
    if (turn) turn_camera(camera, (float)turn * tuning->camera_turn_speed / tuning->tick_rate);
}
