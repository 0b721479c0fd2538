#include "view/camera.h"

#include "math/ease.h"

void amb_camera_cut_to_yaw(amb_camera *camera, float yaw) {
    camera->pose.yaw = camera->previous.yaw = amb_tidy(yaw);
    camera->axes = amb_turn_of(camera->pose.yaw);
}

void amb_camera_cut_to(amb_camera *camera, vec3 pivot) {
    camera->pose.pivot = pivot;
    camera->pose.lead = amb_zero();
    camera->previous = camera->pose;
}

/* Walking toward the camera shows little of what is ahead, so it backs off and follows closer. */
static void lead_subject(amb_camera *camera, const amb_subject *subject, bool speed_locked,
                         const amble_tuning *tuning, float step) {
    if (subject->toward_camera) {
        camera->speed =
            amb_ease(camera->speed, tuning->camera_down_speed, tuning->camera_speed_ease, step);
    } else if (subject->driven && !speed_locked) {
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

void amb_camera_turn(amb_camera *camera, float degrees) {
    /* Whole turns come off both ends, so that precision lasts and no frame swings back. */
    float whole_turns = 360 * (float)(int32_t)((camera->pose.yaw + degrees) / 360);
    camera->previous.yaw = amb_tidy(camera->previous.yaw - whole_turns);
    camera->pose.yaw = amb_tidy(camera->previous.yaw + degrees);
    camera->axes = amb_turn_of(camera->pose.yaw);
}

void amb_camera_follow(amb_camera *camera, const amb_subject *subject, bool speed_locked,
                       const amble_tuning *tuning, float step) {
    camera->previous = camera->pose;
    if (subject) {
        lead_subject(camera, subject, speed_locked, tuning, step);
        camera->pose.pivot = amb_ease3(camera->pose.pivot, subject->position, camera->speed, step);
    }
}
