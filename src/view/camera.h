/* A camera that follows an actor. */
#ifndef AMB_VIEW_CAMERA_H
#define AMB_VIEW_CAMERA_H

#include "math/turn.h"

#include <amble/tuning.h>
#include <amble/view.h>

/* What changes from tick to tick, and is drawn in between. */
typedef struct amb_camera_pose {
    vec3 pivot, lead;
    float yaw;
} amb_camera_pose;

typedef struct amb_camera {
    amb_camera_pose pose, previous;
    amb_turn axes; /* of the pose's yaw */
    float speed;
} amb_camera;

/* What a camera's actor did in a tick. */
typedef struct amb_subject {
    vec3 position;
    bool idle, driven; /* neither, when it was not free to walk */
    bool toward_camera, hit_wall;
} amb_subject;

void amb_camera_cut_to_yaw(amb_camera *camera, float yaw);
void amb_camera_cut_to(amb_camera *camera, vec3 pivot);

/* Begins a tick. `subject` may be null. */
void amb_camera_follow(amb_camera *camera, const amb_subject *subject, bool speed_locked,
                       const amble_tuning *tuning, float step);

/* At most once in a tick, after that. */
void amb_camera_turn(amb_camera *camera, float degrees);

#endif
