#include "view/rig.h"

#include "base/sized.h"

#include <string.h>

/* Degrees within which a swing has arrived. */
static const float swing_end = 0.01f;

void amble_camera_defaults(amble_camera_config *out, uint32_t size) {
    amble_camera_config defaults = {
        .pitch = 10, .height = 2.25f, .distance = 8.25f, .field_of_view = 50, .view_height = 12};
    amb_give_config(out, size, &defaults, sizeof defaults);
}

void amble_camera_isometric(amble_camera_config *config) {
    const float pitch = 30, eye_distance = 60, actor_middle = 1;
    if (!config || config->size < offsetof(amble_camera_config, view_height)) return;
    config->orthographic = true;
    config->yaw = 45;
    config->pitch = pitch;
    config->height = actor_middle + eye_distance * amb_turn_of(pitch).sin;
    config->distance = eye_distance * amb_turn_of(pitch).cos;
}

amb_lens amb_lens_of(const amble_camera_config *config) {
    float stretch =
        config->orthographic && config->oblique ? 1 / amb_turn_of(config->pitch).cos : 1;
    return (amb_lens){
        .framing = {amb_tidy(config->pitch), amb_tidy(config->height), amb_tidy(config->distance),
                    config->field_of_view, config->view_height, stretch},
        .orthographic = config->orthographic != 0,
        .oblique = config->oblique != 0,
        .avoid = config->avoid,
        .bounded = config->bounded != 0,
        .bounds = {amb_tidy3(config->min), amb_tidy3(config->max)},
    };
}

amb_lens amb_default_lens(void) {
    amble_camera_config config;
    amble_camera_defaults(&config, sizeof config);
    return amb_lens_of(&config);
}

bool amb_is_default_lens(const amb_lens *lens) {
    amb_lens plain = amb_default_lens();
    uint32_t own[sizeof *lens / sizeof(uint32_t)];
    memcpy(own, lens, sizeof own);
    return memcmp(own, (const char *)&plain, sizeof own) == 0;
}

amble_camera_config amb_camera_config_of(const amb_lens *lens, float yaw) {
    return (amble_camera_config){.size = sizeof(amble_camera_config),
                                 .yaw = yaw,
                                 .pitch = lens->framing.pitch,
                                 .height = lens->framing.height,
                                 .distance = lens->framing.distance,
                                 .field_of_view = lens->framing.field_of_view,
                                 .orthographic = lens->orthographic,
                                 .view_height = lens->framing.view_height,
                                 .avoid = lens->avoid,
                                 .bounded = lens->bounded,
                                 .min = lens->bounds.min,
                                 .max = lens->bounds.max,
                                 .oblique = lens->oblique};
}

void amb_rig_cut_to(amb_rig *rig, const amb_lens *lens) {
    rig->own = rig->lens = *lens;
    rig->shot = rig->previous = amb_shot_of(lens);
    rig->zone = amb_refer_to(0);
    rig->yaw_is_set = rig->swinging = false;
    rig->cuts = true;
}

void amb_rig_enter(amb_rig *rig, const amb_camera *camera, const amb_zone *zone) {
    bool sets_yaw = zone && zone->sets_yaw;
    if (!rig->yaw_is_set && !rig->swinging) rig->own_yaw = camera->pose.yaw;
    rig->swinging |= sets_yaw || rig->yaw_is_set;
    rig->wanted_yaw = sets_yaw ? zone->yaw : rig->own_yaw;
    rig->yaw_is_set = sets_yaw;
    rig->lens = zone ? zone->lens : rig->own;
    if (zone) rig->ease = zone->ease;
    rig->cuts |= rig->ease >= 1;
}

static void ease_framing(amb_framing *framing, const amb_framing *wanted, float rate, float step) {
    framing->pitch = amb_ease(framing->pitch, wanted->pitch, rate, step);
    framing->height = amb_ease(framing->height, wanted->height, rate, step);
    framing->distance = amb_ease(framing->distance, wanted->distance, rate, step);
    framing->field_of_view = amb_ease(framing->field_of_view, wanted->field_of_view, rate, step);
    framing->view_height = amb_ease(framing->view_height, wanted->view_height, rate, step);
    framing->stretch = amb_ease(framing->stretch, wanted->stretch, rate, step);
}

static void swing(amb_rig *rig, amb_camera *camera, float part) {
    float left = rig->wanted_yaw - camera->pose.yaw;
    left -= 360 * (float)amb_round(left / 360);
    rig->swinging = part < 1 && amb_abs(left) > swing_end;
    if (rig->swinging) {
        amb_camera_turn(camera, left * part);
    } else {
        amb_camera_cut_to_yaw(camera, rig->wanted_yaw);
    }
}

bool amb_rig_ease(amb_rig *rig, amb_camera *camera, float step) {
    float rate = rig->cuts ? 2 / step : rig->ease;
    rig->previous = rig->shot;
    ease_framing(&rig->shot.framing, &rig->lens.framing, rate, step);
    if (rig->cuts) rig->previous = rig->shot;
    bool turns = rig->swinging || rig->yaw_is_set;
    if (rig->swinging) swing(rig, camera, rate * step);
    return turns;
}

vec3 amb_eye_of(const amb_camera_pose *pose, const amb_framing *framing) {
    vec3 offset =
        amb_along(amb_up(framing->height), amb_forward(amb_turn_of(pose->yaw)), -framing->distance);
    return amb_add(pose->pivot, amb_add(offset, pose->lead));
}
