#include "flight.h"

#include "render/vector.h"
#include "ui/geometry.h"

#define UNITS_A_SECOND 12.0f
#define DEGREES_A_SECOND 90.0f
#define STEEPEST 89.0f

void flight_start(flight *f, const player *p) {
    amble_view_config config;
    amble_view_defaults(&config, sizeof config);
    config.seat = p->seat;
    amble_view view = {0};
    amble_view_get(p->world, &config, &view, sizeof view, NULL, sizeof(amble_view_thing), 0);
    float pitch = -asinf(clamped(view.forward.y, -1, 1)) / radians(1);
    float field = view.orthographic ? 50 : 2 * atanf(1 / view.projection[5]) / radians(1);
    f->before = f->now = (free_camera){view.eye, view.yaw, pitch, field};
}

static void turn(free_camera *camera, float left, float down) {
    camera->yaw += left;
    camera->pitch = clamped(camera->pitch + down, -STEEPEST, STEEPEST);
}

void flight_turn(flight *f, float left, float down) {
    turn(&f->before, left, down);
    turn(&f->now, left, down);
}

amble_vec3 flight_forward(const flight *f) {
    float yaw = radians(f->now.yaw), pitch = radians(f->now.pitch);
    return (amble_vec3){-sinf(yaw) * cosf(pitch), -sinf(pitch), -cosf(yaw) * cosf(pitch)};
}

void flight_move(flight *f, flight_steering steering, float seconds) {
    f->before = f->now;
    float degrees = DEGREES_A_SECOND * seconds;
    turn(&f->now, steering.turn_left * degrees, steering.look_down * degrees);
    float yaw = radians(f->now.yaw);
    amble_vec3 way = {cosf(yaw) * steering.right, steering.up, -sinf(yaw) * steering.right};
    way = vector_add_scaled(way, flight_forward(f), steering.ahead);
    f->now.eye = vector_add_scaled(f->now.eye, way, UNITS_A_SECOND * seconds);
}

free_camera flight_camera(const flight *f, float fraction) {
    free_camera camera = f->before;
    camera.eye = vector_add_scaled(camera.eye, vector_between(camera.eye, f->now.eye), fraction);
    camera.yaw += (f->now.yaw - camera.yaw) * fraction;
    camera.pitch += (f->now.pitch - camera.pitch) * fraction;
    return camera;
}
